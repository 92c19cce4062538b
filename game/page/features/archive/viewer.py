"""Shows saved games with this page's pictures, and in its rule sets' words."""

from collections.abc import Callable, Mapping

from game.page.features.archive.saved.saved_game import SavedGame
from game.page.features.archive.saved.saved_model import SavedModel
from game.page.pictures.easel import Easel, read_picture
from game.page.pictures.ink import Ink
from game.page.screens.rule_words import RuleWords


class Viewer:
    def __init__(
        self, ink: Callable[[], Ink], easel: Callable[[], Easel], words_for: Callable[[str], RuleWords]
    ) -> None:
        self.ink, self.easel, self.words_for = ink, easel, words_for

    def model(
        self,
        game: SavedGame,
        pictures: Mapping[str, str],
        open_zoom: Callable[[int, int], None] | None = None,
    ) -> SavedModel:
        from game.page.features.archive.saved.saved_model import SavedModel

        return SavedModel(game, pictures, self.easel(), self.words_for(game["rules"]), open_zoom)

    def is_picture(self, packed: str) -> bool:
        return bool(read_picture(self.ink(), packed))
