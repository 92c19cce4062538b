"""An evening whose host's page runs the real bots, with storage and a task queue in memory."""

import json
import random
from types import SimpleNamespace

from game.host.pictures import pack, unpack
from game.page.features.bots.feature import Bots
from tests.evening import Evening, MemoryLink

CODE = "7GQ2M4XD"


class BotEvening(Evening):
    def __init__(self, people=1, bots=3, **settings):
        self.stored = {"room:" + CODE: '{"hosts": true}'}
        self.said, self.bot_links = [], []
        self.easel = SimpleNamespace(pack=pack, marks=unpack)
        self.feature = None
        super().__init__(people, **settings)
        self.open_page()
        for _ in range(bots):
            self.feature.on_add("")
        self.wait(1.5)

    def open_page(self):
        platform = SimpleNamespace(
            now=lambda: self.now,
            random_bytes=random.Random(self.now).randbytes,
            load=lambda key: json.loads(self.stored.get(key, "null")),
            save=lambda key, value: self.stored.update({key: json.dumps(value)}),
        )
        switchboard = SimpleNamespace(connect=self._connect)
        session = SimpleNamespace(
            code=CODE, client=self.host.client, entry=None, room_pass={}, switchboard=switchboard
        )
        self.app = SimpleNamespace(
            platform=platform, session=session, easel=lambda: self.easel, say=self.said.append
        )
        self.feature = Bots(self.app)
        self.feature.follow()

    def _connect(self):
        self.bot_links.append(MemoryLink(self, SimpleNamespace(is_asleep=False, received=[]), is_local=True))
        return self.bot_links[-1]

    def reload_page(self):
        self.feature = None
        self.reload_host()
        self.wait(3)
        self.open_page()

    def wait(self, seconds):
        end = self.now + round(seconds * 1000)
        while self.now < end:
            super().wait(min(0.25, (end - self.now) / 1000))
            if self.feature:
                self.feature.tick()
                self.flush()

    @property
    def bots(self):
        return [
            player for player in self.host.view["players"] if player["bot"] and player["role"] == "player"
        ]

    @property
    def tokens(self):
        saved = json.loads(self.stored.get("bots", "null"))
        return saved["rooms"][CODE] if saved else []

    @property
    def refusals(self):
        frames = [frame for link in self.bot_links for frame in link.device.received]
        answers = [json.loads(frame[1:]) for frame in frames if frame.startswith('.{"type":"answer"')]
        return [answer for answer in answers if answer["refusal"]]

    def play_until(self, phase, seconds=120):
        """The people take their turns at once, and otherwise do nothing."""
        end = self.now + seconds * 1000
        while self.host.game["phase"] != phase:
            assert self.now < end, f"stalled at {self.host.game} on {self.host.view['working']}"
            for person in self.players:
                if person.game["phase"] == "relay" and person.task:
                    person.take_turn()
            self.wait(0.5)
        return self
