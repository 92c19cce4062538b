"""Reads the reveal aloud as its pages turn: who made each, and then, as it lands, what it says."""

from collections.abc import Callable
from typing import cast

from game.page.features.sound import exhibition_lines
from game.page.features.sound.beats import album_on_show
from game.page.features.sound.senses import Senses
from game.page.pictures.accounts import in_artists_words
from game.page.pictures.easel import Easel
from game.page.pictures.words import gist
from game.page.screens.widgets.album import accounts_of, layers_of
from game.page.screens.widgets.first_look import is_first_look
from game.page.screens.widgets.gist import open_verdict, verdict_words
from game.page.screens.widgets.said import language_of, typed_language
from game.page.session.room_model import RoomModel
from game.page.session.session import Session
from game.page.ui.words import N_, _, language_code, readable, rich
from game.protocol.reveal import RevealView, beat_ms
from game.protocol.views import AlbumView, LinkView

# A page that turns by itself has time for only this many phrases about a picture.
_GIST_PHRASES = 3
# On a briefer page, a name would leave no time for the words.
_NAMING_MS = 3_000


def _maker(model: RoomModel, album: AlbumView, page: int) -> str:
    link = album["links"][page]
    if link.get("common"):
        return _("Everyone started with:")
    if page == 0:
        return _("{name} started with:", name=model.name(album["owner"]))
    if link["automatic"]:
        return _("An automatic page:")
    name = model.name(link["author"])
    if link["kind"] == "picture" and is_first_look(album, page):
        return _("{name} drew this without looking.", name=name)
    return _("{name} wrote:", name=name) if link["kind"] == "text" else _("{name} drew this.", name=name)


class Reader:
    def __init__(self, senses: Senses, easel: Callable[[], Easel], now: Callable[[], int]) -> None:
        self._senses, self._easel, self._now = senses, easel, now
        self._open: tuple[str, int] | None = None  # an album's key, and its page
        self._lands_ms: int | None = None  # until the page has been read

    def stop(self) -> None:
        if self._open:
            self._senses.speak("")
        self._open = self._lands_ms = None

    def tick(self, session: Session | None, describes_pictures: bool) -> None:
        """A room that can see a picture needs no words for it."""
        album = album_on_show(session.client) if session else None
        if album is None:
            self.stop()
            return
        model = RoomModel(session)
        game = cast("RevealView", model.game)
        key, page, is_paced = (
            model.view["albums"][game["showing"]],
            game["page"] or 0,
            game.get("page_ms", 0) > 0,
        )
        if (key, page) != self._open:
            # Hiding a page gives its album a new key. A page that turned by itself lets the last one finish.
            if not (self._open and self._open[0] == key and is_paced):
                self.stop()
            self._open, self._lands_ms = (key, page), None
            self._begin(model, album, page, game.get("page_ms", 0))
            if game["is_ending"]:
                self._tell_verdict(game)
        elif self._lands_ms is not None and self._now() >= self._lands_ms:
            page = min(page, len(album["links"]) - 1)  # a single picture is on show at its ending
            link = album["links"][page]
            if link["kind"] == "picture":
                # Somebody in the room has asked, if it has an account.
                describes_pictures |= "account" in link
                words = self._picture(model, album, page, is_paced) if describes_pictures else ""
                if describes_pictures and not words:
                    return
                if words:
                    self._senses.speakNext(words)
            elif link["kind"] == "text":
                self._say(link)
            self._lands_ms = None
            self._tell_verdict(game)

    def _say(self, link: LinkView, line: str = "{words}") -> None:
        """Words that are in another language than the line around them get that language's voice."""
        words, language = readable(link["content"]), language_of(link["content"], typed_language(link))
        if language == language_code():
            self._senses.speakNext(_(line, words=words))
            return
        for part in rich(line, words=[words]):
            if not isinstance(part, str):
                self._senses.speakNext(words, language)
            elif part.strip():
                self._senses.speakNext(part.strip(), language_code())

    def _tell_verdict(self, game: RevealView) -> None:
        verdict = open_verdict(game)
        if verdict and not 0 < game["page_ms"] < _NAMING_MS:
            self._senses.speakNext(verdict_words(game, verdict))

    def _begin(self, model: RoomModel, album: AlbumView, page: int, page_ms: int) -> None:
        links, has_time = album["links"], not 0 < page_ms < _NAMING_MS
        if album["style"] == "single":
            if exhibition_lines.has_new_prompt(model, album):
                self._say(links[0])
            for line in exhibition_lines.lines(model, album):
                self._senses.speakNext(line)
            if exhibition_lines.opens_a_picture(model, album):
                self._lands_ms = self._now() + beat_ms(page_ms)
        elif page >= len(links):
            for link, line in (
                (links[0], N_("It began as: {words}")),
                (links[-1], N_("It ended as: {words}")),
            ):
                if has_time and link["kind"] == "text":
                    self._say(link, line)
        elif links[page]["kind"] != "hidden":
            self._lands_ms = self._now() + beat_ms(page_ms)
            if has_time:
                self._senses.speakNext(_maker(model, album, page))

    def _picture(self, model: RoomModel, album: AlbumView, page: int, is_brief: bool) -> str:
        """Empty while it is on its way, or its words are still being found."""
        layers = [model.packed(key) or "" for key in layers_of(album, page)]
        accounts = accounts_of(album, page)
        if accounts[-1] and is_brief:
            return in_artists_words(accounts[-1:])
        accounts = [] if is_brief else accounts
        words = self._easel().try_to_describe(*layers, accounts=accounts) if all(layers) else ""
        if not words:
            return ""
        return _("A picture: {words}", words=gist(words, _GIST_PHRASES) if is_brief else words)
