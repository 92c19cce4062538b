"""Why the host cannot be reached, and what a player can do about it."""

from game.page.net.connection import Failure
from game.page.screens.model import Model
from game.page.ui.controls import button, note, row
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import does
from game.page.ui.tree import Element, h
from game.page.ui.words import N_, _

# Each cause, and the advice for it.
FAILURES: dict[Failure, tuple[str, str]] = {
    "broker": (
        N_("This device cannot reach the service that introduces players."),
        N_("Check that it is online. With no internet, pair with the host by QR code instead."),
    ),
    "no-room": (
        N_("Nobody is hosting this room right now."),
        N_("Check the link or code, and ask the host to go back to the game. This page keeps trying."),
    ),
    "no-route": (
        N_("The room is there, but this network will not connect you to the host."),
        N_("Join the host’s Wi-Fi or turn off any VPN. The host can also add a relay under Connection."),
    ),
    "unsupported": (
        N_("This browser cannot connect directly to other players."),
        N_("Open the link in Chrome, Safari or Firefox, not inside another app."),
    ),
}


def remedies(model: Model) -> Element:
    return row(
        button(_("Pair by QR code"), does(model.later.pair_as_guest), "icon:qr-code"),
        button(_("Check connection"), does(model.later.open_connection_check), "icon:plugs"),
    )


class CutOff(Dialog[Model]):
    def is_over(self, model: Model) -> bool:
        return model.is_live()

    def draw(self, model: Model) -> Frame | None:
        session = model.session
        if session is None:
            return None
        failure = FAILURES.get(session.client.connection.failure)
        quiet = _("The host has gone quiet, and this page is calling them again.")
        work = _(
            "You can keep working. It is sent when you are back in touch. "
            "If the turn ends first, what the host last had of it is used."
        )
        clock = _("The clock waits a little for a host who has dropped out, but not for one guest.")
        return Frame(
            _("Cut off from the host"),
            h("p", None, _(failure[0]) if failure else quiet),
            note(work) if session.drafts.has_work() else None,
            note(clock) if session.client.clock() else None,
            remedies(model),
        )
