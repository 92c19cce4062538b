"""An owner turning the pages of their book, while every screen follows (B7)."""

from game.page.rules.sketchbooks.parts import continue_button, game_of, is_scored
from game.page.rules.sketchbooks.scores import overturning
from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.screens.widgets.album import album_heading, album_pages, page
from game.page.screens.widgets.album_score import page_score, points_and_verdicts, verdicts
from game.page.ui.controls import actions, busy, icon_button, note, screen, status
from game.page.ui.events import says
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import N_, _, rich
from game.protocol.results import AlbumScore
from game.protocol.views import AlbumView

_SHORT_TEXT = 40


def reveal(model: Model) -> Element:
    game = game_of(model)
    index, place, score = game["showing"], game["page"] or 0, game["score"]
    album = model.album(index)
    is_at_the_back = album is not None and place == len(album["links"])
    body: Node = busy(_("On its way…"))
    if album and is_at_the_back:
        body = _whole_book(model, album, score)
    elif album:
        on_page = [verdict for verdict in score["verdicts"] if verdict["page"] == place]
        body = [_open_book(model, album, index, place), verdicts(model, index, on_page, overturning(model))]
    return screen(
        "reveal",
        f"book{index}{album is None}{is_at_the_back}",
        h("div", "album-top", album_heading(model, index), _bookmark(model, album, place)),
        body,
        _controls(model, album, score) if album else None,
        style="albums" if is_at_the_back else "albums turning",
    )


def _bookmark(model: Model, album: AlbumView | None, place: int) -> Node:
    if album is None:
        return None
    seats = game_of(model)["seats"]
    dots = [h("i", {"class": "turned" if n <= place else None}) for n in range(len(album["links"]))]
    return note(
        _("Book {number} of {total}", number=seats.index(album["owner"]) + 1, total=len(seats)),
        h("span", {"class": "dots", "aria-hidden": "true"}, dots),
    )


def _open_book(model: Model, album: AlbumView, index: int, place: int) -> Element:
    """The page before stays in sight, since the joke is in the difference."""
    owner = model.player(album["owner"])
    before: Node = h("div", "book-cover", people.avatar(owner), people.name(owner))
    if place:
        before = page(model, index, place - 1)
    shape = "opened" if place == 0 else "on-sketch" if place % 2 else "on-guess"
    in_sight = album["links"][max(place - 1, 0) : place + 1]
    is_wordy = any(len(link["content"]) > _SHORT_TEXT for link in in_sight if link["kind"] == "text")
    left = h("div", {"class": "leaf before", "key": place}, before)
    right = h("div", {"class": "leaf", "aria-live": "polite"}, page(model, index, place, arrives_ms=0))
    cover = {"class": "open-book " + shape, "style": people.coil(owner)}
    book = h("div", cover, left, h("div", "binding"), right)
    return h("div", "book-stage wordy" if is_wordy else "book-stage", book)


def _whole_book(model: Model, album: AlbumView, score: AlbumScore) -> Node:
    index = game_of(model)["showing"]
    open_pages = model.task.get("links", []) if model.task else []

    def remark(place: int) -> Node:
        if place not in open_pages:
            return page_score(score, place)
        action = model.sends("favourite", place, model.seat)
        action["aria-pressed"] = "true" if place in score["favourites"] else "false"
        words = N_("Favourite sketch: {name}’s") if place % 2 else N_("Favourite guess: {name}’s")
        label = _(words, name=model.name(album["links"][place]["author"]))
        return icon_button(label, action, "icon:heart", "spark favourite")

    return [
        album_pages(model, index, remark),
        points_and_verdicts(model, index, score, overturning(model)) if is_scored(model) else None,
    ]


def _unpicked(model: Model, score: AlbumScore) -> str:
    picked = [place % 2 for place in score["favourites"]]
    offered = [place % 2 for place in model.task.get("links", [])] if model.task else []
    sketch, guess = (odd in offered and odd not in picked for odd in (1, 0))
    if sketch and guess:
        return _("Tap a heart for your favourite sketch and guess.")
    if sketch:
        return _("Tap a heart for your favourite sketch.")
    return _("Tap a heart for your favourite guess.") if guess else ""


def _following(model: Model, album: AlbumView) -> Node:
    game, name = game_of(model), people.name(model.player(album["owner"]))
    if game["host_shows"]:
        return _("The host is showing the book.")
    if game["page"] == len(album["links"]) and model.settings["scoring"] == "friendly":
        return rich("{name} is picking favourites.", name=name)
    return rich("{name} is showing the book.", name=name)


def _controls(model: Model, album: AlbumView, score: AlbumScore) -> Element:
    game, owner = game_of(model), model.player(album["owner"])
    unpicked = _unpicked(model, score)
    if not (model.is_host if game["host_shows"] else model.task):
        # Keyed so that it goes, and the focus moves on to Continue.
        skip = model.sends("skip", [owner["id"]]) | {"key": "skip"}
        take_over = icon_button(_("Show the book for {name}", name=owner["name"]), skip, "icon:skip-forward")
        following = status(unpicked or _following(model, album), "note following")
        return actions(following, take_over if model.is_host else None)
    advice: Node = unpicked
    if game["host_shows"] and game["page"] == 0:
        advice = rich("You’re showing this one for {name}.", name=people.name(owner))
    elif game["page"] == 0:
        advice = rich("{name}, show us your book!", name=people.name(owner))
    back = model.sends("back", seat=model.seat) if game["page"] else says(_("This is the first page."))
    return actions(
        status(advice or None),
        icon_button(_("Previous page"), back, "icon:arrow-left"),
        continue_button(model, model.seat, "" if game["host_shows"] else unpicked),
    )
