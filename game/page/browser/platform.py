"""The browser, as static/js/boot.js offers it. The protocols that this satisfies say what each method does."""

import json
from collections.abc import Callable
from typing import Any, cast

import js

from game.page.browser.ink import Ink
from game.page.features.sound.senses import Senses
from game.page.net.connection import Channel
from game.page.net.invites import Network
from game.page.session.device import Shared, Switchboard
from game.page.ui.languages import LanguageFiles

_AREAS = ("localStorage", "sessionStorage")


class Platform:
    def __init__(self) -> None:
        self._glue = js.glue
        self._ink: Ink | None = None
        self.config: Network = json.loads(self._glue.config)
        self.language_files: LanguageFiles = self._glue.languages
        self.can_share = bool(self._glue.canShare)

    def attach(self, **entries: Callable[..., None]) -> None:
        """JavaScript finds them at `glue.page`."""
        self._glue.attach(**entries)

    def now(self) -> int:
        return int(self._glue.now())

    def random_bytes(self, count: int) -> bytes:
        return bytes(json.loads(self._glue.randomBytes(count)))

    def normalise(self, text: str) -> str:
        return str(self._glue.normalise(text))

    def count_marks(self, text: str) -> int:
        return int(self._glue.countMarks(text))

    def typed_name(self) -> str:
        return str(self._glue.typedName())

    def load(self, key: str, for_tab: bool = False) -> Any:
        return json.loads(self._glue.load(_AREAS[for_tab], key))

    def save(self, key: str, value: object, for_tab: bool = False) -> None:
        self._glue.save(_AREAS[for_tab], key, json.dumps(value))

    def address(self) -> str:
        return str(js.location.href).split("#")[0]

    def go(self, fragment: str, is_hidden: bool = False) -> None:
        shown = self.address() + ("" if is_hidden else fragment)
        if self._glue.fragment().replace("&hide", "") == fragment:
            js.history.replaceState(js.history.state or fragment, "", shown)
        else:
            js.history.pushState(fragment, "", shown)

    def travel(self, entries: int) -> None:
        js.history.go(entries)

    def reload(self) -> None:
        js.location.reload()

    def render_soon(self) -> None:
        self._glue.renderSoon()

    def render(self, root: str, tree_json: str) -> None:
        self._glue.render(root, tree_json)

    def copy(self, text: str, on_done: Callable[[bool], None]) -> None:
        self._glue.copy(text, on_done)

    def share(self, url: str, on_done: Callable[[Shared], None]) -> None:
        self._glue.share(url, on_done)

    def routes(self, code: str, network: Network) -> list[Callable[[], Channel]]:
        settings = json.dumps(network)
        routes: list[Callable[[], Channel]] = [lambda: self._glue.dialPeer(code, settings)]
        if network.get("relay"):
            routes.append(lambda: self._glue.dialRelay(code, settings))
        return routes

    def host(self, room: dict[str, object], listener: Callable[[str, str], None]) -> Switchboard:
        return cast("Switchboard", self._glue.host(json.dumps(room), listener))

    def erase_saved_room(self, code: str) -> None:
        self._glue.eraseSavedRoom(code)

    def load_the_rest(self, on_done: Callable[[bool], None]) -> None:
        self._glue.loadTheRest(on_done)

    def load_module(self, name: str, on_done: Callable[[Any], None]) -> None:
        self._glue.loadModule(name, on_done)

    def senses(self) -> Senses:
        return cast("Senses", self._glue.senses)

    def ink(self) -> Ink:
        if self._ink is None:
            from game.page.browser.ink import Ink

            self._ink = Ink()
        return self._ink
