"""The real room and real clients, joined by channels in memory that lose nothing and take no time."""

import json
import random
from collections import deque

from game.host.pictures import pack
from game.host.room.room import Room
from game.page.net.client import Client
from game.page.net.connection import Connection
from game.protocol.framing import Assembler
from game.protocol.limits import HOST_MESSAGE_BYTES
from game.protocol.picture import stamp_mark


def picture(number=0):
    """Each number gives another valid picture."""
    return pack(stamp_mark("cat", number % 1000, number // 1000 % 1000, 300, "000000"))


class MemoryChannel:
    def __init__(self, evening, device, is_local):
        evening.channels_made += 1
        self.id = str(evening.channels_made)
        self.evening, self.device, self.is_local = evening, device, is_local
        self.listener = None

    def listen(self, listener):
        self.listener = listener
        self.evening.channels[self.id] = self
        self.evening.queue.append(self._open)

    def _open(self):
        self.evening.carry_out(self.evening.room.connect(self.id, self.evening.now, self.is_local))
        self.listener("open", "")

    def send(self, frame):
        evening = self.evening
        evening.queue.append(lambda: evening.carry_out(evening.room.receive(self.id, frame, evening.now)))

    def close(self):
        evening = self.evening
        evening.channels.pop(self.id, None)
        evening.queue.append(lambda: evening.carry_out(evening.room.disconnect(self.id, evening.now)))

    def deliver(self, frame):
        if frame is None:
            self.evening.channels.pop(self.id, None)
            self.listener("close", "")
        elif not self.device.is_asleep:
            self.device.received.append(frame)
            self.listener("frame", frame)


class Device:
    """A page. It connects at once, and holds no seat until it asks for one."""

    def __init__(self, evening, name, is_local=False, is_bot=False, token=None):
        self.evening, self.name = evening, name
        self.token = token or f"{len(evening.devices) + 1:032x}"
        self.received = []  # every frame, for tests of secrecy
        self.is_asleep = False  # it says nothing and hears nothing
        self._is_local, self._is_bot = is_local, is_bot
        self.language = "en"
        evening.devices.append(self)
        self.reload()

    def reload(self):
        self.is_asleep = False
        line = Connection(
            [lambda: MemoryChannel(self.evening, self, self._is_local)], lambda: self.evening.now
        )
        self.client = Client(line, self.token, lambda: self.evening.now, self._is_bot)
        self.client.language = lambda: self.language
        self.client.tick()
        self.evening.flush()

    def reads(self, language):
        self.language = language
        self.client.say_language()
        self.evening.flush()

    def close_tab(self):
        self.client.connection.end()
        self.evening.flush()

    @property
    def view(self):
        return self.client.view

    @property
    def messages(self):
        texts = map(Assembler(HOST_MESSAGE_BYTES).add, self.received)
        return [json.loads(text) for text in texts if text]

    @property
    def seat(self):
        return next(iter(self.view["you"]["seats"]), "")

    @property
    def task(self):
        return self.view["tasks"].get(self.seat)

    @property
    def game(self):
        return self.view["game"]

    @property
    def albums(self):
        return [self.client.parcels[key] for key in self.view["albums"]]

    def ask(self, action, value=None, seat=None, turn=None):
        """The host's answer."""
        answers = []
        self.client.request(action, value, self.seat if seat is None else seat, answers.append, turn)
        self.evening.flush()
        return answers[0] if answers else {"refusal": "unanswered", "value": None}

    def do(self, action, value=None, seat=None):
        answer = self.ask(action, value, seat)
        assert not answer["refusal"], (self.name, action, answer)
        return answer["value"]

    def send_draft(self, value):
        self.client.send_draft(self.seat, value)
        self.evening.flush()

    def take_turn(self, work=None):
        """Hands in `work`, or something that nobody else will, and returns it."""
        task, evening = self.task, self.evening
        evening.works += 1
        if work is None and task["kind"] == "choose":
            work = task["options"][0]
        elif work is None:
            work = picture(evening.works) if task["kind"] == "draw" else f"words number {evening.works}"
        self.do("submit", work)
        return work


class Evening:
    def __init__(self, players=4, seed=1, records=None, room=None, **settings):
        self.now = 0
        self.works = self.channels_made = 0
        self.records = dict(records or {})
        self.devices, self.channels, self.queue = [], {}, deque()
        self.tabs = []  # whole pages: see tests/page/tab.py
        self.rng = random.Random(seed)
        self.room = room or Room(self.records, self.rng)
        self.host = Device(self, "Player 0", is_local=True)
        self.host.do("set", [word for pair in settings.items() for word in pair])
        self.host.do("join", self.host.name)
        self.players = [self.host] + [self.arrive(f"Player {number}") for number in range(1, players)]
        self.catch_up()

    def arrive(self, name, action="join", **kind):
        device = Device(self, name, **kind)
        device.do(action, name)
        return device

    def by_seat(self, seat):
        return next(device for device in self.devices if seat in device.view["you"]["seats"])

    def carry_out(self, outcome):
        for key, value in outcome.records.items():
            self.records.pop(key) if value is None else self.records.update({key: value})
        self._due = self.now + outcome.wait_ms
        for channel_id, frame in outcome.sends:
            if channel := self.channels.get(channel_id):
                self.queue.append(lambda channel=channel, frame=frame: channel.deliver(frame))

    def flush(self):
        while self.queue:
            self.queue.popleft()()

    def wait(self, seconds):
        """The room is called exactly when it asked to be."""
        end = self.now + round(seconds * 1000)
        while self.now < end:
            self.now = min(end, max(self._due, self.now + 1))
            self.carry_out(self.room.tick(self.now))
            self.flush()
            for device in self.devices:
                if not device.is_asleep:
                    device.client.tick()
            for tab in self.tabs:
                tab.tick()
            self.flush()

    def catch_up(self):
        """Long enough for coalesced news to reach everybody."""
        self.wait(0.15)

    def reload_host(self):
        """The authority starts again from its records, and every page redials."""
        self.room = Room(self.records, self.rng)
        for channel in list(self.channels.values()):
            channel.deliver(None)
        self.carry_out(self.room.tick(self.now))

    def start(self):
        self.host.do("start")
        return self

    def all_take_turn(self):
        return [player.take_turn() for player in self.players]

    def leave_to_the_clock(self):
        """A reveal that the host would have to present goes on by the clock instead."""
        game = self.host.game
        if game["phase"] == "reveal" and game["presenter"] == "host":
            self.host.do("present", "clock")
        return self

    def play_passes(self):
        while self.host.game["phase"] == "passing":
            self.all_take_turn()
        self.catch_up()
        return self
