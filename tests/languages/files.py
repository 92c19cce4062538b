"""static/js/languages.js, for a page in CPython. Its words are the real translations."""

import json
import re
import unicodedata
from functools import cache

from game.cli.build.languages.folders import locale_of
from game.cli.build.languages.packs import own_names, translation
from game.page.ui import words
from game.page.ui.languages import Languages
from game.protocol.catalogues import short_key

_LETTERS = str.maketrans(
    {"ı": "i", "ł": "l", "ß": "ss", "œ": "oe", "ة": "ه", "ى": "ي", "’": " ", "'": " ", "-": " "}
    | {chr(kana): chr(kana - 0x60) for kana in range(0x30A1, 0x30F7)}
)
_own_names = cache(own_names)


@cache
def _words(code):
    return {
        short_key(key): text for key, text in (translation(code).messages | translation(code).content).items()
    }


class LanguageFiles:
    """`soon` runs a task later. Those in `unreachable` fail to load."""

    words_of = staticmethod(_words)

    def __init__(self, code="en", soon=lambda task: task()):
        self.shown, self._soon = code, soon
        self.loaded, self.unreachable = {"en", code}, set()
        self._in_use = None

    def enter(self):
        """Each real page has a ui/words.py of its own."""
        if self._in_use and words.catalogue() != self._in_use[0]:
            words.use_language(*self._in_use)

    def current(self):
        return self.shown

    def isPicked(self):
        return False

    def follow(self, on_change):
        pass

    def has(self, code):
        return code in self.loaded

    def load(self, code, is_whole, on_done):
        def finish():
            self.loaded |= {code} - self.unreachable
            on_done(code not in self.unreachable)

        self._soon(finish)

    def word(self, code, key):
        return self.words_of(code).get(key, "") if code in self.loaded else ""

    def show(self, code):
        self.shown, self._in_use = code, (words.catalogue(), words._form_of, code)

    def ownNames(self):
        return json.dumps(_own_names())

    def name(self, code, in_language):
        return locale_of(code).get_display_name(locale_of(in_language))

    def upper(self, text, code):
        return "İ" if (text, code) == ("i", "tr") else text.upper()

    def fold(self, text):
        plain = unicodedata.normalize("NFKD", text).lower()
        return re.sub("[\u0300-\u036f\u064b-\u0655\u0640\u093c]", "", plain).translate(_LETTERS)


def show_in(code):
    """For a test with no page."""
    Languages(LanguageFiles(code), lambda code: None, print, lambda: None).start()
