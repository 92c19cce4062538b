"""How one album scored: its Sparks and favourites, its verdicts (B11), and the reason for each point (B9, B10)."""

from collections.abc import Callable
from typing import TypeAlias

from game.page.screens.rule_words import spelt_out
from game.page.screens.showing import Showing
from game.page.screens.widgets import people
from game.page.screens.widgets.album import album_pages
from game.page.screens.widgets.exhibits import recognition
from game.page.screens.widgets.said import said_on
from game.page.ui.controls import note
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import N_, _, ngettext, rich
from game.protocol.audience import AUDIENCE_AWARD
from game.protocol.results import AlbumScore, Judge, Point, Recognition, Tally, Verdict
from game.protocol.timed import POINTS_FOR_MEANING
from game.protocol.views import AlbumView

# The control that changes a verdict on the album with this number, if the player may.
Overturn: TypeAlias = Callable[[int, Verdict], Node]

_RULINGS: dict[Judge, tuple[str, str]] = {
    "app": (N_("No match"), N_("A match")),
    "owner": (N_("No match, says the owner"), N_("A match, says the owner")),
    "host": (N_("No match, says the host"), N_("A match, says the host")),
}


def score_of(game: Showing, index: int) -> AlbumScore:
    scores = game.results["albums"] if game.results else []
    return scores[index] if index < len(scores) else {}


def sparks_of(score: AlbumScore, place: int | None) -> int:
    """Those of one page, or with None of the whole album."""
    if "tally" not in score:
        return 0
    return sum(score["tally"]["sparks"]) if place is None else score["tally"]["sparks"][place]


def scored_album(game: Showing, index: int) -> Node:
    score = score_of(game, index)
    summary: Node = None
    if "tally" in score:
        summary = note(_votes(score["tally"]))
    elif "recognition" in score:
        summary = note(recognition(game, score["recognition"]))
    elif score.get("void"):
        summary = note(_(game.words().restarted))
    if "points" in score:
        summary = [summary, points_and_verdicts(game, index, score)]
    return [
        album_pages(game, index, lambda place: [page_score(score, place), vote_count(score, place)]),
        summary,
    ]


def points_of(score: AlbumScore, place: int) -> int:
    """A point for the album as a whole shows on its prompt."""
    points = score.get("points", ())
    return sum(p.get("worth", 1) for p in points if place == (0 if p.get("for_album") else p["page"]))


def page_score(score: AlbumScore, place: int) -> Node:
    is_favourite = place in score.get("favourites", ())
    heart = icon("heart") if is_favourite else None
    points = points_of(score, place)
    if points >= POINTS_FOR_MEANING:
        label = ngettext("{count} point", "{count} points", points)
        return [badge("point", label, f"+{points}"), spark_count(sparks_of(score, place))]
    if points:
        return badge("point", _("Favourite, 1 point") if is_favourite else _("1 point"), heart, "+1")
    return badge("spark-count", _("A favourite"), heart) if heart else spark_count(sparks_of(score, place))


def spark_count(count: int) -> Node:
    return badge("spark-count", _sparks(count), icon("sparkle"), str(count)) if count else None


def votes_of(score: AlbumScore, place: int) -> int:
    """The audience's."""
    return score["picks"][place] if "picks" in score else 0


def vote_count(score: AlbumScore, place: int) -> Node:
    count = votes_of(score, place)
    label = ngettext("{count} audience vote", "{count} audience votes", count)
    return badge("spark-count votes", label, icon("megaphone"), str(count)) if count else None


def award_count(score: AlbumScore, place: int | None, code: str) -> Node:
    """What won that award."""
    is_voted = code == AUDIENCE_AWARD and place is not None
    if "recognition" in score and not is_voted:
        return guess_count(score["recognition"], code)
    return vote_count(score, place or 0) if is_voted else spark_count(sparks_of(score, place))


def guess_count(told: Recognition, code: str) -> Element:
    right, fooled = len(told["by"]), told["fooled"]
    if code == "best_disguise":
        return h("span", "spark-count", ngettext("{count} fooled", "{count} fooled", fooled))
    return h("span", "spark-count", ngettext("{count} knew", "{count} knew", right))


def badge(style: str, label: str, *content: Node) -> Element:
    return h("span", {"class": style, "role": "img", "aria-label": label}, *content)


def _sparks(count: int) -> str:
    return ngettext("{count} Spark", "{count} Sparks", count)


def _votes(tally: Tally) -> str:
    sparks, passes, missed = sum(tally["sparks"]), tally["passes"], tally["missed"]
    if not (sparks or passes or missed):
        return _("This album never came to a vote.")
    counts = (
        _sparks(sparks),
        ngettext("{count} pass", "{count} passes", passes),
        ngettext("{count} missed", "{count} missed", missed),
    )
    return " · ".join(counts)


def quoted(album: AlbumView, place: int) -> Node:
    link = album["links"][place]
    return h("span", None, rich("“{text}”", text=said_on(link))) if link["kind"] == "text" else _("(hidden)")


def points_and_verdicts(
    game: Showing, index: int, score: AlbumScore, overturn: Overturn | None = None
) -> Node:
    rulings = verdicts(game, index, score.get("verdicts", []), overturn)
    return h("div", "book-marks", reasons(game, index, score), rulings)


def reasons(game: Showing, index: int, score: AlbumScore) -> Node:
    album = game.album(index)
    rows = [_reason(game, album, point) for point in score.get("points", ())] if album else []
    return h("ul", {"class": "reasons", "aria-label": _("Points")}, rows) if rows else None


def _reason(game: Showing, album: AlbumView, point: Point) -> Element:
    sentence = rich(
        game.words().reasons.get(point["why"], N_("{name}: {code}")),
        name=h("b", None, people.name(game.player(point["seat"]))),
        words=quoted(album, point["page"]),
        next_words=quoted(album, min(point["page"] + 1, len(album["links"]) - 1)),
        code=spelt_out(point["why"]),
    )
    return h("li", None, h("span", "point", "+" + str(point.get("worth", 1))), h("span", None, " ", sentence))


def verdicts(game: Showing, index: int, shown: list[Verdict], overturn: Overturn | None) -> Node:
    album = game.album(index)
    rows = (
        [_verdict(game, album, v, overturn(index, v) if overturn else None) for v in shown] if album else []
    )
    return h("ul", {"class": "verdicts", "aria-label": _("Verdicts")}, rows) if rows else None


def _verdict(game: Showing, album: AlbumView, verdict: Verdict, control: Node) -> Element:
    against, is_match = verdict["against"], verdict["match"]
    earlier = _(game.words().earlier_words) if against else _("Prompt")
    symbol = icon("check") if is_match else icon("x")
    return h(
        "li",
        {"key": f"{verdict['page']}.{against}", "class": "ruling match" if is_match else "ruling"},
        h("span", None, h("small", None, earlier, " "), quoted(album, against)),
        h(
            "span",
            None,
            h("small", None, " ", _(game.words().later_words), " "),
            quoted(album, verdict["page"]),
        ),
        h("strong", {"role": "status"}, symbol, _(_RULINGS[verdict["by"]][int(is_match)])),
        control,
    )
