"""The dialogs that invite a friend, or a big screen."""

from game.page.screens.model import Model
from game.page.screens.widgets.invite import copy_button, invite, url_field
from game.page.ui.controls import button, note, row
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import does
from game.page.ui.tree import h
from game.page.ui.words import _, rich
from game.protocol.codes import show_code


class Invitation(Dialog[Model]):
    def draw(self, model: Model) -> Frame:
        screen = button(_("Big screen"), model.opens(BigScreen()), "icon:television-simple")
        pair = button(_("Pair by QR code"), does(model.later.pair_as_host), "icon:qr-code")
        ways = None if model.is_big_screen else screen, pair if model.is_host else None
        return Frame(_("Invite"), invite(model), *ways)


class BigScreen(Dialog[Model]):
    def draw(self, model: Model) -> Frame | None:
        if model.session is None:
            return None
        url, code = model.session.invite_url(for_screen=True), show_code(model.session.code)
        by_code = rich(
            "Or go to this site there, type {code}, and choose “Use as a big screen”.",
            code=h("code", None, code),
        )
        how = _(
            "Open this link on a TV or a projector. It takes no seat, and shows who is here and the reveal."
        )
        new_tab = {"class": "button", "href": url, "target": "_blank", "rel": "noopener"}
        is_hidden = model.joining.hides_invite()  # a browser shows where a link leads, so then there is none
        return Frame(
            _("Put it on a big screen"),
            note(how),
            None if is_hidden else [url_field(url, _("Big screen link")), note(by_code)],
            row(copy_button(model, url), None if is_hidden else h("a", new_tab, _("Open in a new tab"))),
        )
