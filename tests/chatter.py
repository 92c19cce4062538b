"""Devices that react and doodle as fast as they are allowed to."""

from collections import Counter
from itertools import cycle
from random import Random
from typing import get_args

from game.page.net.asides import Asides
from game.protocol.doodles import is_at_the_board
from game.protocol.messages import Topic
from game.protocol.reactions import ReactionKind, is_show_on
from tests.page.sketchpad.strokes import fit, random_walk

_rng = Random(0)
# Five of them a second are about all the ink that a device is given.
_PATHS = [fit(random_walk(_rng, points=70, bend=0.7)) for _ in range(8)]


class Chatter:
    def __init__(self, clients, now):
        self.heard = Counter()  # asides, by topic
        self._ends = [Asides(client, now) for client in clients]
        self._paths, self._kinds = cycle(_PATHS), cycle(get_args(ReactionKind))
        for end in self._ends:
            for topic in get_args(Topic):
                end.listen(topic, lambda _, topic=topic: self.heard.update([topic]))

    def tick(self):
        for end in self._ends:
            end.follow()
            if is_at_the_board(end.client.view):
                end.send("doodles", [next(self._paths)])
            elif is_show_on(end.client.view["game"]):
                end.send("reactions", [next(self._kinds)])
