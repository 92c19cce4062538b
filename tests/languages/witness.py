"""A real page that notes all that it shows, says and writes to a file, and that opens whatever it can."""

import re
from html.parser import HTMLParser
from unittest.mock import MagicMock

from tests.languages.wording import CODE_TAGS, SPOKEN_ATTRIBUTES
from tests.page.features.archive.fakes import FakeGallery, FakeMaker
from tests.page.features.connection_check.fake_probes import FakeProbes
from tests.page.features.offline.fake_worker import FakeWorker
from tests.page.tab import Tab

_OPENING = re.compile(r"open(?!\(None)|show_panel\('\w|pair_as|export|make_poster")
_DEEPEST = 4


def texts_in(node):
    """What is written and what is read out."""
    tag, attributes, *children = node
    yield from (text for name, text in (attributes or {}).items() if text and name in SPOKEN_ATTRIBUTES)
    if tag not in CODE_TAGS:
        yield "".join(child for child in children if isinstance(child, str))
        yield from (text for child in children if isinstance(child, list) for text in texts_in(child))


def tree_of(html):
    open_elements = [["", {}]]

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            open_elements[-1].append(element := [tag, dict(attributes)])
            open_elements.extend([] if tag in ("input", "link", "meta") else [element])

        def handle_endtag(self, tag):
            open_elements.pop()

        def handle_data(self, text):
            open_elements[-1].append(text)

    Reader().feed(html)
    return open_elements[0]


class Maker(FakeMaker):
    def __init__(self, queue, shown):
        super().__init__(queue)
        self.shown, self.kinds = shown, set()

    def wrap(self, text, size, width):
        """All that an image has written on it is measured first."""
        self.shown.add(text)
        return super().wrap(text, size, width)

    def finish(self, name, media_type, on_done):
        stem, _, kind = name.rpartition(".")
        self.kinds.add(kind)
        self.shown.update([stem], texts_in(tree_of(self.text)) if kind in ("html", "svg") else [])
        super().finish(name, media_type, on_done)


class Witness(Tab):
    def __init__(self, evening, fragment="", **options):
        self.shown, self._opened = set(), set()
        self.gallery, self.maker, self.worker = (
            FakeGallery(evening.queue),
            Maker(evening.queue, self.shown),
            FakeWorker(),
        )
        modules = {"gallery": self.gallery, "exports": self.maker, "offline": self.worker}
        modules |= {"network": FakeProbes("host", "broker-down", "gathered"), "pairing": MagicMock()}
        super().__init__(evening, fragment, modules=modules, **options)

    def reload(self):
        super().reload()
        self.ink.stamp_outline = lambda name: "M0 0"

    def look_around(self, path=()):
        """Opens each dialog and panel that this screen leads to, however deep, if it has not yet."""
        for root, _, key, _ in self.events():
            place = self.screen if not path else _kind(path[-1][1]), _kind(key)
            if _OPENING.match(key) and place not in self._opened and len(path) < _DEEPEST:
                self._opened.add(place)
                self._follow((*path, (root, key)))
                self.look_around((*path, (root, key)))
        if not path:
            self._follow(())

    def try_the_keys(self):
        """Each key of the sketchpad says what it did."""
        self.tap("show_panel('stamps'")
        self.tap("add_stamp(")
        for key in (
            "ArrowLeft",
            *"+-rh][nd?",
            "Escape",
            *"zx1eflb",
            "Enter",
            "ArrowUp",
            "Enter",
            "Delete",
            *"pd",
        ):
            self.ink.on_key(key, "", "", True)
            self.settle()
        self.tap("undo(")
        self.tap("redo(")
        self.tap("clear(")

    def requests(self, action):
        return [(root, key) for root, _, key, _ in self.events() if key.startswith(f"send('{action}'")]

    def _follow(self, path):
        while self.dialog:
            self.tap("open(")
        if self.screen == "draw":
            self.call("closePanel")
        for root, key in path:
            self.act(root, key, "")

    def _render(self):
        has_rendered = super()._render()
        if has_rendered:
            senses = self.glue.senses
            self.shown.update(senses.announced, senses.spoken, [senses.title], self.ink.announced)
            self.shown.update(text for tree in self.rendered.values() for text in texts_in(tree))
        return has_rendered


def _kind(key):
    """One album or player is much like another."""
    return re.sub(r"'\w*\d\w*'|\d+", "", key)
