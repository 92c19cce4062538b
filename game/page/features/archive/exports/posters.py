"""One tap for a poster: fetches the evening's best pages, and gives them to the exports."""

from collections.abc import Callable

from game.page.features.archive.exports.feature import ON_ITS_WAY, OUTDATED, Exports
from game.page.features.archive.exports.poster_pages import PosterPages
from game.page.features.archive.saved.saved_game import new_link
from game.page.features.feature import Feature
from game.page.session.tab import Tab
from game.page.ui.words import _
from game.protocol.poster import BestPage
from game.protocol.views import AlbumView, LinkView

_PATIENCE_TICKS = 3


def _as_album(best: BestPage) -> AlbumView:
    links: list[LinkView] = [best["words"]] if best["words"] else []
    if "style" in best and not links:  # a figure's parts are known by their places
        links = [new_link("hidden", "", "")]
    return {
        "owner": best["page"]["author"],
        "style": best.get("style", "layers"),
        "links": links + best["under"] + [best["page"]],
    }


class Posters(Feature):
    def __init__(self, tab: Tab, exports: Exports, say: Callable[[str], None]) -> None:
        self._tab, self._exports, self._say = tab, exports, say
        self._coming: PosterPages | None = None
        self._albums: list[str] = []  # the keys of those on the table, when it was asked for
        self._ticks = 0

    def make_poster(self) -> None:
        from game.page.features.archive.exports.poster_pages import PosterPages

        self._ticks = 0
        if self._tab.session and not self._coming:
            client = self._tab.session.client
            self._albums = client.view["albums"]
            self._coming = PosterPages(client, self._came)

    def tick(self) -> None:
        session, coming = self._tab.session, self._coming
        if coming and session and session.client is coming.client:
            self._ticks += 1
            if self._ticks == _PATIENCE_TICKS:
                self._say(_("Fetching the evening’s best pages from the host…"))
            coming.tick()
        else:
            self._coming = None

    def _came(self, has_all: bool) -> None:
        coming, self._coming = self._coming, None
        if coming is None:
            return
        if not has_all:
            game = coming.client.view["game"]
            has_ended = game and game["phase"] in ("finale", "over")
            self._say(_(ON_ITS_WAY) if has_ended else _("The next game has begun. Make the poster after it."))
        elif any(old != new for old, new in zip(self._albums, coming.client.view["albums"])):
            self._say(_(OUTDATED))
        elif not coming.pages:
            self._say(_("There are no pages for a poster yet."))
        else:
            self._exports.export_poster([_as_album(page) for page in coming.pages], coming.pictures)
