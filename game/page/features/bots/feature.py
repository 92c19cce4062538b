"""The buttons "Add a bot" and "Try it with bots". Nothing more is imported until a room has a bot."""

from collections.abc import Callable

from game.page.features.bots import roster
from game.page.features.bots.bot_players import BotPlayers
from game.page.features.bots.work_queue import Errands
from game.page.features.feature import Feature
from game.page.pictures.easel import Easel
from game.page.session.device import Device
from game.page.session.joining import Joining
from game.page.session.refusals import refusal_words
from game.page.session.session import Session
from game.page.session.tab import Tab
from game.page.ui.controls import busy
from game.page.ui.tree import Node
from game.page.ui.words import _, sentences
from game.protocol.messages import Answer
from game.protocol.text import tidy

_SOLO_BOTS = 3


class Bots(Feature):
    def __init__(
        self,
        tab: Tab,
        device: Device,
        joining: Joining,
        new_errands: Callable[[], Errands],
        easel: Callable[[], Easel],
        say: Callable[[str], None],
    ) -> None:
        self._tab, self._device, self._joining = tab, device, joining
        self._new_errands, self._easel, self._say = new_errands, easel, say
        self._session: Session | None = None
        self._players: BotPlayers | None = None
        self._starts_itself = False

    def add_bot(self) -> None:
        if players := self._gather():
            players.add()

    def try_with_bots(self) -> None:
        if self._tab.session:
            return  # the second half of a double tap
        if name := tidy(self._device.typed_name()):
            self._joining.submit_host({"name": name})
        else:
            self._joining.host(self._joining.name or _("Visitor"))
        players = self._gather()
        if players and self._session:
            for _bot in range(_SOLO_BOTS):
                players.add()
            self._note_solo(self._session, True)

    def follow(self) -> None:
        session = self._tab.session
        if session is self._session:
            return
        if self._players:
            self._players.end()
        self._session, self._players, self._starts_itself = session, None, False
        roster.drop_forgotten_rooms(self._device)
        if session and roster.load(self._device, session.code):
            players = self._gather()
            if players and session.room_pass.get("solo"):  # the page was reloaded while its game was starting
                players.expect_all()
                self._note_solo(session, True)

    def tick(self) -> None:
        if self._session is None:
            roster.drop_forgotten_rooms(self._device)  # the home page is where rooms are forgotten
        elif self._players:
            self._players.tick()
            client = self._session.client
            if self._starts_itself and not self._players.is_arriving() and not client.pending:
                client.request("start", on_answer=self._started, turn="")

    def notice(self) -> Node:
        return busy(_("Bots are joining. The game starts by itself.")) if self._starts_itself else None

    def _started(self, answer: Answer) -> None:
        if self._session:
            self._note_solo(self._session, False)
        if answer["refusal"] not in ("", "late"):  # late if the host has started it already
            self._say(sentences(_("The game did not start."), refusal_words(answer)))

    def _note_solo(self, session: Session, is_starting: bool) -> None:
        self._starts_itself = session.room_pass["solo"] = is_starting
        session.save_pass()
        if is_starting:
            session.client.request("set_standard")

    def _gather(self) -> BotPlayers | None:
        """None unless this page is the host's."""
        session = self._session
        if self._players is None and session and session.switchboard:
            from game.page.features.bots import bot_players

            self._players = bot_players.BotPlayers(
                self._device, session, session.switchboard, self._new_errands(), self._easel, self._say
            )
        return self._players
