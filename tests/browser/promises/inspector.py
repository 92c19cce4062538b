"""Holds each screen that a tour comes to against its promises: at every size, under every banner, with every dialog.

It also turns the page to other languages, at the smallest size. LANGUAGES may list which.
With SCREENSHOTS set to a folder, it saves a picture of each.
"""

import io
import os
import re
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from game.cli.build.languages.folders import translated_codes
from game.cli.build.languages.packs import translation
from game.page.screens.widgets.said import width_of
from game.protocol.catalogues import FORM_GAP
from game.protocol.languages import ENGLISH, translated
from tests.evening import Device


def _first_forms(code):
    return "".join(text.partition(FORM_GAP)[0] for text in translation(code).messages.values())


HAND_HELD = [(320, 568), (844, 390), (1440, 900), (390, 844)]
# The paper's side at each width of screen. Only many words to draw may take from it, and then at most a quarter.
PAPER = {320: 278, 844: 326, 1440: 718, 390: 378}
BIG = [(1920, 1080), (1280, 720)]
LONGEST_LANGUAGE = max(translated_codes(), key=lambda code: len(_first_forms(code)))
LANGUAGES = os.environ.get("LANGUAGES", f"{LONGEST_LANGUAGE} ar ja").split()
LONG_NAME = "Wolfeschlegelsteinhaus {}"
# As long as any that can come in mid-turn.
LONG_MESSAGE = (
    f"The game moved on. Cut to fit and handed in: “{'a walrus on a wobbly ladder ' * 3}"[:119] + "”"
)

LAYOUT = Path(__file__).with_name("layout.js").read_text("utf-8")
# In one call, since the calls are most of what a tour costs.
_INSPECT = f"""async (expected) => {{
    await new Promise(requestAnimationFrame);
    if (document.fonts.status !== "loaded") await document.fonts.ready.then(() => new Promise(requestAnimationFrame));
    const faults = ({LAYOUT.rstrip().removesuffix(";")})(expected);
    return [faults, JSON.stringify(document.querySelector("ink-pad")?.getBoundingClientRect())];
}}"""
# Two screens that are built of the same parts need only one look.
_BUILD = """root => [...new Set([root, ...root.querySelectorAll("[class]")]
    .flatMap((e) => [e.dataset.screen, ...e.classList]))].filter((c) => c && c !== "entering").sort().join()"""
_WORDS = """() => [...(document.querySelector("dialog[open]") ?? document.body).querySelectorAll("*")]
    .filter((element) => element.checkVisibility() && !element.closest("bdi:not([data-prompt]), #announcer"))
    .flatMap((element) => [...element.childNodes].map((node) => node.data?.replace(/\\d+/g, "") ?? ""))"""
_KEYS = "controls => [...new Set(controls.map((control) => control.dataset.do))]"
_OPENERS = "[data-do^=open]:not(.closes):not([data-do='open(None,)'])"


