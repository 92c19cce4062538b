"""A saved game as the widgets for albums and results read it, so that it looks as it did live."""

from collections.abc import Callable, Mapping, Sequence
from typing import cast

from game.page.features.archive.saved.saved_game import Instead, OwnTurn, SavedGame, SavedPlayer, as_shown
from game.page.pictures.easel import Easel
from game.page.screens.rule_words import RuleWords
from game.page.screens.showing import zoom_button
from game.page.screens.widgets.album import accounts_of, layers_of, title_of
from game.page.screens.widgets.album_score import scored_album
from game.page.screens.widgets.browsing import round_labels
from game.page.session.room_model import stranger
from game.page.ui.controls import note
from game.page.ui.events import does
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import N_, _
from game.protocol.views import AlbumView, LinkView, PlayerView

LOST = N_("This picture is missing")
_GREY = 11  # a look
_FATES: dict[Instead | None, str] = {
    "draft": N_("This is the whole of it. The game used an earlier or shorter draft."),
    "automatic": N_("This did not make it into the game, which used an automatic page."),
    "nothing": N_("This did not make it into the game."),
    None: N_("This is kept by itself, as its album never arrived."),
}


def as_player(saved: SavedPlayer, game_id: str) -> PlayerView:
    player = stranger(saved["look"])
    player.update({"id": saved["id"], "name": saved["name"], "bot": saved["bot"]})
    if "avatar" in saved:
        # Under its game's name too, or a file could change how somebody looks in the room.
        player["avatar"] = game_id + "_" + saved["avatar"]
    return player


def avatar_key(player: PlayerView) -> str:
    """Among its game's pictures. Empty for one who drew none."""
    return player.get("avatar", "").split("_")[-1]


class SavedModel:
    def __init__(
        self,
        game: SavedGame,
        pictures: Mapping[str, str],
        easel: Easel,
        words: RuleWords,
        open_zoom: Callable[[int, int], None] | None = None,
    ) -> None:
        self.saved = as_shown(game)
        self.results, self.album_count = self.saved["results"], len(game["albums"])
        self.players = [as_player(player, game["id"]) for player in game["players"]]
        self.seats: list[str] = []
        self.pictures, self.easel = pictures, easel
        self._players = {player["id"]: player for player in self.players}
        self._words, self._open_zoom = words, open_zoom
        # What tells each album from its owner's others, if anything.
        self.labels = round_labels(self)
        if game["own_work"]:
            self.labels = {index: _("no. {number}", number=index + 1) for index in self.labels}

    def words(self) -> RuleWords:
        return self._words

    def player(self, player_id: str) -> PlayerView:
        return self._players.get(player_id) or stranger(_GREY)

    def album(self, index: int) -> AlbumView:
        return self.saved["albums"][index]

    def owner(self, index: int) -> PlayerView:
        return self.player(self.album(index)["owner"])

    def has_picture(self, link: LinkView) -> bool:
        return link["kind"] == "picture" and link["content"] in self.pictures

    def picture(self, keys: list[str], replay_ms: int = 0, accounts: Sequence[str] = ()) -> Node:
        if keys[-1] not in self.pictures:
            return h("p", "lost", _(LOST))
        return self._drawing(
            [key for key in keys if key in self.pictures], self.kept_accounts(keys, accounts)
        )

    def kept_accounts(self, keys: list[str], accounts: Sequence[str]) -> list[str]:
        """Of those layers that are not missing."""
        return [account for key, account in zip(keys, accounts) if key in self.pictures]

    def try_to_describe(self, album: AlbumView, place: int) -> str:
        """As the easel does."""
        keys = layers_of(album, place)
        layers = [self.pictures[key] for key in keys if key in self.pictures]
        return self.easel.try_to_describe(
            *layers, accounts=self.kept_accounts(keys, accounts_of(album, place))
        )

    def _drawing(self, keys: list[str], accounts: list[str]) -> Node:
        return self.easel.picture([self.pictures[key] for key in keys], 0, accounts)

    def over_page(self, link: LinkView, index: int, place: int) -> Node:
        if self._open_zoom and link["kind"] == "picture":
            return zoom_button(does(self._open_zoom, index, place), place)
        return None

    def title_message(self, index: int) -> str:
        """Not yet translated. It takes the owner's {name} and the album's {label}."""
        if self.saved["own_work"]:
            return N_("{name}’s own work, {label}")
        return self._words.labelled_title if self.labels[index] else title_of(self, self.album(index))

    def title(self, index: int, name: str = "") -> str:
        """`name` is the owner's, if it is not to be written plainly."""
        return _(self.title_message(index), name=name or self.owner(index)["name"], label=self.labels[index])


def saved_album(game: SavedModel, index: int) -> Element:
    """With its score, or for a player's own work with what became of it."""
    instead = cast("OwnTurn", game.album(index)).get("instead")
    fate = note(_(_FATES[instead])) if game.saved["own_work"] else None
    return h("", None, fate, scored_album(game, index))
