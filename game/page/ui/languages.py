"""The languages that this page has loaded, and the one that it shows."""

import json
from collections.abc import Callable, Sequence
from typing import Protocol

from game.page.ui.words import N_, _, language_code, use_language
from game.protocol.catalogues import FORM_GAP, PLURALS, form_of, short_key
from game.protocol.languages import ENGLISH

NOT_LOADED = N_("That language could not load. Check your connection, then try again.")


class LanguageFiles(Protocol):
    """static/js/languages.js"""

    def current(self) -> str:
        """The one that the first screen is in, until `show` says otherwise."""

    def isPicked(self) -> bool:
        """Whether the player chose that on the first screen."""

    def follow(self, on_change: Callable[[str], None]) -> None:
        """When the browser's language changes: with that, or with the player's own choice."""

    def has(self, code: str) -> bool:
        """At least its words for the lobby."""

    def load(self, code: str, is_whole: bool, on_done: Callable[[bool], None]) -> None: ...

    def word(self, code: str, key: str) -> str:
        """Empty if it has none."""

    def show(self, code: str) -> None:
        """Gives the document that language and its direction."""

    def ownNames(self) -> str:
        """As JSON: every language's code, with its name for itself."""

    def name(self, code: str, in_language: str) -> str: ...

    def upper(self, text: str, code: str) -> str: ...

    def fold(self, text: str) -> str:
        """Without the case, accents and kind of kana that a search should pass over."""


class Language:
    """A catalogue for ui/words.py."""

    def __init__(self, files: LanguageFiles, code: str) -> None:
        self.code, self.fold = code, files.fold
        self._files = files
        self._known: dict[str, Sequence[str]] = {}

    def get(self, key: str) -> Sequence[str] | None:
        """What is lacking is asked for afresh, as it may be in a file that is still to come."""
        if key not in self._known:
            forms = self._files.word(self.code, short_key(key))
            if not forms:
                return None
            self._known[key] = forms.split(FORM_GAP)
        return self._known[key]

    def text(self, key: str) -> str:
        return (self.get(key) or ("",))[0]

    def capitalised(self, text: str) -> str:
        return self._files.upper(text[0], self.code) + text[1:]

    def form_of(self, count: int) -> int:
        return form_of(self.text(PLURALS), count)


class Languages:
    def __init__(
        self,
        files: LanguageFiles,
        keep: Callable[[str], None],
        say: Callable[[str], None],
        on_change: Callable[[], None],
    ) -> None:
        self._files, self._keep, self._say, self._on_change = files, keep, say, on_change
        self.own_names: list[list[str]] = json.loads(files.ownNames())
        self.wanted = files.current()  # which the picker shows, though it may still be loading
        self._needs_whole = False

    def start(self) -> None:
        """The browser's own language is not kept, so that the page goes on following it."""
        if self._files.isPicked():
            self._keep(self.wanted)
        if self._files.has(self.wanted):
            self._use(self.wanted)
        else:
            self._want(self.wanted)
        self._files.follow(self._want)

    def choose(self, code: str) -> None:
        self.wanted = code
        self._load(code, lambda: self._keep(code) if self.wanted == code == language_code() else None)

    def load_the_rest(self, on_done: Callable[[], None]) -> None:
        """If the rest of its words cannot be had, the whole page is in English rather than a part of it."""
        self._needs_whole, code = True, self.wanted

        def loaded(succeeded: bool) -> None:
            if not succeeded and language_code() == code:
                self._use(ENGLISH)
                self._fail(code)
            on_done()

        self._files.load(code, True, loaded)

    def name(self, code: str) -> str:
        return self._files.name(code, language_code())

    def _want(self, code: str) -> None:
        self.wanted = code
        self._load(code, lambda: None)

    def _load(self, code: str, then: Callable[[], None]) -> None:
        was_whole = self._needs_whole

        def loaded(succeeded: bool) -> None:
            if code != self.wanted:
                return
            if succeeded and was_whole != self._needs_whole:
                self._load(code, then)
            elif succeeded:
                self._use(code)
                then()
            else:
                self._fail(code)

        self._files.load(code, was_whole, loaded)

    def _use(self, code: str) -> None:
        if code == ENGLISH:
            use_language({})
        else:
            language = Language(self._files, code)
            use_language(language, language.form_of, code)
        self._files.show(code)
        self._on_change()

    def _fail(self, code: str) -> None:
        if self.wanted == code:
            self.wanted = language_code()
        self._files.show(language_code())
        self._say(_(NOT_LOADED))
