"""An owner turning the pages of their book, while every screen follows (B7)."""

from game.page.rules.sketchbooks.parts import continue_button, game_of, is_scored
from game.page.rules.sketchbooks.scores import overturning
from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.screens.widgets.album import album_heading, album_pages, page
from game.page.screens.widgets.album_score import page_score, points_and_verdicts, verdicts
from game.page.ui.controls import actions, busy, icon_button, note, screen
from game.page.ui.events import says
from game.page.ui.tree import Element, Node, h
from game.protocol.results import AlbumScore
from game.protocol.views import AlbumView

_SHORT_TEXT = 40


def reveal(model: Model) -> Element:
    game = game_of(model)
    index, place, score = game["showing"], game["page"], game["score"]
    album = model.album(index)
    is_at_the_back = album is not None and place == len(album["links"])
    body: Node = busy("On its way…")
    if album and is_at_the_back:
        body = _whole_book(model, album, score)
    elif album:
        on_page = [verdict for verdict in score["verdicts"] if verdict["page"] == place]
        body = [_open_book(model, album), verdicts(model, index, on_page, overturning(model))]
    return screen(
        "reveal",
        f"book{index}{album is None}{is_at_the_back}",
        h("div", {"class": "album-top"}, album_heading(model, index), _bookmark(model, album)),
        body,
        _controls(model, album, score) if album else None,
        style="albums" if is_at_the_back else "albums turning",
    )


def _bookmark(model: Model, album: AlbumView | None) -> Node:
    if album is None:
        return None
    game = game_of(model)
    dots = [h("i", {"class": "turned" if n <= game["page"] else None}) for n in range(len(album["links"]))]
    return note(
        f"Book {game['seats'].index(album['owner']) + 1} of {len(game['seats'])}",
        h("span", {"class": "dots", "aria-hidden": "true"}, dots),
    )


def _open_book(model: Model, album: AlbumView) -> Element:
    """The page before stays in sight, since the joke is in the difference."""
    game, owner = game_of(model), model.player(album["owner"])
    index, place = game["showing"], game["page"]
    before: Node = h("div", {"class": "book-cover"}, people.avatar(owner), people.name(owner))
    if place:
        before = page(model, index, place - 1)
    shape = "opened" if place == 0 else "on-sketch" if place % 2 else "on-guess"
    in_sight = album["links"][max(place - 1, 0) : place + 1]
    is_wordy = any(len(link["content"]) > _SHORT_TEXT for link in in_sight if link["kind"] == "text")
    return h(
        "div",
        {"class": "book-stage" + (" wordy" if is_wordy else "")},
        h(
            "div",
            {"class": "open-book " + shape, "style": people.coil(owner)},
            h("div", {"class": "leaf before", "key": place}, before),
            h("div", {"class": "binding"}),
            h("div", {"class": "leaf", "aria-live": "polite"}, page(model, index, place, arrives_ms=0)),
        ),
    )


def _whole_book(model: Model, album: AlbumView, score: AlbumScore) -> Node:
    index = game_of(model)["showing"]
    open_pages = model.task.get("links", []) if model.task else []

    def remark(place: int) -> Node:
        if place not in open_pages:
            return page_score(score, place)
        action = model.sends("favourite", place, model.seat)
        action["aria-pressed"] = "true" if place in score["favourites"] else "false"
        label = (
            f"Favourite {'sketch' if place % 2 else 'guess'}: {model.name(album['links'][place]['author'])}’s"
        )
        return icon_button(label, action, "icon:heart", "spark favourite")

    return [
        album_pages(model, index, remark),
        points_and_verdicts(model, index, score, overturning(model)) if is_scored(model) else None,
    ]


def _unpicked(model: Model, score: AlbumScore) -> str:
    picked = [place % 2 for place in score["favourites"]]
    offered = [place % 2 for place in model.task.get("links", [])] if model.task else []
    kinds = [kind for odd, kind in ((1, "sketch"), (0, "guess")) if odd in offered and odd not in picked]
    return f"Tap a heart for your favourite {' and '.join(kinds)}." if kinds else ""


def _controls(model: Model, album: AlbumView, score: AlbumScore) -> Element:
    game, owner = game_of(model), model.player(album["owner"])
    is_at_the_back = game["page"] == len(album["links"])
    unpicked = _unpicked(model, score)
    if not (model.is_host if game["host_shows"] else model.task):
        shower: Node = "The host" if game["host_shows"] else people.name(owner)
        is_picking = is_at_the_back and model.setting("scoring") == "friendly" and not game["host_shows"]
        doing = " is picking favourites." if is_picking else " is showing the book."
        skip = model.sends("skip", [owner["id"]])
        skip["key"] = "skip"  # so that it goes, and the focus moves on to Continue
        take_over = icon_button(f"Show the book for {owner['name']}", skip, "icon:skip-forward")
        return actions(
            h("p", {"class": "note following", "role": "status"}, unpicked or [shower, doing]),
            take_over if model.is_host else None,
        )
    advice: Node = unpicked
    if game["host_shows"] and game["page"] == 0:
        advice = ["You’re showing this one for ", people.name(owner), "."]
    elif game["page"] == 0:
        advice = [people.name(owner), ", show us your book!"]
    back = model.sends("back", seat=model.seat) if game["page"] else says("This is the first page.")
    return actions(
        h("p", {"class": "note", "role": "status"}, advice or None),
        icon_button("Previous page", back, "icon:arrow-left"),
        continue_button(model, model.seat, "" if game["host_shows"] else unpicked),
    )
