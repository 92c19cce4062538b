"""The buttons "Add a bot" and "Try it with bots". Nothing more is imported until a room has a bot."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from game.page import device
from game.page.bots import roster
from game.page.features import Feature
from game.page.widgets.controls import busy
from game.protocol.text import tidy

if TYPE_CHECKING:
    from game.page.app import App
    from game.page.bots.troupe import Troupe
    from game.page.model import Model
    from game.page.tree import Node
    from game.page.visit import Visit
    from game.protocol.messages import Answer

_SOLO_BOTS = 3
_SOLO_NAME = "Visitor"


class Bots(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._visit: Visit | None = None
        self._troupe: Troupe | None = None
        self._starts_itself = False

    def on_add(self, _: str) -> None:
        if troupe := self._gather():
            troupe.add()

    def on_solo(self, _: str) -> None:
        app = self.app
        if app.visit:
            return  # the second half of a double tap
        if name := tidy(app.platform.typed_name()):
            app.door.on_host(json.dumps({"name": name}))
        else:
            app.door.host(app.door.name or _SOLO_NAME)
        troupe = self._gather()
        if troupe and self._visit:
            for _bot in range(_SOLO_BOTS):
                troupe.add()
            self._note_solo(self._visit, True)

    def follow(self) -> None:
        visit = self.app.visit
        if visit is self._visit:
            return
        if self._troupe:
            self._troupe.end()
        self._visit, self._troupe, self._starts_itself = visit, None, False
        roster.drop_forgotten_rooms(self.app.platform)
        if visit and roster.load(self.app.platform, visit.code):
            troupe = self._gather()
            if troupe and visit.room_pass.get("solo"):  # the page was reloaded while its game was starting
                troupe.expect_all()
                self._note_solo(visit, True)

    def tick(self) -> None:
        if self._visit is None:
            roster.drop_forgotten_rooms(self.app.platform)  # the home page is where rooms are forgotten
        elif self._troupe:
            self._troupe.tick()
            client = self._visit.client
            if self._starts_itself and not self._troupe.is_arriving() and not client.pending:
                client.request("start", on_answer=self._started, turn="")

    def notice(self, model: Model) -> Node:
        return busy("Bots are joining. The game starts by itself.") if self._starts_itself else None

    def _started(self, answer: Answer) -> None:
        if self._visit:
            self._note_solo(self._visit, False)
        if answer["refusal"] not in ("", "late"):  # late if the host has started it already
            self.app.say("The game did not start. " + str(answer["value"]))

    def _note_solo(self, visit: Visit, is_starting: bool) -> None:
        self._starts_itself = visit.room_pass["solo"] = is_starting
        device.save_pass(self.app.platform, visit.code, visit.room_pass)
        if is_starting:
            visit.client.request("set_standard")

    def _gather(self) -> Troupe | None:
        """None unless this page is the host's."""
        visit = self._visit
        if self._troupe is None and visit and visit.switchboard:
            from game.page.bots.chores import Chores
            from game.page.bots.troupe import Troupe
            from game.page.browser.bots import Errands

            chores = Chores(self.app.platform.now, Errands().soon)
            self._troupe = Troupe(self.app, visit, visit.switchboard, chores)
        return self._troupe
