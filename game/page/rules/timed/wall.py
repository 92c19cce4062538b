"""Every picture of an exhibition side by side: to give Sparks to, or to look at while others guess or judge."""

from collections.abc import Callable
from typing import cast

from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.screens.widgets.album import byline, page_content
from game.page.screens.widgets.album_score import badge
from game.page.screens.widgets.exhibits import prompt_of
from game.page.ui.controls import actions, button, screen, status, title
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _, ngettext
from game.protocol.messages import ActionName
from game.protocol.timed import NO_SPARK, PICTURE_PAGE, ExhibitionView
from game.protocol.views import AlbumView

# On a wide screen, so many pictures fit in one row, in two, and so on.
_ROWS_HOLD = (5, 14, 30, 48)


def on_their_way(model: Model, action: ActionName) -> list[object]:
    """The values of this seat's unanswered requests. They count at once, so that a thin line slows nobody."""
    requests = [pending.request for pending in model.session.client.pending] if model.session else []
    asked = (action, model.seat, model.turn)
    return [sent["value"] for sent in requests if (sent["action"], sent["seat"], sent["turn"]) == asked]


def prompt_line(model: Model, index: int) -> Node:
    """The host taps it to hide it."""
    album = model.album(index)
    if album is None:
        return None
    return h("div", "asked", h("p", None, prompt_of(album)), model.over_page(album["links"][0], index, 0))


def _common_prompt(model: Model) -> Node:
    album = model.album(0)
    return prompt_line(model, 0) if album and album["links"][0].get("common") else None


def _wall(model: Model, remark: Callable[[int, AlbumView], Node]) -> Element:
    hung = []
    for index in range(model.album_count):
        album = model.album(index)
        if album is None:
            hung.append(h("li", {"key": index, "class": "exhibit"}, h("div", "frame", h("div", "sheet"))))
        elif len(album["links"]) > PICTURE_PAGE:
            zoom = model.over_page(album["links"][PICTURE_PAGE], index, PICTURE_PAGE)
            frame = h("div", "frame", page_content(model, album, PICTURE_PAGE), zoom)
            about = {"key": index, "class": "exhibit", "style": people.coil(model.player(album["owner"]))}
            plaque = byline(model, album, PICTURE_PAGE)
            label = h("div", "plaque", plaque, remark(index, album)) if plaque else None
            hung.append(h("li", about, frame, label))
    rows = 1 + len([most for most in _ROWS_HOLD if len(hung) > most])
    style = f"--rows:{rows};--columns:{max(-(-len(hung) // rows), 1)}"
    return h(
        "div", "wall-room", h("ul", {"class": "wall", "aria-label": _("Pictures"), "style": style}, hung)
    )


def waiting(model: Model) -> Element:
    game, total = cast("ExhibitionView", model.game), len(model.at_table())
    is_guessing = game["phase"] == "guessing"
    heading = _("Who drew which?") if is_guessing else _("Which will be Best in Show?")
    finished = game["finished"]
    if is_guessing:
        news = ngettext(
            "{count} of {total} has guessed.", "{count} of {total} have guessed.", finished, total=total
        )
    else:
        news = ngettext(
            "{count} of {total} has chosen.", "{count} of {total} have chosen.", finished, total=total
        )
    if model.task and not model.is_live():
        news = _("Your choice has not reached the host yet.")
    onward = (
        button(_("Stop waiting"), model.sends("continue"), "icon:skip-forward") if model.is_host else None
    )
    header = h("header", None, title(heading), _common_prompt(model))
    pictures = _wall(model, lambda index, album: None)
    return screen("wall", model.turn, header, pictures, actions(status(news), onward), style="hanging")


def judging(model: Model) -> Element:
    task, sent = model.task, on_their_way(model, "spark")
    if task is None:
        return waiting(model)
    just_given = [album for album in task["links"] if album in sent]
    left = task["sparks_left"] - len(just_given)
    if left <= 0 or NO_SPARK in sent:
        return waiting(model)
    given = task["given"] + just_given

    def remark(index: int, album: AlbumView) -> Node:
        if index in given:
            return badge("spark given", _("Your Spark"), icon("sparkle"))
        if index not in task["links"]:
            return None
        label = _("Give Spark to {name}’s picture", name=model.name(album["owner"]))
        about = {"type": "button", "class": "icon-button spark", "aria-label": label, "title": label}
        return h("button", about | model.sends("spark", index, model.seat), icon("sparkle"))

    header = h("header", None, title(_("Pick what you like best")), _common_prompt(model))
    count = ngettext("{count} Spark to give", "{count} Sparks to give", left)
    keep = button(_("No more") if given else _("No Spark"), model.sends("spark", NO_SPARK, model.seat))
    foot = actions(status([[icon("sparkle") for _spark in range(left)], " ", count]), keep)
    return screen("judge", model.turn + model.seat, header, _wall(model, remark), foot, style="hanging")
