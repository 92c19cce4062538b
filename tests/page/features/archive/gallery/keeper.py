"""As much of a page as the gallery and the exports need, following a device of an evening in memory."""

import json
import re
from types import SimpleNamespace

from game.page.features.archive.exports.feature import Keepsakes
from game.page.features.archive.gallery.feature import Gallery
from game.page.features.archive.gallery.store import GalleryStore
from game.page.pictures.easel import Easel
from game.page.ui.markup import to_html
from tests.page.features.archive.gallery.fakes import FakePress, FakeStore
from tests.page.sketchpad.fake_ink import FakeInk


class Keeper:
    """Stands in for the App and its Platform."""

    def __init__(self, device=None, store=None, is_for_screen=False):
        self.device, self.store = device, store or FakeStore()
        self.platform = self
        self.said, self.stored = [], {}
        self.load, self.save = self.stored.get, self.stored.__setitem__
        self.load_for_tab = lambda _: None
        self.site = "http://localhost/"
        self.ms = self.ms_per_look = 0
        self._is_for_screen = is_for_screen
        self._ink = FakeInk()
        self._ink.stamp_outline = lambda name: "M0 0"
        self._open()

    def _open(self):
        self.dialog, self.session = "", None
        self._easel = Easel(self._ink)
        self.gallery, self.keep = Gallery(self), Keepsakes(self)
        self.features = {"gallery": self.gallery, "keep": self.keep}
        self.gallery.shelf = GalleryStore(self.store)
        self.press = self.keep.press = FakePress(self.store.queue)
        self.keep.local_time = self.store.local_time
        if self.device:
            client = self.device.client
            self.session = SimpleNamespace(
                client=client, is_for_screen=self._is_for_screen, code="7GQ2M4XD", hosting=None
            )
            self.session.drafts = SimpleNamespace(task=None)
            client.on_view = self.follow
            client.on_parcel = lambda _: self.follow()
            self.follow()

    def reload(self):
        self.device.close_tab()
        self.device.reload()
        self._open()

    def follow(self):
        for feature in self.features.values():
            feature.follow()
        self.settle()

    def tick(self, ms=2_000):
        self.ms += ms
        self.gallery.tick()
        self.settle()

    def settle(self):
        while self.store.queue:
            self.store.queue.popleft()()

    def do(self, event, value=""):
        name, action = event.split(".")
        getattr(self.features[name], "on_" + action)(value)
        self.settle()

    def take_turn(self, work=None):
        task, seat = self.device.task, self.device.seat
        work = self.device.take_turn(work)
        self.gallery.worked(seat, task, work)
        self.settle()
        return work

    def open_file(self, text):
        self.store.file = ("read", text)
        self.do("gallery.open")
        self.do("gallery.pick")

    def shown(self):
        """The open dialog, as HTML."""
        game = self.device and self.device.game
        model = SimpleNamespace(session=self.session, is_playing=bool(game and game["phase"] != "over"))
        return to_html(self.features[self.dialog.split(":")[0]].dialog(model))

    def browse(self):
        """Every album of every game that the gallery offers, as HTML."""
        self.do("gallery.open")
        pages = [self.shown()]
        for game_id in re.findall('data-do="gallery.show" data-value="([^"]+)"', pages[0]):
            self.do("gallery.open")
            self.do("gallery.show", game_id)
            for tab in re.findall('data-value="(gallery:(?:album:|scores)[^"]*)"', self.shown()):
                self.dialog = tab
                pages.append(self.shown())
        return "".join(pages)

    def games(self):
        return [
            json.loads(text) for key, text in sorted(self.store.records.items()) if key.startswith("game:")
        ]

    def pictures(self):
        return {text for key, text in self.store.records.items() if key.startswith("picture:")}

    def export(self, event, value=""):
        self.do(event, value)
        return self.press.downloads.pop()

    def now(self):
        self.ms += self.ms_per_look
        return self.ms

    def address(self):
        return self.site

    def ink(self):
        return self._ink

    def easel(self):
        return self._easel

    def say(self, text):
        self.said.append(text)

    def refresh(self):
        pass
