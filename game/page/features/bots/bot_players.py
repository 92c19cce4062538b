"""All the bots of one room: brings them in, keeps them going, and lets the removed ones go."""

from collections.abc import Callable

from game.page.features.bots import roster
from game.page.features.bots.bot import Bot, Commons
from game.page.features.bots.dice import Dice
from game.page.features.bots.work_queue import Errands, PacedChannel, WorkQueue
from game.page.net.client import Client
from game.page.net.connection import Connection
from game.page.pictures.easel import Easel
from game.page.session import passes
from game.page.session.device import Device, Switchboard
from game.page.session.refusals import is_about_name, refusal_words
from game.page.session.room_model import languages_in_use
from game.page.session.session import Session
from game.page.ui.languages import NOT_LOADED, Language
from game.page.ui.words import N_, _
from game.protocol.languages import ENGLISH
from game.protocol.messages import Answer

_NAMES = """Doodlebot Smudge Scribbles Inky Daub Squiggle Sprocket Crayon Dotty Widget Gizmo Splodge Stencil
    Pixel Rivet Nib Chalky Easel Bleep Clank Dabble Sketchy Cog Tinker Swatch Pastel Whirr Bolt Gouache Servo
    Blotter Fresco Gadget Ochre Piston Quill Ratchet Sepia Spanner Speckle Stipple Tangle Toggle Twiddle Umber
    Wobble Zigzag Dynamo"""
_NO_ROOM = N_("There is no seat left for another bot.")
# Each before those that import it, so that no one import takes long.
_MODULES = """protocol.stamps languages.en.word_forms page.pictures.colours page.pictures.stamp_names
    page.features.bots.looks languages.en.nouns page.features.bots.lexicon page.features.bots.drawing
    page.features.bots.seeing page.features.bots.writing page.features.bots.bot"""


class BotPlayers:
    def __init__(
        self,
        device: Device,
        session: Session,
        switchboard: Switchboard,
        errands: Errands,
        easel: Callable[[], Easel],
        say: Callable[[str], None],
    ) -> None:
        self._device, self._session, self._switchboard = device, session, switchboard
        self._easel, self._say = easel, say
        self._queue = WorkQueue(device.now, errands)
        self._tokens = roster.load(device, session.code)
        self._newcomers: dict[str, str] = {}  # by token, the name asked for, if any, until they are seated
        self._bots: dict[str, Bot] = {}
        self._commons: Commons | None = None  # once the bots know their words
        self._is_ticking = False
        self._language = ENGLISH
        for module in _MODULES.split():
            self._prepare("game." + module)
        self._queue.add(self._learn)

    def add(self) -> None:
        token = passes.new_token(self._device)
        self._newcomers[token] = ""
        self._keep(self._tokens + [token])

    def expect_all(self) -> None:
        """Those without a seat have not had one yet, rather than been removed."""
        self._newcomers = dict.fromkeys(self._tokens, "")

    def is_arriving(self) -> bool:
        return bool(self._newcomers)

    def tick(self) -> None:
        """Bots come in after the host, who keeps the first seat."""
        session = self._session
        if self._commons and not self._is_ticking and session.client.is_greeted and not session.entry:
            self._is_ticking = True
            self._follow_language(self._commons)
            for token in self._tokens:
                self._queue.add(self._ticker(token, self._commons))
            self._queue.add(self._ticked)

    def end(self) -> None:
        self._queue.clear()
        for bot in self._bots.values():
            bot.client.connection.end()

    def _follow_language(self, commons: Commons) -> None:
        code, files = languages_in_use(self._session.client.view["room"])[0], self._device.language_files

        def loaded(succeeded: bool) -> None:
            from game.page.features.bots.captioning import Captions

            if code == self._language:
                commons.captions = Captions(Language(files, code)) if succeeded else None
                commons.awaits_language = False
                if not succeeded:  # they go on in English, or the game would wait for them
                    self._say(_(NOT_LOADED))

        if code != self._language:
            self._language, commons.captions, commons.awaits_language = code, None, code != ENGLISH
            if code != ENGLISH:
                files.load(code, True, loaded)

    def _prepare(self, module: str) -> None:
        self._queue.add(lambda: __import__(module))

    def _learn(self) -> None:
        from game.page.features.bots import bot, lexicon

        if lexicon.learn_more():
            self._queue.add(self._learn)
        else:
            self._commons = bot.Commons()

    def _ticked(self) -> None:
        self._is_ticking = False

    def _ticker(self, token: str, commons: Commons) -> Callable[[], None]:
        def tick() -> None:
            if token in self._bots:
                self._tick(token, self._bots[token])
            elif token in self._tokens:
                self._bots[token] = self._wake(token, commons)

        return tick

    def _wake(self, token: str, commons: Commons) -> Bot:
        from game.page.features.bots import bot

        now = self._device.now
        connection = Connection([], now)
        client = Client(connection, token, now, is_bot=True)
        connection.adopt(PacedChannel(self._switchboard.connect(), self._queue))
        dice = Dice(int(self._device.random_bytes(8).hex(), 16))
        return bot.Bot(client, self._easel(), dice, now, commons)

    def _tick(self, token: str, bot: Bot) -> None:
        client = bot.client
        client.tick()
        standing = client.view["you"]["standing"]
        if client.closed or (standing == "outside" and token not in self._newcomers):
            self._dismiss(token)
            if client.closed == "full":
                self._say(_(_NO_ROOM))
        elif standing == "inside":
            if not client.pending:
                self._newcomers.pop(token, None)
            bot.tick()
        elif standing == "outside" and not client.pending:
            self._newcomers[token] = name = self._free_name()
            client.request("join", name, on_answer=lambda answer: self._answered(token, answer))

    def _draw_face(self, client: Client) -> None:
        """No two in a room have the same look, and another room's bots have other faces."""
        from game.page.features.bots.faces import face

        if client.view["room"]["settings"].get("venue") == "classroom":
            return  # it takes no new avatars
        for player in client.view["players"]:
            if player["id"] in client.view["you"]["seats"]:
                marks = face(player["look"] + sum(self._session.code.encode()))
                client.request("avatar", self._easel().pack(marks), player["id"])

    def _free_name(self) -> str:
        taken = [player["name"].lower() for player in self._session.client.view["players"]]
        taken += [name.lower() for name in self._newcomers.values()]
        free = [name for name in _NAMES.split() if name.lower() not in taken]
        dice = Dice(int(self._device.random_bytes(2).hex(), 16))
        return dice.pick(free) if free else f"Bot {dice.between(1, 999)}"

    def _answered(self, token: str, answer: Answer) -> None:
        if is_about_name(answer["refusal"]):
            return  # somebody has just taken it, so the next tick tries another
        del self._newcomers[token]
        if answer["refusal"]:
            self._dismiss(token)
            self._say(_(_NO_ROOM) if answer["refusal"] == "full" else refusal_words(answer))
        else:
            self._draw_face(self._bots[token].client)

    def _dismiss(self, token: str) -> None:
        self._bots.pop(token).client.connection.end()
        self._newcomers.pop(token, None)
        self._keep([other for other in self._tokens if other != token])

    def _keep(self, tokens: list[str]) -> None:
        self._tokens = tokens
        roster.save(self._device, self._session.code, tokens)
