"""The real page, with the browser's side of the gallery and the exports in memory."""

import json
import re
from unittest.mock import patch

from game.page.ui.markup import to_html
from game.page.ui.notices import Notices
from tests.evening import Evening
from tests.page.features.archive.fakes import FakeGallery, FakeMaker
from tests.page.tab import INVITE, Tab

ROOM = "room:" + INVITE[1:]


def _tuples(node):
    return (node[0], node[1], *map(_tuples, node[2:])) if isinstance(node, list) else node


class ArchiveTab(Tab):
    """At the home page, or in the place of one of an evening's devices, which then plays through this page."""

    def __init__(self, device=None, beside=None, is_for_screen=False, loads=True):
        """`beside` is another tab of the same browser."""
        evening = (device or beside).evening if device or beside else Evening(1)
        fragment, storage = "", {}
        if device:
            device.close_tab()
            fragment = INVITE + "&tv" * is_for_screen
            storage[ROOM] = {"token": device.token, "broker_key": "", "inside": True, "network": None}
            storage[ROOM].update(hosts=device is evening.host, screen=is_for_screen)
        self._open(
            evening, fragment, storage, beside.store if beside else FakeGallery(evening.queue), device, loads
        )

    @classmethod
    def reopened(cls, evening, fragment, storage, records):
        """In a browser that has this in its local storage and its gallery."""
        tab, store = cls.__new__(cls), FakeGallery(evening.queue)
        store.records.update(records)
        tab._open(evening, fragment, storage, store)
        return tab

    def _open(self, evening, fragment, storage, store, device=None, loads=True):
        self.device, self.said, self.store, self.maker = device, [], store, FakeMaker(evening.queue)
        self.ms = self.ms_per_look = 0
        modules = {"gallery": store if loads else None, "exports": self.maker}
        super().__init__(evening, fragment, storage, modules=modules, address="http://localhost/")

    def reload(self):
        said = self.said

        class Recorded(Notices):
            def say(self, text):
                said.extend([text] if text else [])
                super().say(text)

        with (
            patch("game.page.app.Notices", Recorded),
            patch("game.page.play.local_time", self.store.local_time),
        ):
            super().reload()
        self.glue.now = self._now
        app = self.glue.page.tick.__self__
        self.session, self._play = app._tab.session, app._play
        if self.device:
            self.device.client = self.session.client

    def _now(self):
        self.ms += self.ms_per_look
        return self.evening.now + self.ms

    def move_to(self, address):
        self._address = address

    def look(self):
        """Long enough for the open gallery to look at the store again."""
        self.evening.wait(2)
        self.settle()

    def worked(self, task, work):
        """As if it had been made on this page."""
        self.session.drafts.on_handed_in(self.device.seat, task, work)
        self.settle()

    def take_turn(self, work=None):
        task = self.device.task
        work = self.device.take_turn(work)
        self.worked(task, work)
        return work

    def begin(self, label):
        """Presses a button, and leaves what follows to `step`."""
        root, _, key, _ = next(event for event in self.events() if event[1] == label)
        self.glue.page.act(root, key, "")

    def step(self):
        self.evening.queue.popleft()()
        self.tick()

    def shown(self):
        """The dialog that was last rendered, as HTML."""
        self._render()
        return to_html(_tuples(self.rendered["page"][3]))

    @property
    def heading(self):
        return "".join(re.findall('id="dialog-title">([^<]*)', self.shown()))

    def cards(self):
        """The ids of the games that the list offers."""
        return [key.split("'")[1] for _, _, key, _ in self.events() if key.startswith("open_game(")]

    def open_gallery(self):
        self._play.open_gallery()
        self.settle()

    def open_game(self, game_id):
        self.open_gallery()
        self.tap(f"open_game('{game_id}'")

    def open_file(self, text):
        self.store.file = ("read", text)
        self.open_gallery()
        self.press("Open a saved game")

    def browse(self):
        """Every album of every game that the gallery offers, as HTML."""
        self.open_gallery()
        pages = [self.shown()]
        for game_id in self.cards():
            self.open_game(game_id)
            for root, _, key, _ in [event for event in self.events() if "tab" in event[3]["class"].split()]:
                self.act(root, key, "")
                pages.append(self.shown())
        return "".join(pages)

    def games(self):
        records = sorted(self.store.records.items())
        return [json.loads(text) for key, text in records if key.startswith("game:")]

    def pictures(self):
        return {text for key, text in self.store.records.items() if key.startswith("picture:")}

    def start_export(self, *what):
        """From the game on the table."""
        self._enter()
        self._play.export(*what)

    def export(self, *what):
        self.start_export(*what)
        return self._download()

    def save(self, label):
        """From the game that is open in the gallery."""
        self.press(label)
        return self._download()

    def _download(self):
        self.settle()
        if "keep" in self.shown().split(">")[0]:
            self.press("Close")
        return self.maker.downloads.pop()
