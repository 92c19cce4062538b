"""An evening whose host's page runs the real bots, with storage and a task queue in memory."""

import json
from types import SimpleNamespace

from game.host.pictures import pack, unpack
from game.page.features.bots.feature import Bots
from game.page.net.invites import Invite
from game.page.session.joining import Joining
from game.page.session.session import Session
from game.page.session.tab import Tab
from tests.evening import Evening, MemoryChannel
from tests.page.stand_ins import StandInDevice

CODE = "7GQ2M4XD"


class BotEvening(Evening):
    def __init__(self, people=1, bots=3, **settings):
        self.stored = {"room:" + CODE: '{"hosts": true}'}
        self.said, self.bot_channels = [], []
        self.easel = SimpleNamespace(pack=pack, marks=unpack)
        self.feature = None
        super().__init__(people, **settings)
        self.open_page()
        for _ in range(bots):
            self.feature.add_bot()
        self.wait(1.5)

    def open_page(self):
        """The host's device gives way to a page with the same token."""
        switchboard = SimpleNamespace(connect=lambda: MemoryChannel(self, self.host, True), stop=lambda: None)
        device = StandInDevice(lambda: self.now, self.stored, host=lambda *_: switchboard, seed=self.now)
        self.tab, say, errands = Tab(), self.said.append, SimpleNamespace(soon=self.queue.append)
        room_pass = {
            "token": self.host.token,
            "broker_key": "",
            "hosts": True,
            "inside": True,
            "network": None,
        }
        self.host.close_tab()
        self.tab.move(Session(device, Invite(CODE), room_pass, lambda: None))
        self.host.client, switchboard.connect = self.tab.session.client, self._connect
        self.flush()
        joining = Joining(device, self.tab, say, lambda: None)
        self.feature = Bots(self.tab, device, joining, lambda: errands, lambda: self.easel, say)
        self.feature.follow()

    def _connect(self):
        self.bot_channels.append(
            MemoryChannel(self, SimpleNamespace(is_asleep=False, received=[]), is_local=True)
        )
        return self.bot_channels[-1]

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
        frames = [frame for channel in self.bot_channels for frame in channel.device.received]
        answers = [json.loads(frame[1:]) for frame in frames if frame.startswith('.{"type":"answer"')]
        return [answer for answer in answers if answer["refusal"]]

    def play_until(self, phase, seconds=120):
        """The people take their turns at once, and otherwise do nothing. The pages turn unaided."""
        end = self.now + seconds * 1000
        while self.host.game["phase"] != phase:
            assert self.now < end, f"stalled at {self.host.game} on {self.host.view['working']}"
            for person in self.players:
                if person.game["phase"] == "passing" and person.task:
                    person.take_turn()
            self.leave_to_the_clock()
            self.wait(0.5)
        return self
