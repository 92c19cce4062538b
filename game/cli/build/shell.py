"""index.html, with its first screens rendered by the same functions that the page runs."""

import base64
import hashlib
import json
import re
import tomllib
from collections.abc import Iterator
from functools import partial
from html import escape
from string import Template
from types import SimpleNamespace
from typing import cast

from game.cli.build.languages.folders import locale_of, translated_codes
from game.cli.build.languages.packs import own_names, translation
from game.cli.build.offline import RELEASE_MARK
from game.cli.build.tools import ROOT
from game.page.screens import dead_ends, home, join
from game.page.screens.later import Later
from game.page.screens.model import Model
from game.page.session.device import Device
from game.page.session.joining import Joining
from game.page.session.tab import Tab
from game.page.ui.deferred import Deferred
from game.page.ui.dialogs import Dialogs
from game.page.ui.languages import Languages
from game.page.ui.markup import to_html
from game.page.ui.notices import Notices
from game.page.ui.tree import Element
from game.page.ui.words import _, use_language
from game.protocol.catalogues import FORM_GAP, PLURALS, form_of
from game.protocol.languages import ENGLISH

# Every guest downloads the page.
_COMMENT_OR_INDENT = re.compile(r"^ *<!--.*-->\n|^ +", re.MULTILINE)
_USUAL_SCREENS = ("home", "joining", "returning")


class _FirstVisit:
    """A device that remembers nothing."""

    def load(self, key: str) -> None:
        return None


def _first_screens() -> dict[str, Element]:
    device, later = cast("Device", _FirstVisit()), cast("Later[Model]", Deferred())
    notices = Notices(lambda: 0, lambda: None)
    joining = Joining(device, Tab(), notices.say, lambda: None)
    languages = cast("Languages", SimpleNamespace(own_names=own_names(), wanted=None, choose=print))
    model = Model(None, device, joining, Dialogs(lambda: None), notices, later, languages)

    def blocked(heading: str, text: str, may_retry: bool = False) -> Element:
        again = dead_ends.try_again({}) if may_retry else None
        return dead_ends.notice("blocked", heading, text, "warning", again)

    return {
        "home": home.home(model),
        "joining": join.join_form(model, ""),
        "returning": join.returning(),
        "failed": blocked(
            _("The game could not load"),
            _(
                "Check your connection and try again. If it keeps happening, update this browser or try another."
            ),
            may_retry=True,
        ),
        "misconfigured": blocked(
            _("The site’s settings could not be read"),
            _(
                "Check your connection and try again. If this is your site, check that config.json is valid JSON."
            ),
            may_retry=True,
        ),
        "too_old": blocked(
            _("This browser is too old for the game"),
            _(
                "Update it, or open this link on another device. "
                "The game needs iOS or Safari 16.4, Chrome 112 or Firefox 121, or anything newer."
            ),
        ),
        "no_webassembly": blocked(
            _("This browser has WebAssembly turned off"),
            _(
                "The game needs it. Turn off Lockdown Mode or extra security for this site, "
                "or open this link in another browser."
            ),
        ),
    }


def _texts(node: object) -> Iterator[str]:
    """Those that static/js/first-language.js comes to, in order."""
    if isinstance(node, str):
        yield node
    elif isinstance(node, tuple):
        yield from (node[1][name] for name in ("placeholder", "aria-label") if name in (node[1] or {}))
        for child in node[2:]:
            yield from _texts(child)


def first_words() -> dict[str, list[str]]:
    """By language: its direction, and then what its usual first screens say."""
    said = {}
    for code in translated_codes():
        messages = translation(code).messages
        forms = {key: text.split(FORM_GAP) for key, text in messages.items()}
        use_language(forms, partial(form_of, messages[PLURALS]), code)
        said[code] = _usual_texts()
    use_language({})
    english = _usual_texts()
    places = [
        place
        for place, text in enumerate(english)
        if text not in english[:place] and any(texts[place] != text for texts in said.values())
    ]
    return {
        code: [locale_of(code).text_direction, *(texts[place] for place in places)]
        for code, texts in {ENGLISH: english, **said}.items()
    }


def _usual_texts() -> list[str]:
    screens = _first_screens()
    return [text for name in _USUAL_SCREENS for text in _texts(screens[name])]


def rarer_messages() -> set[str]:
    return {
        text
        for name, screen in _first_screens().items()
        if name not in _USUAL_SCREENS
        for text in _texts(screen)
    }


def _other_words() -> dict[str, str]:
    return {
        "description": _(
            "A draw-and-guess relay game for a group with phones. No account, and nothing to install."
        ),
        "tagline": _(home.TAGLINE),
        "preview_alt": _("A snail late for school is drawn, then described as a cinnamon bun escaping."),
        "no_script": _("Borrowed Strokes needs JavaScript. Turn it on for this site, then reload."),
    }


def _allowance(script: str) -> str:
    """What lets an inline script through the content security policy."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def index_html(app: str, runtime: str, home_screen: str, modules: list[str], inlined: dict[str, str]) -> str:
    """The first three are folders and `modules` files, from the site's root."""
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8").replace("{runtime}", "./" + runtime))
    scripts = {
        name: inlined[name] for name in ("early_fetches", "first_language", "first_script", "browser_check")
    }
    page = _COMMENT_OR_INDENT.sub("", (ROOT / "index.html").read_text("utf-8"))
    return Template(page).substitute(
        release=RELEASE_MARK,
        app=app,
        home_screen=home_screen,
        preloads="".join(f'<link rel="modulepreload" href="{url}">' for url in modules),
        fetched_early=f"config.json {runtime}/micropython.wasm {app}/lobby.bin",
        styles=inlined["styles"].replace("display.woff2", f"{app}/display.woff2"),
        icons=inlined["icons"],
        **scripts,
        script_hashes=" ".join(_allowance(script) for script in scripts.values()),
        pyscript_config=escape(json.dumps(config)),
        **{name: escape(text) for name, text in _other_words().items()},
        **{name: to_html(screen) for name, screen in _first_screens().items()},
    )
