"""The whole real page in CPython, on a fake browser, in an Evening's room."""

import json
import random
import sys
import unicodedata
from types import ModuleType, SimpleNamespace
from unittest.mock import MagicMock, patch

js = sys.modules.setdefault("js", ModuleType("js"))

from game.page import main  # noqa: E402
from game.page.browser.platform import Platform  # noqa: E402
from game.page.ui.words import language_code  # noqa: E402
from game.protocol.languages import BUILT_IN  # noqa: E402
from tests.evening import MemoryChannel  # noqa: E402
from tests.languages.files import LanguageFiles  # noqa: E402
from tests.page.sketchpad.fake_ink import FakeInk  # noqa: E402
from tests.page.trees import Controls, text_of  # noqa: E402

INVITE = "#7GQ2M4XD"


class Senses:
    """`spoken` is what the voice has been given since it was last cut off."""

    def __init__(self):
        self.spoken, self.announced, self.title = [], [], ""
        self.vibrate = self.wantVoice = self.stayAwake = lambda *_: None
        self.is_tapped = True
        self.voices, self.lacking_voices = {}, ()
        self.announce = self.announced.append

    def hasVoice(self):
        return True

    def canSound(self):
        return self.is_tapped

    def isSpeaking(self):
        return bool(self.spoken)

    def speak(self, text):
        self.spoken = [text] if text else []

    def speakNext(self, text, language=""):
        self.spoken.append(text)
        self.voices[text] = language or language_code()

    def lacksVoice(self, language):
        return language in self.lacking_voices

    def beckon(self, words):
        self.title = words


class Floats:
    """static/js/reactions/index.js"""

    def __init__(self):
        self.floated, self.summaries = [], []
        self.summarise = self.summaries.append

    def start(self, on_tap):
        self.on_tap = on_tap

    def release(self, kinds, is_own):
        self.floated += [(kind, is_own) for kind in kinds.split()]


class Glue:
    """What static/js/boot.js offers. A module that the test has not given never finishes loading."""

    canShare = False

    def __init__(self, tab, config, modules):
        self.config, self.senses = json.dumps(config), Senses()
        self.languages = tab.language_files(tab.storage_of("language") or tab.browser_language, tab.soon)
        self.lists = MagicMock(loadKept=lambda key: [])
        self._tab, self._rng = tab, random.Random(tab.evening.tabs.index(tab))
        self._modules = {"reactions": Floats(), **modules}
        self.is_render_due = False

    def attach(self, **entries):
        self.page = SimpleNamespace(**entries)

    def now(self):
        return self._tab.evening.now

    def randomBytes(self, count):
        return json.dumps(list(self._rng.randbytes(count)))

    def normalise(self, text):
        return unicodedata.normalize("NFC", text)

    def countMarks(self, text):
        return sum(unicodedata.category(character)[0] == "M" for character in text)

    def typedName(self):
        return ""

    def load(self, area, key):
        return self._tab.storage.get((area, key), "null")

    def save(self, area, key, text):
        self._tab.storage[area, key] = text

    def fragment(self):
        return self._tab.fragment

    def renderSoon(self):
        self.is_render_due = True

    def render(self, root, text):
        self._tab.rendered[root] = tree = json.loads(text)
        assert BUILT_IN not in text_of(tree), "A prompt's id is on the screen, in place of its words."

    def copy(self, text, on_done):
        self.copied = text
        on_done(True)

    def dialPeer(self, code, network):
        return self._tab.dial(False)

    dialRelay = dialPeer

    def host(self, room, listener):
        self.tell_host = listener
        self._tab.soon(lambda: listener("stage", "ready"))
        return MagicMock(connect=lambda: self._tab.dial(True))

    def eraseSavedRoom(self, code):
        pass

    def loadTheRest(self, on_done):
        self._tab.soon(lambda: on_done(True))

    def loadModule(self, name, on_done):
        if name in self._modules:
            setattr(self, name, self._modules[name])
            self._tab.soon(lambda: on_done(self._modules[name]))


class TabChannel(MemoryChannel):
    def deliver(self, frame):
        self.device._enter()  # a view may change the address bar, which must be this tab's
        super().deliver(frame)


class Tab(Controls):
    """`dial` makes its channels, if they are not to lead to the evening's room."""

    wants_stillness = False
    language_files = LanguageFiles

    def __init__(
        self,
        evening,
        fragment="",
        storage=None,
        config=None,
        modules=None,
        dial=None,
        address=None,
        language="en",
    ):
        self.evening, self.fragment = evening, fragment
        self.storage = {("localStorage", key): json.dumps(value) for key, value in (storage or {}).items()}
        self.received, self.is_asleep = [], False
        self.browser_language = language
        self._given = config or {}, modules or {}
        self._dial = dial or (lambda is_local: TabChannel(evening, self, is_local))
        self._address = address or "https://example.org/play/"
        self._channels, self.addresses = [], []  # the second: all that it has put in the address bar
        evening.tabs.append(self)
        self.reload()

    @classmethod
    def guest(cls, evening, name="Bo", **options):
        return cls(evening, INVITE, **options)._entered(name)

    @classmethod
    def host(cls, evening, name="Ana", **options):
        return cls(evening, **options)._entered(name)

    @classmethod
    def big_screen(cls, evening, **options):
        return cls(evening, INVITE + "&tv", **options)

    def _entered(self, name):
        self.submit(name=name)
        self.evening.catch_up()
        return self

    def reload(self):
        while self._channels:
            self._channels.pop().close()
        self.glue, self.ink, self.rendered = Glue(self, *self._given), FakeInk(), {}
        self._enter()
        platform = Platform()
        platform.ink = lambda: self.ink
        with patch.object(main, "Platform", lambda: platform):
            main.run()
        self.call("address", self.fragment)

    def storage_of(self, key):
        return json.loads(self.storage.get(("localStorage", key), "null"))

    def dial(self, is_local):
        self._channels.append(self._dial(is_local))
        return self._channels[-1]

    def soon(self, task):
        self.evening.queue.append(lambda: (self._enter(), task()))

    def call(self, entry, *arguments):
        """One of the entry points in game/page/main.py."""
        self._enter()
        getattr(self.glue.page, entry)(*arguments)
        self.settle()

    def act(self, root, key, text):
        self.call("act", root, key, text)

    def tick(self):
        self._enter()
        self.glue.page.tick()
        self._render()

    def settle(self):
        self.evening.flush()
        while self._render():
            self.evening.flush()

    @property
    def trees(self):
        self.settle()
        return self.rendered

    def take_turn(self, text="a zigzag"):
        if self.screen == "choose":
            self.tap("choose(")
        elif self.screen == "draw":
            for event in (
                "down 1 mouse 0 1 0.5 1 200 200",
                "move 1 mouse 0 1 0.5 1 600 500",
                "up 1 mouse 0 1 0.5 1 700 300",
            ):
                self.ink.on_pointer(event)
            self.tap("done(")
        else:
            self.type(text)
            self.submit()

    def _render(self):
        is_due, self.glue.is_render_due = self.glue.is_render_due, False
        if is_due:
            self._enter()
            self.glue.page.render()
        return is_due

    def _enter(self):
        """There is one `js` for all tabs, and one language."""
        self.glue.languages.enter()

        def go(state, _, url):
            self.fragment = state
            self.addresses.append(url)

        js.glue, js.location = self.glue, SimpleNamespace(href=self._address, reload=self.reload)
        js.matchMedia = lambda query: SimpleNamespace(matches=self.wants_stillness)
        js.history = SimpleNamespace(state=None, pushState=go, replaceState=go, go=lambda entries: None)
