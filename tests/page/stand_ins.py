"""A browser's storage and a sketchpad, for running the page's side of a game in CPython."""

import json
import random
import unicodedata

from tests.languages.files import LanguageFiles


class StandInPad:
    """Holds one packed picture. Like the real pad, it saves more than it packs, and opens either."""

    def __init__(self):
        self.picture = ""
        self.has_history = False

    def open(self, saved, stamps_only, under, ghost, task):
        self.has_history = bool(saved) and saved.startswith("history:")
        self.picture = (saved or "").removeprefix("history:")

    def close(self):
        self.picture = ""

    def saved(self):
        return "history:" + self.picture

    def packed(self):
        return self.picture or None

    def hear(self, accounts):
        pass

    def lift(self):
        pass

    def needs_account(self):
        return True


class StandInDevice:
    """One tab. Those that share `storage` are tabs of one browser."""

    def __init__(self, now, storage, dial=None, host=None, seed=0):
        self.now, self.storage, self.host = now, storage, host
        self.config, self.language_files = {}, LanguageFiles()
        self._dial = dial
        self._for_tab = {}
        self._rng = random.Random(seed)

    def random_bytes(self, count):
        return self._rng.randbytes(count)

    def normalise(self, text):
        return unicodedata.normalize("NFC", text)

    def count_marks(self, text):
        return sum(unicodedata.category(character)[0] == "M" for character in text)

    def load(self, key, for_tab=False):
        return json.loads((self._for_tab if for_tab else self.storage).get(key, "null"))

    def save(self, key, value, for_tab=False):
        (self._for_tab if for_tab else self.storage)[key] = json.dumps(value)

    def routes(self, code, network):
        return [self._dial]
