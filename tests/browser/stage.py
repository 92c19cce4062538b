"""Real pages in a real browser, around the real room in this process. Time moves only when a test moves it.

The other players are scripted, so a table of twelve costs no more than its pages, and nothing waits for a network.
"""

import itertools
import time
from pathlib import Path

from tests.browser.party import press
from tests.evening import Evening

_SCRIPT = Path(__file__).with_suffix(".js")
_TURN_TO = """async (code) => {
    Object.defineProperty(navigator, "languages", {value: [code], configurable: true});
    dispatchEvent(new Event("languagechange"));
    while (document.documentElement.lang !== code) await new Promise((then) => setTimeout(then));
}"""


class PageChannel:
    def __init__(self, actor, name):
        self.actor, self.name = actor, name

    def deliver(self, frame):
        self.actor.inbox.append(
            ["close", self.name, "no-route"] if frame is None else ["frame", self.name, frame]
        )


class Actor:
    """A Player whose page is on the stage."""

    def __init__(self, stage, player):
        self.stage, self.player, self.name = stage, player, player.name
        self.inbox, self.channels = [], set()
        self.failure = ""  # why its calls fail, while they do
        self._touch = player.context.new_cdp_session(player.page)
        self._zero_ms = self._seen_ms = stage.now

    def __getattr__(self, name):
        return getattr(self.player, name)

    @property
    def member(self):
        return next((m for m in self.stage.room.live.state.players() if m.name == self.name), None)

    def new_tab(self):
        self._touch = self.context.new_cdp_session(self.player.new_tab())

    def open(self, url):
        self.page.goto(url)
        self._started()

    def reload(self):
        self.page.reload()
        self._started()

    def _started(self):
        self.hang_up()
        self.inbox, self._zero_ms = [], self.stage.now
        self.page.wait_for_selector("html[data-python=ready]")
        self.stage.sync()

    def loads_the_rest(self):
        self.page.wait_for_function("() => 'ink' in glue")
        self.stage.sync()

    def hang_up(self):
        stage = self.stage
        for name in self.channels:
            stage.channels.pop(name, None)
            stage.carry_out(stage.room.disconnect(name, stage.now))
        self.channels = set()

    def cut_off(self, failure="broker", host_notices=True):
        self.failure = failure
        self.inbox += [["close", name, failure] for name in self.channels]
        if host_notices:
            self.hang_up()
        for name in self.channels:
            self.stage.channels.pop(name, None)
        self.stage.sync()

    def reconnect(self):
        self.failure = ""
        self.page.evaluate("dispatchEvent(new Event('online'))")
        self.stage.sync()

    def exchange(self, is_forced):
        """True if the page said anything."""
        stage = self.stage
        if not (is_forced or self.inbox or self._seen_ms != stage.now):
            return False
        inbox, self.inbox, self._seen_ms = self.inbox, [], stage.now
        said = self.page.evaluate(
            "turn => globalThis.stage?.exchange(turn)", [stage.now - self._zero_ms, inbox]
        )
        for event, name, frame in said or ():
            if event == "frame" and name in stage.channels:
                stage.carry_out(stage.room.receive(name, frame, stage.now))
            elif event == "close":
                stage.channels.pop(name, None)
                stage.carry_out(stage.room.disconnect(name, stage.now))
            elif event != "frame" and self.failure:
                self.inbox.append(["close", name, self.failure])
            elif event != "frame":
                self.channels.add(name)
                stage.channels[name] = PageChannel(self, name)
                self.inbox.append(["open", name, ""])
                stage.carry_out(stage.room.connect(name, stage.now, is_local=event == "open_local"))
        return bool(said)

    def sync(self):
        """As the stage's, where only this page has been touched."""
        self.exchange(is_forced=True)
        self.stage.flush()

    def press(self, control):
        press(self.button(control) if isinstance(control, str) else control, by_touch=True)
        self.stage.sync()

    def menu(self, name):
        self.press("Menu")
        self.press(self.page.get_by_role("dialog").get_by_role("button", name=name, exact=True))

    def type(self, text):
        self.player.type(text)
        self.stage.sync()

    def touch(self, points, at_s=None):
        """One finger, through these points. `at_s` is its own time stamp, which a busy machine cannot delay."""
        at_s = at_s or time.time()
        spots = [[{"x": x, "y": y}] for x, y in points]
        kinds = itertools.chain(["touchStart"], itertools.repeat("touchMove"))
        for kind, spot in [*zip(kinds, spots), ("touchEnd", [])]:
            self._touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": spot, "timestamp": at_s}
            )
        self.page.evaluate("new Promise(requestAnimationFrame)")
        self.stage.sync()

    def tap(self, spot, at_s=None):
        self.touch([spot], at_s)
        # The click follows in its own time, except on the paper, where a touch makes none.
        self.page.wait_for_function("() => clicks.length || stage.touched.localName === 'ink-pad'")
        self.stage.sync()

    def stroke(self, height=0.2):
        box = self.page.get_by_label("Drawing area").bounding_box()
        shares = ((0.15, height), (0.4, height + 0.3), (0.6, height), (0.85, height + 0.3))
        self.touch([(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in shares])

    def take_turn(self, text=None):
        if self.screen == "choose":
            self.press(self.page.locator(".prompt").first)
            return
        self.stroke() if self.screen == "draw" else self.type(text or f"{self.name} sees a zigzag")
        self.press("Done")

    def browser_turns_to(self, code):
        """As if its own language were changed, which works on any screen."""
        self.page.evaluate(_TURN_TO, code)
        self.stage.sync()

    def share_with(self, name):
        self.press("Share this device")
        self.page.get_by_label("Their name").fill(name)
        self.press("Add player")

    def message(self):
        return " ".join(self.page.locator(".alerts .alert:visible").all_inner_texts())


class Stage(Evening):
    """`host` here is a stage hand with the host's powers and no seat. `players` are the scripted ones."""

    def __init__(self, party, **settings):
        self.party, self.actors = party, []
        super().__init__(1, **settings)
        self.host.do("leave")
        self.players = []

    def device(self, name, **options):
        player = self.party.device(name, **options)
        player.context.add_init_script(path=_SCRIPT)
        self.actors.append(Actor(self, player))
        return self.actors[-1]

    def host_page(self, name="Ana", **options):
        return self._enter(name, self.party.url, "Host a game", **options)

    def guest_page(self, name="Bo", **options):
        return self._enter(name, self.party.url + "#7GQ2M4XD", "Join", **options)

    def big_screen(self, **options):
        actor = self.device("TV", viewport={"width": 1280, "height": 720}, **options)
        actor.open(self.party.url + "#7GQ2M4XD&tv")
        actor.loads_the_rest()
        return actor

    def _enter(self, name, url, button, **options):
        actor = self.device(name, **options)
        actor.open(url)
        actor.page.get_by_label("Your name").fill(name)
        actor.press(button)
        if actor.member and actor.screen != "join":
            actor.loads_the_rest()
        return actor

    def fill_up(self, count, name="Player {}"):
        while (seated := len(self.room.live.state.players())) < count:
            self.players.append(self.arrive(name.format(seated)))
        self.catch_up()
        return self

    def scripted_turns(self):
        for player in self.players:
            if player.task:
                player.take_turn()
        self.catch_up()

    def everybody_moves(self):
        self.scripted_turns()
        for actor in [actor for actor in self.actors if actor.member]:
            actor.take_turn()
        self.catch_up()

    def sync(self):
        """Lets the room hear what was done on the pages, and them its answers."""
        self.flush(is_forced=True)

    def flush(self, is_forced=False):
        while True:
            super().flush()
            has_spoken = [actor.exchange(is_forced) for actor in self.actors]
            is_forced = False
            if not (any(has_spoken) or self.queue):
                return
