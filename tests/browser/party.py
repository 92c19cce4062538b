"""People at a game, each with a browser of their own, who use only what a player can see."""

import ipaddress
import math
import re
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect

from game.cli.build.languages.packs import translation
from game.protocol.languages import ENGLISH
from tests.browser.closed_network import ADDRESS
from tests.browser.servers import ROOT

NAMES = ["Ana", "Bo", "Chidi", "Dara", "Émile", "Fen", "Gita", "Hana", "Ivo", "Jun", "Kit", "Lev", "Mo"]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
LAPTOP = {"viewport": {"width": 1440, "height": 900}}
# Generous, because a dozen pages share two cores. No test asserts how long anything takes.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)

UNSTEADY_S = 0.5  # the longest that a new control may ignore taps
_NOTE_CLICKS = """globalThis.clicks = [];
    addEventListener("pointerdown", () => (clicks.length = 0), true);
    addEventListener("click", (event) => event.isTrusted && clicks.push(event), true);"""
_AXE = ROOT / "node_modules/axe-core/axe.min.js"
_OWN_NETWORK = ipaddress.ip_network(ADDRESS + "/16", strict=False)


def _is_outside(url):
    parts = urlsplit(url)
    if parts.scheme in ("blob", "data", "file") or parts.hostname in ("127.0.0.1", "localhost"):
        return False
    return not (
        re.fullmatch(r"[\d.]+", parts.hostname) and ipaddress.ip_address(parts.hostname) in _OWN_NETWORK
    )


def press(control, by_touch=False):
    """As a player does. A control that has only just appeared ignores a tap, and then they tap it again."""
    page = control.page
    for _ in range(3):
        control.tap() if by_touch else control.click()
        try:
            if by_touch:
                page.wait_for_function("() => clicks.length")  # which follows the touch in its own time
            if not page.evaluate("clicks.splice(0).at(-1)?.defaultPrevented"):
                return
        except Error:
            return  # it led to another page
        time.sleep(UNSTEADY_S)
    raise AssertionError(f"{control} goes on ignoring taps")


class Player:
    def __init__(self, party, name, context, language=ENGLISH):
        self.party = party
        self.language = language
        self.name = name
        self.context = context
        self.requested = []
        self.page = None
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_NOTE_CLICKS)
        context.on("request", lambda request: self._note_request(request.url))
        self.new_tab()

    def new_tab(self):
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.party.faults.append(f"{self.name}: {error}"))
        page.on("console", self._note_console)
        page.on("websocket", lambda socket: self._note_request(socket.url))
        return page

    def _note_request(self, url):
        self.requested.append(url)
        if _is_outside(url):
            self.party.faults.append(f"{self.name} asked an outside host for {url}")

    def _note_console(self, message):
        # Lost connections are logged by the browser itself, and tests cause them on purpose.
        is_network = message.text.startswith(("WebSocket connection to", "Failed to load resource"))
        if message.type == "error" and not is_network:
            self.party.faults.append(f"{self.name}: {message.text}")

    @property
    def screen(self):
        return self.page.locator("main").get_attribute("data-screen")

    def sees(self, *screens):
        """Waits for one of these screens, and returns its name."""
        selector = ",".join(f'main[data-screen="{screen}"]' for screen in screens)
        try:
            return self.page.wait_for_selector(selector).get_attribute("data-screen")
        except Exception as error:
            shown = self.page.locator("body").inner_text()
            raise AssertionError(f"{self.name} never saw {screens}: {shown!r} {self.party.faults}") from error

    def says(self, message):
        """Tests name things in English, whatever the player's language."""
        return (
            message if self.language == ENGLISH else translation(self.language).messages.get(message, message)
        )

    def reads(self, text):
        expect(self.page.locator("body")).to_contain_text(self.says(text))

    def button(self, name):
        return self.page.get_by_role("button", name=self.says(name), exact=isinstance(name, str)).first

    def press(self, name):
        press(self.button(name))

    def menu(self, name, confirm=None):
        self.press("Menu")
        press(self.page.get_by_role("dialog").get_by_role("button", name=self.says(name), exact=True))
        if confirm:
            self.reads("Cancel")
            self.press(confirm)

    def close_dialog(self):
        closing = self.page.get_by_role("dialog").element_handle()
        self.press("Close")
        closing.wait_for_element_state("hidden")

    def pick(self, label, group=None):
        """A lobby setting. One in a `group` is among the folded details."""
        within = self.page
        if group:
            if not self.page.locator("details[open]").count():
                press(self.page.locator("summary"))
            within = self.page.get_by_role("group", name=self.says(group), exact=True)
        press(within.get_by_role("radio", name=self.says(label), exact=True))

    def enter(self, url, button="Join"):
        self.page.goto(url)
        self.page.get_by_label(self.says("Your name")).fill(self.name)
        self.press(button)

    def prompt(self):
        return self.page.locator("[data-prompt]").inner_text()

    def scribble(self, points=None):
        """One stroke, through points given as shares of the canvas. Each player has a shape of their own."""
        box = self.page.get_by_label(self.says("Drawing area")).bounding_box()
        if points is None:
            corners = 3 + sum(self.name.encode()) % 4
            turns = (2 * math.pi * n / corners + len(self.name) for n in range(corners + 1))
            points = [(0.5 + 0.3 * math.cos(turn), 0.5 + 0.3 * math.sin(turn)) for turn in turns]
        first, *rest = [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in points]
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def type(self, text):
        self.page.locator("main textarea").fill(text)

    def take_turn(self, screen, text=None):
        """Returns the prompt that was chosen or drawn, or the text that was written."""
        self.sees(screen)
        if screen == "choose":
            option = (
                self.page.get_by_role("group", name=self.says("Choose a prompt")).get_by_role("button").first
            )
            text = option.inner_text()
            press(option)
            return text
        if screen == "draw":
            text = self.prompt() if self.page.locator("[data-prompt]").count() else None
            self.scribble()
        else:
            text = text or f"{self.name} sees a wobbly shape"
            self.type(text)
        self.press("Done")
        return text

    def add_to_worker(self, script):
        """Runs first in the host's worker, which init scripts do not reach."""
        self.context.route(
            "**/worker.js",
            lambda route: route.fulfill(response=(got := route.fetch()), body=f"{{{script}}}" + got.text()),
        )

    def freeze(self):
        """Stops the page's scripts, as a locked phone does. "Debugger.disable" on the result wakes it."""
        debugger = self.context.new_cdp_session(self.page)
        debugger.send("Debugger.enable")
        debugger.send("Debugger.pause")
        return debugger

    @contextmanager
    def whole_album(self):
        """The one on show."""
        self.press("See all")
        yield self.page.get_by_role("dialog")
        self.close_dialog()

    def give_spark(self):
        self.press(re.compile("^Give Spark"))

    def accessibility_violations(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_AXE.read_text("utf-8"))
        return self.page.evaluate(
            """async () => {
                for (const animation of document.getAnimations()) animation.cancel();
                const rules = {"target-size": {enabled: true}};
                // What the main action's bar lies over depends only on how far the page is scrolled.
                const bar = document.querySelector("main .actions")?.style ?? {};
                bar.position = "static";
                const {violations} = await axe.run({rules, resultTypes: ["violations"], preload: false});
                bar.position = "";
                return violations.flatMap(v => v.nodes.map(n => `${n.html.slice(0, 120)} ${n.failureSummary}`));
            }"""
        )


