"""A service worker and its server, as static/js/offline/ shows them."""

import json
from types import coroutine


@coroutine
def _pause():
    yield


class FakeWorker:
    """`asked` is what it has been asked, in order. Work that meets `held` waits there until `go_on`."""

    release, inability = "first", ""

    def __init__(self, **facts):
        self.active, self.waiting, self.served = "", "", self.release  # each a release
        self.config, self.kept, self.pin = {}, set(), ""
        self.is_online = self.has_room = self.is_served = True
        self.is_refused = self.is_thrifty = self.is_locked = self.is_playing_elsewhere = False
        self.asked, self.held, self._paused = [], "", []
        vars(self).update(facts)

    def run(self, work):
        try:
            work.send(None)
        except StopIteration:
            return
        self._paused.append(work)

    def go_on(self):
        paused, self.held, self._paused = self._paused, "", []
        for work in paused:
            self.run(work)

    def queue(self, _, work):
        self.run(work)

    async def idle(self, _):
        pass

    def listen(self, on_percent, on_chance):
        self.tell_percent, self.give_chance = on_percent, on_chance

    async def register(self, on_waiting):
        self._on_waiting = on_waiting
        self.active = "" if self.is_refused else self.served
        return not self.is_refused

    async def unregister(self):
        self.active = ""

    async def has(self, role):
        return bool(getattr(self, role))

    async def ask(self, question, role="active", subject=""):
        if not getattr(self, role):
            return ""
        self.asked.append(question)
        if question == self.held:
            await _pause()
        if question == "wantHost":
            self.kept.add("wish")
        if question == "wantLanguage":
            self.kept.add(subject)
        if question == "pin":
            self.pin = self.release
        if question in ("fill", "prefetch"):
            wanted = {"play", "host"} if question == "prefetch" or "wish" in self.kept else {"play"}
            if not (self.is_online or wanted <= self.kept):
                return ""
            self.kept |= wanted
        kept = {"canPlay": "play", "canHost": "host", "wantsHost": "wish"}
        look = {name: part in self.kept for name, part in kept.items()}
        answers = {"look": {**look, "newest": self.active, "hostBytes": 13e6}, "config": self.config}
        return json.dumps(answers.get(question))

    async def update(self):
        self.asked.append("update")
        if self.is_online and self.has_room and self.served not in ("", self.active):
            self.waiting = self.served
            self._on_waiting()
        return self.is_online and bool(self.served)

    async def activate(self):
        self.active, self.waiting = self.waiting or self.active, ""
        return True

    async def compare(self):
        if self.held == "compare":
            await _pause()
        return "unreachable" if not self.is_online else "same" if self.served == self.release else "other"

    async def gone(self):
        return self.is_online and not self.served

    async def lock(self):
        self.is_locked = True

    async def unlock(self):
        self.is_locked = False

    async def unpin(self):
        is_free = not (self.is_locked or self.is_playing_elsewhere)
        self.pin = "" if is_free else self.pin
        return is_free

    def serves(self):
        return self.is_served

    def thrifty(self):
        return self.is_thrifty

    def standalone(self):
        return False

    def persist(self):
        pass
