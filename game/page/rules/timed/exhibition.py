"""The reveal of single pictures. Each draws itself in a frame under the prompt, and a mystery is then unveiled."""

from typing import cast

from game.page.rules.timed.wall import prompt_line
from game.page.screens import audience, presenting
from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.screens.widgets.album import byline, page_content
from game.page.screens.widgets.album_score import badge
from game.page.screens.widgets.mascot import mascot
from game.page.ui.controls import actions, busy, button, note, screen, status, title
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _, ngettext, rich
from game.protocol.results import POINTS_PER_GUESS
from game.protocol.timed import PICTURE_PAGE, ExhibitionView, Unveiling
from game.protocol.views import AlbumView

# A picture that took minutes is worth watching for longer.
_MYSTERY_DRAWING_MS, _DRAWING_MS = 2_000, 4_500
_CHIEF_SUSPECTS = 4
_NAMED_GUESSERS = 8  # more are shown by their faces alone


def exhibition(model: Model) -> Element:
    game = cast("ExhibitionView", model.game)
    index = game["showing"]
    album = model.album(index)
    count = _("Picture {number} of {total}", number=index + 1, total=len(model.at_table()))
    who = model.opens(presenting.Presenters(model.settings["pace"] != "untimed"))
    tool = button(_("Who turns"), who, "icon:hand-tap", "stage-tool") if model.is_host else None
    heading = h("h1", {"tabindex": "-1", "aria-describedby": presenting.OPEN_PAGE_ID}, count)
    header = h("header", None, heading, tool)
    if album is None:
        return screen("reveal", model.turn, h("header", None, title(count)), busy(_("On its way…")))
    told = None if album["owner"] else game["unveiling"]
    is_mystery, caption = told is not None, _mystery(model, told) if told else _plaque(model, album)
    about = {
        "data-screen": "reveal",
        "data-page": "{}.{}".format(index, game["page"]),
        "key": "reveal" + model.turn,
        "class": "exhibition mystery" if is_mystery else "exhibition",
    }
    return h(
        "main",
        about,
        header,
        prompt_line(model, index),
        h("div", "easel", _framed(model, index, album, _MYSTERY_DRAWING_MS if is_mystery else _DRAWING_MS)),
        h(
            "div",
            {"class": "caption", "id": presenting.OPEN_PAGE_ID, "aria-live": "polite", "tabindex": "0"},
            caption,
        ),
        actions(status(_advice(model, game, album)), _controls(model, game, album)),
    )


def _framed(model: Model, index: int, album: AlbumView, drawing_ms: int) -> Element:
    if len(album["links"]) <= PICTURE_PAGE:
        return h("div", "frame", h("p", "passage", _("No picture was handed in.")))
    link = album["links"][PICTURE_PAGE]
    zoom = None if model.is_big_screen else model.over_page(link, index, PICTURE_PAGE)
    vote = audience.with_votes(model, index, album, lambda place: None)(PICTURE_PAGE)
    return h("div", "frame", page_content(model, album, PICTURE_PAGE, drawing_ms), zoom, vote)


def _plaque(model: Model, album: AlbumView) -> Element:
    artist = model.player(album["owner"])
    has_picture = len(album["links"]) > PICTURE_PAGE
    name = byline(model, album, PICTURE_PAGE) if has_picture else people.person(artist)
    return h(
        "div", "credit", mascot("point"), h("div", {"class": "plaque", "style": people.coil(artist)}, name)
    )


def _by_count(model: Model, suspects: dict[str, int]) -> list[str]:
    """The likeliest first. Numbered, because MicroPython's sort is not stable."""
    ranks = [(-suspects[p["id"]], n, p["id"]) for n, p in enumerate(model.players) if p["id"] in suspects]
    return [seat for _negated, _order, seat in sorted(ranks)]