class Party:
    def __init__(self, browser, url):
        self.browser = browser
        self.url = url
        self.players = []  # the host first
        self.faults = []
        self.invite = None
        self.has_clocks = False  # set it before anybody arrives, to be able to call pass_time
        self._everyone = []

    @property
    def host(self):
        return self.players[0]

    def device(self, name, **options):
        """A browser that has not opened anything yet."""
        context = self.browser.new_context(**{**PHONE, "service_workers": "block", **options})
        if self.has_clocks:
            context.clock.install()
        player = Player(self, name, context, options.get("locale", ENGLISH))
        self._everyone.append(player)
        return player

    def open_room(self, **options):
        host = self.device(NAMES[0], **options)
        self.players.append(host)
        host.enter(self.url, "Host a game")
        self.invite = host.page.get_by_label(host.says("Invite link")).input_value()
        return host

    def join(self, name=None, **options):
        # Animation is most of what a page costs with no GPU, so only the host and the first guest have it.
        motion = "reduce" if len(self.players) > 1 else "no-preference"
        guest = self.device(name or NAMES[len(self.players)], **{"reduced_motion": motion, **options})
        self.players.append(guest)
        guest.enter(self.invite)
        return guest

    def gather(self, count, **host_options):
        self.open_room(**host_options)
        for _ in range(count - 1):
            self.join()
        for player in self.players:
            player.sees("lobby")
        self.host.reads(f"{count} of ")
        return self.players

    def start(self):
        self.host.press("Start game")

    def all_take_turn(self, screen):
        return [player.take_turn(screen) for player in self.players]

    def play_passes(self):
        """A default game from its start to the first album."""
        self.all_take_turn("choose")
        for step in range(len(self.players) - 1):
            self.all_take_turn("describe" if step % 2 else "draw")
        for player in self.players:
            player.sees("reveal")

    def pass_time(self, seconds):
        """Moves every clock on together, in steps too short to look like sleep or absence."""
        for _ in range(math.ceil(seconds / 2)):
            for player in self._everyone:
                if player.context.pages:
                    player.context.clock.run_for(2000 if seconds > 1 else 1000)

    def pass_time_until(self, condition, press_continue=False):
        for _ in range(200):
            if condition():
                return
            if press_continue:
                # In the page, since the button may go between a look and a tap.
                self.host.page.get_by_role("button", name="Continue", disabled=False).evaluate_all(
                    "buttons => buttons[0]?.click()"
                )
            self.pass_time(2)
        raise AssertionError(f"Still on {[player.screen for player in self.players]} {self.faults}")

    def close(self):
        for player in self._everyone:
            player.context.close()
