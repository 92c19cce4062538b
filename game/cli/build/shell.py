"""index.html, with its first screens rendered by the same functions that the page runs."""

import base64
import hashlib
import json
import re
import tomllib
from html import escape
from string import Template

from game.cli.build.offline import RELEASE_MARK
from game.cli.build.tools import ROOT
from game.page.screens import home, join
from game.page.ui.controls import button
from game.page.ui.markup import to_html

# Every guest downloads the page.
_COMMENT_OR_INDENT = re.compile(r"^ *<!--.*-->\n|^ +", re.MULTILINE)


def _cannot_start(heading: str, text: str) -> str:
    return to_html(join.notice("blocked", heading, text, "warning", button("Try again", {}, style="primary")))


def _cannot_run(heading: str, text: str) -> str:
    return to_html(join.notice("blocked", heading, text, "warning"))


def _allowance(script: str) -> str:
    """What lets an inline script through the content security policy."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def index_html(app: str, runtime: str, home_screen: str, modules: list[str], inlined: dict[str, str]) -> str:
    """The first three are folders and `modules` files, from the site's root."""
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8").replace("{runtime}", "./" + runtime))
    scripts = {name: inlined[name] for name in ("early_fetches", "first_script", "browser_check")}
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
        home=to_html(home.front_page("", "", "", None, None)),
        joining=to_html(join.join_form("", "")),
        returning=to_html(join.returning("Getting your seat back…", None)),
        failed=_cannot_start(
            "The game could not load",
            "Check your connection and try again. If it keeps happening, update this browser or try another.",
        ),
        misconfigured=_cannot_start(
            "The site’s settings could not be read",
            "Check your connection and try again. If this is your site, check that config.json is valid JSON.",
        ),
        too_old=_cannot_run(
            "This browser is too old for the game",
            "Update it, or open this link on another device. "
            "The game needs iOS or Safari 16.4, Chrome 112 or Firefox 121, or anything newer.",
        ),
        no_webassembly=_cannot_run(
            "This browser has WebAssembly turned off",
            "The game needs it. Turn off Lockdown Mode or extra security for this site, "
            "or open this link in another browser.",
        ),
    )