def _mystery(model: Model, told: Unveiling) -> Node:
    if told["artist"]:
        return _unveiled(model, told)
    suspects, rows = told["suspects"], []
    in_order = _by_count(model, suspects)
    for number, seat in enumerate(in_order[:_CHIEF_SUSPECTS]):
        player, share = model.player(seat), 100 * suspects[seat] // suspects[in_order[0]]
        count = ngettext("{count} guess", "{count} guesses", suspects[seat])
        style = f"{people.coil(player)};--share:{share}%;--n:{number}"
        rows.append(
            h(
                "li",
                {"style": style},
                people.person(player),
                " ",
                badge("guess-count", count, str(suspects[seat])),
            )
        )
    more = len(in_order) - len(rows)
    others = note(ngettext("and {count} more suspect", "and {count} more suspects", more)) if more else None
    question = h("p", "verdict-line", h("span", "avatar", icon("question-mark")), _("Who drew this?"))
    odds = h("ol", "odds", rows) if rows else note(_("There are no guesses for this one."))
    return h("div", {"key": "veiled", "class": "suspense"}, question, odds, others)


def _unveiled(model: Model, told: Unveiling) -> Element:
    artist, guesses = model.player(told["artist"]), told["guesses"]
    wrong = [seat for seat in _by_count(model, told["suspects"]) if seat != artist["id"]]
    right = [artist["id"]] if artist["id"] in told["suspects"] else []
    groups = [_camp(model, told, seat, number) for number, seat in enumerate(right + wrong)]
    words = h("span", None, rich("It was {name}!", name=people.name(artist)))
    return h(
        "div",
        {"key": "unveiled", "class": "unveiled", "style": people.coil(artist)},
        h("p", "verdict-line", people.avatar(artist), words),
        note(_("Everyone was fooled!")) if wrong and not right else None,
        h("ul", "camps faces-only" if len(guesses) > _NAMED_GUESSERS else "camps", groups)
        if groups
        else None,
    )


def _camp(model: Model, told: Unveiling, suspect: str, number: int) -> Element:
    """Those who named one suspect."""
    is_right, is_crowd = suspect == told["artist"], len(told["guesses"]) > _NAMED_GUESSERS
    guessers = [player for player in model.players if told["guesses"].get(player["id"]) == suspect]
    gap = h("span", "hidden", " ")
    faces = [
        h("span", "person", people.avatar(p), h("span", "hidden" if is_crowd else "", people.name(p)), gap)
        for p in guessers
    ]
    if not is_right:
        words = rich(
            "{names} said {name}", names=faces, name=h("b", None, people.name(model.player(suspect)))
        )
    else:
        words = rich("{names} knew it!", names=faces)
    points = (
        h("strong", None, f" +{POINTS_PER_GUESS}") if is_right and model.settings["sparks"] == "on" else None
    )
    about = {"class": "right" if is_right else None, "style": f"--n:{min(number, 8)}"}
    return h("li", about, icon("check") if is_right else None, words, points)


def _advice(model: Model, game: ExhibitionView, album: AlbumView) -> Node:
    told = game["unveiling"]
    suspect = told["guesses"].get(model.seats[0]) if told and len(model.seats) == 1 else None
    if told and suspect == told["artist"]:
        return _("You got it!")
    if suspect:
        return rich("You said {name}.", name=people.name(model.player(suspect)))
    if "pick" in model.view["you"] and not model.is_host:
        return _("Vote for each picture that you love: the audience’s pick.")
    if not told and model.settings["sparks"] == "on" and game["showing"] == 0:
        return _("Sparks come at the end.")
    return presenting.who_presents(model, album)


def _controls(model: Model, game: ExhibitionView, album: AlbumView) -> Node:
    """There is no earlier page to turn back to."""
    too_soon = "" if game["may_continue"] else _("Give everyone a moment to look first.")
    controls = presenting.controls(model, album, too_soon, _("Unveil"))[-1:]
    if model.is_host and game["is_ending"] and not presenting.turns_pages(model, album):
        onward = model.sends("continue") | {"key": "onward"}
        controls.append(button(_("Continue"), onward, "icon:skip-forward", blocker=too_soon))
    return controls
