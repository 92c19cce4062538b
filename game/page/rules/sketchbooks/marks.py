"""One book's verdicts (B11), and the reason for each of its points (B9, B10)."""

from game.page.rules.sketchbooks.parts import game_of, quoted
from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.ui.controls import button
from game.page.ui.tree import Element, Node, h, icon
from game.protocol.sketchbooks import Marks, Point, Verdict
from game.protocol.views import AlbumView

_DECIDED = {"app": "", "owner": ", says the owner", "host": ", says the host"}


def marks_of(model: Model, album: int) -> Marks | None:
    return next((marks for marks in game_of(model)["marks"] if marks["album"] == album), None)


def verdicts(model: Model, marks: Marks, page: int | None = None) -> Node:
    """All of the book's, or those of one guess."""
    album = model.album(marks["album"])
    if album is None:
        return None
    rows = [_verdict(model, marks, album, v) for v in marks["verdicts"] if page in (None, v["page"])]
    return h("ul", {"class": "verdicts", "aria-label": "Verdicts"}, rows) if rows else None


def _overturn(model: Model, marks: Marks, verdict: Verdict) -> Node:
    game = game_of(model)
    is_open = game["phase"] in ("reveal", "scores") and marks["round"] == game["round"]
    if not (is_open and (model.is_host or (model.task and verdict["by"] != "host"))):
        return None
    ruling = [marks["album"], verdict["page"], verdict["against"], int(not verdict["match"])]
    return button("Overturn", model.sends("verdict", ruling, model.seat))


def _verdict(model: Model, marks: Marks, album: AlbumView, verdict: Verdict) -> Element:
    against, is_match = verdict["against"], verdict["match"]
    return h(
        "li",
        {"key": f"{verdict['page']}.{against}", "class": "ruling" + (" match" if is_match else "")},
        h("span", None, h("small", None, "Guess before " if against else "Prompt "), quoted(album, against)),
        h("span", None, h("small", None, " Guess "), quoted(album, verdict["page"])),
        h(
            "strong",
            {"role": "status"},
            icon("check") if is_match else icon("x"),
            ("A match" if is_match else "No match") + _DECIDED[verdict["by"]],
        ),
        _overturn(model, marks, verdict),
    )


def _reason(album: AlbumView, point: Point) -> Node:
    why, page = point["why"], point["page"]
    if why == "favourite":
        return "favourite sketch" if page % 2 else ["favourite guess, ", quoted(album, page)]
    if why == "guessed":
        return ["matched with ", quoted(album, page)]
    if why == "sketched":
        return ["sketch led to ", quoted(album, page + 1)]
    return "the last guess matches the prompt"


def reasons(model: Model, marks: Marks) -> Node:
    album = model.album(marks["album"])
    if album is None or not marks["points"]:
        return None
    rows = [
        h(
            "li",
            None,
            h("span", {"class": "point"}, "+1"),
            h("span", None, " ", h("b", None, people.name(model.player(p["seat"]))), ": ", _reason(album, p)),
        )
        for p in marks["points"]
    ]
    return h("ul", {"class": "reasons", "aria-label": "Points"}, rows)


def page_point(marks: Marks | None, page: int) -> Node:
    """The owner's point belongs to the whole book, so it shows on the prompt."""
    earned = [0 if p["why"] == "survived" else p["page"] for p in marks["points"]] if marks else []
    if marks is None or page not in earned:
        return None
    is_favourite = page in marks["favourites"]
    label = "Favourite, 1 point" if is_favourite else "1 point"
    return h(
        "span",
        {"class": "point", "role": "img", "aria-label": label},
        icon("heart") if is_favourite else None,
        "+1",
    )
