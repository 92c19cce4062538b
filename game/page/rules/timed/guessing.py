"""Who drew this? One tap on a face answers, and brings the next picture. No face moves from one to the next."""

from typing import cast

from game.page.rules.timed import wall
from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.screens.widgets.album import page_content
from game.page.ui.controls import busy, icon_button, screen, status, title
from game.page.ui.events import says
from game.page.ui.tree import Element, h, icon
from game.page.ui.words import _
from game.protocol.timed import NO_IDEA, PICTURE_PAGE
from game.protocol.views import PlayerView, Task

_FEW, _SOME = 6, 12  # faces


def _guesses(model: Model, task: Task) -> dict[str, str]:
    made = dict(task["guesses"])
    for album, suspect in cast("list[tuple[int, str | None]]", wall.on_their_way(model, "guess")):
        if suspect is None:
            made.pop(str(album), None)
        else:
            made[str(album)] = suspect
    return made


def guessing(model: Model) -> Element:
    task = model.task
    made, albums = (_guesses(model, task), task["links"]) if task else ({}, [])
    to_do = [album for album in albums if str(album) not in made]
    if not to_do:
        return wall.waiting(model)
    index, seat = to_do[0], model.seat
    place, album = albums.index(index), model.album(index)
    back = model.sends("guess", [albums[place - 1], None], seat) if place else says(_("This is the first."))
    count = _("{number} of {total}", number=place + 1, total=len(albums))
    header = h(
        "header",
        None,
        icon_button(_("Change the last guess"), back | {"key": "back"}, "icon:arrow-counter-clockwise"),
        title(_("Who drew this?")),
        status(count),
    )
    shown = busy(_("On its way…"))
    if album:
        zoom = model.over_page(album["links"][PICTURE_PAGE], index, PICTURE_PAGE)
        shown = h("div", {"class": "frame", "key": index}, page_content(model, album, PICTURE_PAGE), zoom)
    named = list(made.values())
    faces = [_face(model, index, p, p["id"] in named) for p in model.at_table() if p["id"] != seat]
    about = {"type": "button", "class": "suspect no-idea", "key": "no-idea"}
    unknown = h("span", "avatar", icon("question-mark")), h("span", "name", _("No idea"))
    faces.append(h("button", about | model.sends("guess", [index, NO_IDEA], seat), *unknown))
    size = "few" if len(faces) <= _FEW else "some" if len(faces) <= _SOME else "many"
    return screen(
        "guess",
        model.turn + seat,
        header,
        wall.prompt_line(model, index),
        h("div", {"class": "easel", "aria-live": "polite"}, shown),
        h("div", {"class": "suspects " + size, "role": "group", "aria-label": _("Who drew this?")}, faces),
    )


def _face(model: Model, index: int, player: PlayerView, is_named: bool) -> Element:
    """One who has been named for another picture fades, but can be named again."""
    about = {
        "type": "button",
        "key": player["id"],
        "class": "suspect named" if is_named else "suspect",
        "style": people.coil(player),
    }
    mark = [icon("check"), h("span", "hidden", " ", _("named already"))] if is_named else None
    guess = model.sends("guess", [index, player["id"]], model.seat)
    return h("button", about | guess, people.avatar(player), people.name(player), mark)
