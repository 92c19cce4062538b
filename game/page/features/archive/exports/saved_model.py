"""A saved game, standing in for the `Model` that the album widgets read, so that it looks as it did live."""

from collections.abc import Callable, Mapping
from typing import Any, cast

from game.page.features.archive.exports.saved_game import SavedGame, as_shown
from game.page.pictures.easel import Easel
from game.page.screens.model import Model
from game.page.screens.showing import zoom_button
from game.page.screens.widgets.browsing import round_labels
from game.page.ui.tree import Node, h
from game.protocol.views import AlbumView, LinkView, PlayerView

LOST = "This picture is missing"


class SavedModel:
    is_host = False
    is_big_screen = False

    def __init__(self, game: SavedGame, pictures: Mapping[str, str], easel: Easel) -> None:
        self.saved = as_shown(game)
        self.album_count = len(game["albums"])
        self._rounds = round_labels(self.as_model())
        self.pictures = pictures
        self.easel = easel
        players = [_player(p["id"], p["name"], p["look"], p["bot"]) for p in game["players"]]
        self.view = {"players": players}
        self.players = players
        self._players = {player["id"]: player for player in players}

    def as_model(self) -> Model:
        return cast("Model", self)

    def player(self, player_id: str) -> PlayerView:
        return self._players.get(player_id) or _player("", "Someone", 11, False)

    def name(self, player_id: str) -> str:
        return self.player(player_id)["name"]

    def album(self, index: int) -> AlbumView:
        return self.saved["albums"][index]

    def picture(self, keys: list[str], *_: int) -> Node:
        if keys[-1] not in self.pictures:
            return h("p", {"class": "lost"}, LOST)
        return self._drawing([key for key in keys if key in self.pictures])

    def over_page(self, link: LinkView, index: int, place: int) -> Node:
        return (
            zoom_button({"data-value": f"zoom:{index}:{place}"}, place) if link["kind"] == "picture" else None
        )

    def _drawing(self, keys: list[str]) -> Node:
        return self.easel.picture([self.pictures[key] for key in keys])

    def label(self, index: int) -> str:
        """What tells an album from its owner's others, if anything."""
        return f"no. {index + 1}" if self.saved["own_work"] else self._rounds[index]

    def title_after_name(self, index: int) -> str:
        label = self.label(index)
        noun = "own work" if self.saved["own_work"] else self.saved["noun"]
        return "’s " + noun + (", " + label if label else "")

    def title(self, index: int) -> str:
        return self.name(self.album(index)["owner"]) + self.title_after_name(index)


def with_zoom(node: Any, replacement: Callable[[dict[str, object], int, int], Node]) -> Node:
    """The tree with each page's Enlarge button, which leads to the live game, replaced.

    `replacement` gets the button's attributes, and the numbers of the album and the link.
    """
    if not isinstance(node, tuple):
        return cast("Node", node)
    target = node[1].get("data-value", "") if node[1] else ""
    if target.startswith("zoom:"):
        _, index, place = target.split(":")
        return replacement(node[1], int(index), int(place))
    return (node[0], node[1]) + tuple([with_zoom(child, replacement) for child in node[2:]])


def _player(player_id: str, name: str, look: int, is_bot: bool) -> PlayerView:
    return {
        "id": player_id,
        "name": name,
        "look": look,
        "role": "player",
        "host": False,
        "bot": is_bot,
        "away": False,
    }
