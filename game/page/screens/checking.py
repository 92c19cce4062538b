"""Checking albums and avatars before the room sees them. No other screen is given an unchecked one.

The host's screen may be on the air, so there each look is a dialog, opened by a tap that says what it will show.
"""

from game.page.screens.in_play import is_one_picture
from game.page.screens.model import Model
from game.page.screens.rule_words import RuleWords
from game.page.screens.widgets import people
from game.page.screens.widgets.album import album_heading, album_pages, shown_account, title_of
from game.page.screens.widgets.mascot import mascot_says
from game.page.ui.controls import (
    actions,
    button,
    icon_button,
    note,
    row,
    screen,
    status,
    title,
    warning,
)
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import N_, _, ngettext, rich, sentences
from game.protocol.groups import on_show
from game.protocol.paper import keys_of
from game.protocol.views import AlbumView, Checks

_NOTHING: Checks = {"albums": 0, "album": "", "avatars": {}}


class _PictureWords(RuleWords):
    being_checked = N_("The host is checking the next picture first.")
    being_moderated = N_("A moderator is checking the next picture first.")
    to_be_checked = N_("The next picture waits for you to check it.")
    check_next = N_("Check the next picture ({count} left)")


def _words(model: Model) -> RuleWords:
    return _PictureWords("") if is_one_picture(model) else model.words()


def _checks(model: Model) -> Checks:
    return model.view["you"].get("checks", _NOTHING)


def is_unchecked(model: Model, index: int) -> bool:
    """Whether that is the album which this device may check now. They go in order."""
    return index == model.album_count and bool(_checks(model)["album"])


class WithUnchecked(Model):
    """The same moment, with the album that waits."""

    def __init__(self, model: Model) -> None:
        super().__init__(
            model.session,
            model.device,
            model.joining,
            model.dialogs,
            model.notices,
            model.later,
            model.languages,
        )
        self.missing = model.missing

    def album(self, index: int) -> AlbumView | None:
        return self.album_at(_checks(self)["album"]) if is_unchecked(self, index) else super().album(index)


def _has_moderator(model: Model) -> bool:
    return any(player.get("moderator") and not player["away"] for player in model.players)


def _may_be_on_air(model: Model) -> bool:
    return model.is_host and (model.room["settings"].get("venue") == "stream" or model.joining.hides_invite())


def held(model: Model) -> Element:
    """The reveal waits for the next album to be let through."""
    index, has_moderator = model.album_count, _has_moderator(model)
    is_free_to_look = not (has_moderator or _may_be_on_air(model)) and model.is_watching()
    if is_unchecked(model, index) and (is_free_to_look or not model.is_host):
        return screen(
            "preview",
            model.turn + str(index),
            album_heading(WithUnchecked(model), index),
            _pages(model, index),
            actions(_release(model, index)),
            style="albums",
        )
    words, look = _words(model), None
    news = words.being_moderated if has_moderator else words.being_checked
    if is_unchecked(model, index):
        label, style = (_("Check it myself"), "") if has_moderator else (_("Check it now"), "primary")
        way_in = button(label, model.opens(CheckAlbum(index)), "icon:eye", style)
        look = actions(h("div", "to-check", way_in, _warning(model)))
        news = news if has_moderator else words.to_be_checked
    blot = mascot_says("think", title(_("Nearly there")), status(_(news)))
    return screen("wait", "held", h("div", "held", blot), look)


def _warning(model: Model) -> Node:
    """Under the button that it is about."""
    off_air = _("Take it off the air first.") if _may_be_on_air(model) else None
    return warning(sentences(_("The screen that this opens is unchecked."), off_air))


def _pages(model: Model, index: int) -> Node:
    checked = WithUnchecked(model)
    album = checked.album(index)

    def switch(place: int) -> Node:
        if album and album["links"][place]["kind"] == "hidden":
            label = _("Bring back page {number}", number=place + 1)
            return icon_button(label, model.sends("unhide", [index, place]), "icon:eye", "veil")
        label = _("Hide page {number}", number=place + 1)
        return icon_button(label, model.sends("hide", [index, place]), "icon:eye-slash", "veil")

    return [
        note(_("The room has not seen this. Hide any page that it should not.")),
        album_pages(checked, index, switch),
        # They will be read out, so they are checked with the rest.
        [shown_account(link.get("account")) for link in album["links"]] if album else None,
    ]


def _release(model: Model, index: int) -> Element:
    """Not before every page is on the screen."""
    album = WithUnchecked(model).album(index)
    keys = [key for link in album["links"] for key in keys_of(link)] if album else []
    is_here = album is not None and None not in [model.packed(key) for key in keys]
    blocker = "" if is_here else _("Some pages have not arrived yet.")
    is_last = model.game is None or index >= max(on_show(model.game))
    label = _("Show the room") if is_last else _("Next table’s album")
    return button(label, model.confirms("release", index), "icon:eye", "primary", blocker)


class CheckAlbum(Dialog[Model]):
    def __init__(self, index: int) -> None:
        self.index = index

    def is_over(self, model: Model) -> bool:
        return not is_unchecked(model, self.index)

    def draw(self, model: Model) -> Frame:
        album = WithUnchecked(model).album(self.index)
        whose = (
            rich(title_of(model, album), name=people.name(model.player(album["owner"]))) if album else None
        )
        return Frame(
            _("Check before showing"),
            h("h3", None, whose) if whose else None,
            _pages(model, self.index),
            h("div", "verdict-row", _release(model, self.index)),
            style="wide checking",
        )


class CheckAvatars(Dialog[Model]):
    def is_over(self, model: Model) -> bool:
        return not _checks(model)["avatars"]

    def draw(self, model: Model) -> Frame:
        waiting = _checks(model)["avatars"]
        faces = [_face(model, p["id"], waiting[p["id"]]) for p in model.players if p["id"] in waiting]
        return Frame(_("Check avatars"), h("ul", "faces-to-check", faces), style="checking")


def _face(model: Model, seat: str, key: str) -> Element:
    player = model.player(seat).copy()
    player["avatar"], name = key, player["name"]
    blocker = "" if model.packed(key) else _("It has not arrived yet.")
    yes = model.sends("approve_avatar", key) | {"aria-label": _("Approve {name}’s avatar", name=name)}
    no = model.sends("reset_avatar", seat) | {"aria-label": _("Reset {name}’s avatar", name=name)}
    buttons = (
        button(_("Approve"), yes, "icon:check", "highlight", blocker),
        button(_("Reset"), no, "icon:eraser"),
    )
    return h("li", {"key": key}, people.avatar(player), people.name(player), row(*buttons))


def reminders(model: Model) -> Node:
    """For the lobby and the menu: the ways to whatever waits."""
    checks, buttons = _checks(model), []
    if faces := len(checks["avatars"]):
        label = ngettext("Check {count} avatar", "Check {count} avatars", faces)
        buttons.append(button(label, model.opens(CheckAvatars()), "icon:user-check", "highlight"))
    if checks["albums"]:
        label = _(_words(model).check_next, count=checks["albums"])
        buttons.append(button(label, model.opens(CheckAlbum(model.album_count)), "icon:eye", "highlight"))
    return h("div", "to-check", buttons, _warning(model) if model.is_host else None) if buttons else None
