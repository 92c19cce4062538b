"""The buttons "Add a bot" and "Try it with bots". Nothing more is imported until a room has a bot."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from game.page.features.bots import roster
from game.page.features.feature import Feature
from game.page.session import passes
from game.page.ui.controls import busy
from game.protocol.text import tidy

if TYPE_CHECKING:
    from game.page.app import App
    from game.page.features.bots.bot_players import BotPlayers
    from game.page.screens.model import Model
    from game.page.session.session import Session
    from game.page.ui.tree import Node
    from game.protocol.messages import Answer

_SOLO_BOTS = 3
_SOLO_NAME = "Visitor"


class Bots(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._session: Session | None = None
        self._players: BotPlayers | None = None
        self._starts_itself = False

    def on_add(self, _: str) -> None:
        if players := self._gather():
            players.add()

    def on_solo(self, _: str) -> None:
        app = self.app
        if app.session:
            return  # the second half of a double tap
        if name := tidy(app.platform.typed_name()):
            app.joining.on_host(json.dumps({"name": name}))
        else:
            app.joining.host(app.joining.name or _SOLO_NAME)
        players = self._gather()
        if players and self._session:
            for _bot in range(_SOLO_BOTS):
                players.add()
            self._note_solo(self._session, True)

    def follow(self) -> None:
        session = self.app.session
        if session is self._session:
            return
        if self._players:
            self._players.end()
        self._session, self._players, self._starts_itself = session, None, False
        roster.drop_forgotten_rooms(self.app.platform)
        if session and roster.load(self.app.platform, session.code):
            players = self._gather()
            if players and session.room_pass.get("solo"):  # the page was reloaded while its game was starting
                players.expect_all()
                self._note_solo(session, True)

    def tick(self) -> None:
        if self._session is None:
            roster.drop_forgotten_rooms(self.app.platform)  # the home page is where rooms are forgotten
        elif self._players:
            self._players.tick()
            client = self._session.client
            if self._starts_itself and not self._players.is_arriving() and not client.pending:
                client.request("start", on_answer=self._started, turn="")

    def notice(self, model: Model) -> Node:
        return busy("Bots are joining. The game starts by itself.") if self._starts_itself else None

    def _started(self, answer: Answer) -> None:
        if self._session:
            self._note_solo(self._session, False)
        if answer["refusal"] not in ("", "late"):  # late if the host has started it already
            self.app.say("The game did not start. " + str(answer["value"]))

    def _note_solo(self, session: Session, is_starting: bool) -> None:
        self._starts_itself = session.room_pass["solo"] = is_starting
        passes.save_pass(self.app.platform, session.code, session.room_pass)
        if is_starting:
            session.client.request("set_standard")

    def _gather(self) -> BotPlayers | None:
        """None unless this page is the host's."""
        session = self._session
        if self._players is None and session and session.switchboard:
            from game.page.browser.bots import Errands
            from game.page.features.bots.bot_players import BotPlayers
            from game.page.features.bots.work_queue import WorkQueue

            queue = WorkQueue(self.app.platform.now, Errands().soon)
            self._players = BotPlayers(self.app, session, session.switchboard, queue)
        return self._players