class Inspector:
    def __init__(self):
        self.faults, self.screens, self.dialogs = [], set(), set()
        self._looked_at, self._shots = set(), 0
        self._sizes_left, self._tried_words = {}, set()

    def next_size(self, kind_of_tap):
        """None once it has been tried at every size."""
        return next(self._sizes_left.setdefault(kind_of_tap, iter(HAND_HELD)), None)

    def look(self, actor, occasion=""):
        """An `occasion` gets a screen looked at again."""
        build = (actor.name, occasion, actor.page.locator("main").evaluate(_BUILD))
        if build in self._looked_at:
            return
        self._looked_at.add(build)
        screen, size, papers = actor.screen, actor.page.viewport_size, set()
        # Every banner takes the same place, so a screen's later builds are tried under one alone.
        is_new = (actor.name, occasion, screen) not in self._looked_at
        self._looked_at.add((actor.name, occasion, screen))
        self.screens.add(screen)
        for banner in self._banners(actor) if is_new else (plain, message):
            with banner(actor):
                papers.add(tuple(self._at_every_size(actor, banner.__name__)))
        if len(papers) > 1:
            self.faults.append(f"{actor.name}: a banner moves the paper")
        with plain(actor):
            self._in_other_languages(actor, "plain")
        self._open_dialogs(actor, "body", (actor.name, actor.stage.room.live.is_playing()))
        for key in actor.page.locator("[data-do^=show_panel]").evaluate_all(_KEYS):
            _act(actor, key)
            list(self._at_every_size(actor, key.split("'")[1] + " plain"))
            self._in_other_languages(actor, key.split("'")[1] + " plain")
            actor.page.evaluate("glue.page.closePanel()")
            actor.stage.sync()
        actor.page.set_viewport_size(size)

    def look_again_at_dialogs(self, actor, occasion):
        """Some lead to others only once the room has something in it."""
        self._open_dialogs(actor, "body", (actor.name, occasion))

    def sees_its_source(self, actor):
        """Whether the picture in hand is on the screen: by itself, or on paper that has not been touched yet."""
        source = actor.page.locator("[data-source]")
        if source.count():
            source.locator("ink-picture[data-painted]").wait_for()
        else:
            source = actor.page.get_by_label("Drawing area")
        picture = Image.open(io.BytesIO(source.screenshot(animations="disabled"))).convert("L")
        rim = picture.width // 10
        return (
            picture.crop((rim, rim, picture.width - 2 * rim, picture.height - 2 * rim)).getextrema()[0] < 240
        )

    def _banners(self, actor):
        table, is_host = actor.stage.room.live, _is_host(actor)
        banners = [plain, message]
        if actor.page.locator(".bar").count() and actor.channels:
            banners.append(knock if is_host else cut_off)
            if table.is_playing() and not table.state.paused:
                banners.append(paused)
        return banners

    def _at_every_size(self, actor, state):
        """Yields where the paper is."""
        for size in BIG if actor.name == "TV" else HAND_HELD:
            yield self._inspect(actor, state, size)

    def _in_other_languages(self, actor, state):
        """Unless it has no words that were not already tried in the same place."""
        place = actor.name == "TV", actor.screen if state == "plain" else state
        words = {(*place, text) for text in actor.page.evaluate(_WORDS)}
        if words <= self._tried_words:
            return
        self._tried_words |= words
        for code in LANGUAGES:
            actor.browser_turns_to(code)
            self._inspect(actor, f"{state} {code}", min(BIG if actor.name == "TV" else HAND_HELD), code)
        actor.browser_turns_to(ENGLISH)

    def _inspect(self, actor, state, size, code=ENGLISH):
        screen, (width, height) = actor.screen, size
        task = task_of(actor) if screen in ("draw", "describe") else None
        prompts = {} if code == ENGLISH else translation(code).prompts
        prompt = translated((task or {}).get("text", ""), prompts.get)
        expected = {
            "prompt": prompt,
            "hasMessage": "plain" not in state,
            "isBigScreen": actor.name == "TV",
            "verbatim": _verbatim(actor, prompt) if code == ENGLISH else [],
            "leastPaper": PAPER.get(width, 0) * (0.75 if width_of(prompt) > 50 else 1),
        }
        if actor.page.viewport_size != (wanted := {"width": width, "height": height}):
            actor.page.set_viewport_size(wanted)
        place = f"{actor.name} {screen} {state} {width}x{height}"
        faults, paper = actor.page.evaluate(_INSPECT, expected)
        self.faults += [f"{place}: {fault}" for fault in faults[:3]]
        if folder := os.environ.get("SCREENSHOTS"):
            self._shots += 1
            actor.page.screenshot(path=Path(folder, f"{self._shots:04} {place}.png".replace(" ", "_")))
        return paper

    def _open_dialogs(self, actor, root, occasion, way=()):
        """Those that `root` leads to, and theirs in turn. `way` is the keys that opened `root`."""
        for key in actor.page.locator(root).locator(_OPENERS).evaluate_all(_KEYS):
            name = re.match(r"open[(_](\w+)", key)[1].replace("_", "").lower()
            visit = (*occasion, name, "-1" in key)
            if visit in self._looked_at:
                continue
            self._looked_at.add(visit)
            _act(actor, key)
            actor.page.wait_for_selector("dialog[open]")
            self.dialogs.add(name)
            has_knocks = knock in self._banners(actor) and name != "knocks"  # which lists them itself
            for banner in (message, knock) if has_knocks else (message,):
                with banner(actor):
                    list(self._at_every_size(actor, f"{name} {banner.__name__}"))
            self._in_other_languages(actor, f"{name} plain")
            self._open_dialogs(actor, "dialog", occasion, (*way, key))
            while actor.page.locator("dialog").count():
                _act(actor, actor.page.locator("dialog .closes").get_attribute("data-do"))
            for earlier in way:
                _act(actor, earlier)


def task_of(actor):
    """From the rules themselves, so that a page which drops a part of it is found out."""
    game = actor.stage.room.live.state.game
    members = actor.stage.room.live.state.held_by(actor.member.token) if game and actor.member else ()
    return next(filter(None, (game.rules.task(game.state, m.id, game.hidden) for m in members)), None)


def _verbatim(actor, prompt):
    """Patterns for what must never be translated: names, players' words, room codes and invites."""
    names = [member.name for member in actor.stage.room.live.state.players()] + [LONG_NAME.format("K")]
    words = ["hippopotamus", "zigzag", prompt]
    return [rf"\b{re.escape(text)}\b" for text in names + words if text] + [r"\b[0-9A-Z]{4}-?[0-9A-Z]{4}\b"]


def _is_host(actor):
    return any(c.is_host for c in actor.stage.room.live.connections.by_id.values() if c.id in actor.channels)


def _act(actor, key):
    """With no finger, which would have to wait for each control to settle."""
    click = "key => [...document.querySelectorAll('[data-do]')].findLast((e) => e.dataset.do === key).click()"
    actor.page.evaluate(click, key)
    actor.sync()


def _say(actor, text):
    actor.page.evaluate("text => glue.page.say(text)", text)
    actor.sync()


@contextmanager
def plain(actor):
    _say(actor, "")
    yield


@contextmanager
def message(actor):
    _say(actor, LONG_MESSAGE)
    yield
    _say(actor, "")


@contextmanager
def knock(actor):
    stage = actor.stage
    was_guarded = stage.room.live.state.guarded
    stage.host.do("guard", True)
    stranger = Device(stage, "")
    # The wordiest knock that the room allows.
    stranger.do(*(("claim", stage.players[0].name) if stage.players else ("watch", LONG_NAME.format("K"))))
    stage.catch_up()
    yield
    stranger.close_tab()
    stage.devices.remove(stranger)
    stage.host.do("guard", was_guarded)
    stage.catch_up()


@contextmanager
def paused(actor):
    actor.stage.host.do("pause", True)
    actor.stage.catch_up()
    yield
    actor.stage.host.do("pause", False)
    actor.stage.catch_up()


@contextmanager
def cut_off(actor):
    actor.cut_off("broker", host_notices=False)
    actor.page.evaluate("dispatchEvent(new Event('online'))")  # so that a call fails, and the cause shows
    actor.stage.sync()
    yield
    actor.reconnect()
