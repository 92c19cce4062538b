"""The browser, as the rest of the page sees it. Tests put a fake in its place."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Protocol, cast

import js

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.page.browser.ink import Ink
    from game.page.net.connection import Channel
    from game.page.net.invites import Network


class Switchboard(Protocol):
    """Joins links to the authority in the host's worker."""

    def connect(self) -> Channel:
        """A link from this page itself."""

    def attach(self, channel: Channel) -> None:
        """A guest's link that was made some other way."""

    def stop(self) -> None: ...

    def retire(self, frame: str) -> None:
        """Stops the game, but for a while still answers callers with this."""


class Platform:
    def __init__(self) -> None:
        self._glue = js.glue
        self._ink: Ink | None = None
        self._is_awake = False
        self.config: Network = json.loads(self._glue.config)
        self.can_share = bool(self._glue.canShare)

    def now(self) -> int:
        """Milliseconds since the page opened: larger numbers do not survive the crossing."""
        return int(self._glue.now())

    def random_bytes(self, count: int) -> bytes:
        return bytes(json.loads(self._glue.randomBytes(count)))

    def normalise(self, text: str) -> str:
        return str(self._glue.normalise(text))

    def count_marks(self, text: str) -> int:
        """Its accents and vowel signs that are code points of their own."""
        return int(self._glue.countMarks(text))

    def typed_name(self) -> str:
        """What is in the home page's name box, which belongs to another button's form."""
        return str(self._glue.typedName())

    def load(self, key: str) -> Any:
        return json.loads(self._glue.load("localStorage", key))

    def save(self, key: str, value: object) -> None:
        """None deletes. If storage is full or blocked, the player is told once and the value lasts as the page does."""
        self._glue.save("localStorage", key, json.dumps(value))

    def load_for_tab(self, key: str) -> Any:
        return json.loads(self._glue.load("sessionStorage", key))

    def save_for_tab(self, key: str, value: object) -> None:
        self._glue.save("sessionStorage", key, json.dumps(value))

    def address(self) -> str:
        """This page's, without its fragment."""
        return str(js.location.href).split("#")[0]

    def go(self, fragment: str, is_hidden: bool = False) -> None:
        """A streamer's invite is kept out of the address bar, in the history entry's state."""
        shown = self.address() + ("" if is_hidden else fragment)
        if self._glue.fragment() == fragment:
            js.history.replaceState(js.history.state or fragment, "", shown)
        else:
            js.history.pushState(fragment, "", shown)

    def travel(self, entries: int) -> None:
        """Through the tab's history."""
        js.history.go(entries)

    def reload(self) -> None:
        js.location.reload()

    def render_soon(self) -> None:
        self._glue.renderSoon()

    def render(self, root: str, tree_json: str) -> None:
        self._glue.render(root, tree_json)

    def announce(self, text: str) -> None:
        self._glue.announce(text)

    def copy(self, text: str) -> None:
        self._glue.copy(text)

    def share(self, channel: str) -> None:
        self._glue.share(channel)

    def chime(self, hertz: list[int], vibration_ms: int) -> None:
        self._glue.senses.chime(json.dumps(hertz), vibration_ms)

    def speak(self, text: str) -> None:
        self._glue.senses.speak(text)

    def speak_next(self, text: str) -> None:
        self._glue.senses.speakNext(text)

    def want_voice(self, is_wanted: bool) -> None:
        self._glue.senses.wantVoice(is_wanted)

    def has_voice(self) -> bool:
        """False while the browser is waiting for a tap before it will speak."""
        return bool(self._glue.senses.hasVoice())

    def beckon(self, words: str) -> None:
        """They lead the tab's title whenever it is hidden."""
        self._glue.senses.beckon(words)

    def stay_awake(self, is_needed: bool) -> None:
        if is_needed != self._is_awake:
            self._is_awake = is_needed
            self._glue.senses.stayAwake(is_needed)

    def routes(self, code: str, network: Network) -> list[Callable[[], Channel]]:
        """The ways of dialling a room, best first."""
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

    def load_module(self, name: str, on_done: Callable[[bool], None]) -> None:
        """Fetches static/js/NAME/index.js, whose exports are then at `js.glue.NAME`."""
        self._glue.loadModule(name, on_done)

    def ink(self) -> Ink:
        if self._ink is None:
            from game.page.browser.ink import Ink

            self._ink = Ink()
        return self._ink
