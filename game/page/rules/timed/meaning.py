"""What the reveal adds when a meaning that survives scores: the open page's verdict, and who it earns points."""

from game.page.screens.model import Model
from game.page.screens.presenting import overturn_button, reveal_of
from game.page.screens.widgets import people
from game.page.screens.widgets.album_score import quoted
from game.page.screens.widgets.gist import open_verdict, verdict_words
from game.page.ui.tree import Node, h, icon
from game.page.ui.words import _, rich
from game.protocol.results import Verdict
from game.protocol.timed import POINTS_FOR_MEANING
from game.protocol.views import AlbumView


def verdict_stamp(model: Model, album: AlbumView) -> Node:
    game = reveal_of(model)
    verdict = open_verdict(game)
    if verdict is None:
        return None
    said = h(
        "div",
        {"role": "status"},
        h("strong", None, verdict_words(game, verdict)),
        h("span", "tag", _("says the host")) if verdict["by"] == "host" else None,
        h("p", "compared", _compared(album, verdict, game["is_ending"])),
        _earners(model, verdict),
    )
    return h(
        "div",
        {"key": game["page"], "class": "gist kept" if verdict["match"] else "gist"},
        icon("check") if verdict["match"] else icon("x"),
        said,
        overturn_button(model, game["showing"], verdict) if model.is_host else None,
    )


def _compared(album: AlbumView, verdict: Verdict, is_ending: bool) -> Node:
    """Whichever of the two texts is not on the stage."""
    if not is_ending:
        return rich("It was {words}", words=quoted(album, verdict["against"]))
    is_on_stage = verdict["page"] == len(album["links"]) - 1
    return None if is_on_stage else rich("The last words were {words}", words=quoted(album, verdict["page"]))


def _earners(model: Model, verdict: Verdict) -> Node:
    game = reveal_of(model)
    seats = [
        point["seat"]
        for point in game["meaning"]["points"]
        if point.get("for_album", False) == game["is_ending"]
        and verdict["against"] < point["page"] <= verdict["page"]
    ]
    names = people.names([player for player in model.players if player["id"] in seats])
    return h("p", None, h("span", "point", f"+{POINTS_FOR_MEANING}"), " ", names) if seats else None
