"""The timed game's name, its awards (T11), and its reasons for points."""

from game.page.screens.rule_words import RuleWords
from game.page.ui.words import N_


class _AlbumWords(RuleWords):
    earlier_words = N_("Words before")
    later_words = N_("Became")


WORDS: RuleWords = _AlbumWords(
    N_("Borrowed Strokes"),
    awards={
        "best_drawing": (N_("Favourite Drawing"), "icon:palette"),
        "best_writing": (N_("Best Written Turn"), "icon:feather"),
        "best_chain": (N_("Chain of the Game"), "icon:link"),
        "best_in_show": (N_("Best in Show"), "icon:frame-corners"),
        "open_book": (N_("Open Book"), "icon:fingerprint"),
        "best_disguise": (N_("Best Disguise"), "icon:detective"),
    },
    reasons={
        "drew_the_gist": N_("{name}: the picture carried the gist"),
        "wrote_the_gist": N_("{name}: got the gist with {words}"),
        "survived": N_("{name}: the album ended as it began"),
    },
)
