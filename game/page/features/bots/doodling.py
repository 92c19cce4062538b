"""A bot that is done may add a small doodle to the board. It is picked by chance, so it gives no page away."""

from game.page.features.bots.dice import Dice
from game.page.net.asides import Asides
from game.protocol.doodles import is_at_the_board
from game.protocol.picture import GRID

_RING = "c0 -94 140 -94 140 0c0 94 -140 94 -140 0"
# Each stroke has its start, from the doodle's middle, and the rest of its path.
_DOODLES = (
    ((-70, 0, _RING), (-24, -26, "l0 14"), (24, -26, "l0 14"), (-36, 16, "q36 44 72 0")),
    ((0, 70, "c-150 -100 -50 -190 0 -100"), (0, -30, "c50 -90 150 0 0 100")),
    ((-50, 70, "l50 -150l50 150"), (50, 70, "l-130 -94l160 0l-130 94")),
    ((0, 0, "c20 -20 36 20 4 28c-50 8 -56 -62 -4 -66"), (0, -38, "c80 -4 84 104 4 104c-96 0 -110 -130 -14 -144")),
    ((-80, 0, "q70 -80 150 36l0 -72"), (70, -36, "q-80 116 -150 36"), (-44, -6, "l0 0"), (-96, -44, "l0 0")),
    ((-60, 70, "l0 -80c0 -90 120 -90 120 0l0 80"), (60, 70, "l-20 -20l-20 20l-20 -20l-20 20l-20 -20l-20 20"),
     (-20, -20, "l0 12"), (20, -20, "l0 12")),
    ((-60, -20, "l-4 -60l44 34l40 0l44 -34l-4 60"), (60, -20, "c20 110 -140 110 -120 0"), (-24, -6, "l0 4"),
     (24, -6, "l0 4"), (-20, 24, "q10 16 20 0q10 16 20 0")),
)  # fmt: skip
_MARGIN = 110
_PAUSE_MS = (800, 4_000)
# About so many bots doodle in a pass, however many there are.
_DOODLERS = 3


class Doodler:
    def __init__(self, asides: Asides, dice: Dice) -> None:
        self._asides, self._dice = asides, dice
        self._turn = ""
        self._due_ms = 0
        self._paths: list[str] = []

    def tick(self, now_ms: int) -> None:
        client, dice = self._asides.client, self._dice
        if not is_at_the_board(client.view):
            return
        if client.turn() != self._turn:
            self._turn, self._due_ms = client.turn(), now_ms + dice.between(*_PAUSE_MS)
            bots = sum(player["bot"] for player in client.view["players"])
            x, y = dice.between(_MARGIN, GRID - _MARGIN), dice.between(_MARGIN, GRID - _MARGIN)
            strokes = dice.pick(_DOODLES) if dice.between(1, max(bots, 1)) <= _DOODLERS else ()
            self._paths = [f"M{x + across} {y + down}{rest}" for across, down, rest in strokes]
        elif self._paths and now_ms >= self._due_ms and self._asides.send("doodles", self._paths[:1]):
            del self._paths[0]
