"""The Connection dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.features.connection_check.check import steps
from game.page.features.connection_check.settings import show_settings
from game.page.screens.widgets.invite import warning
from game.page.ui.controls import button, dialog, field, note, submit
from game.page.ui.tree import does, h, icon

if TYPE_CHECKING:
    from game.page.features.connection_check.check import Step
    from game.page.features.connection_check.feature import NetworkCheck
    from game.page.screens.model import Model
    from game.page.ui.tree import Node

_VERDICTS = {
    "good": ("icon:check", "works"),
    "bad": ("icon:x", "fails"),
    "unused": ("icon:minus", "not in use"),
    "checking": ("icon:dots-three", "not known yet"),
}
_BOXES = (
    ("turn", "Relay (TURN server)", "turn:turn.example.org:3478"),
    ("username", "Relay user name", ""),
    ("credential", "Relay password", ""),
    ("stun", "STUN server", "stun:stun.example.org:3478"),
    ("broker", "Broker (PeerJS server)", "wss://peers.example.org"),
)


def connection_dialog(check: NetworkCheck, model: Model) -> Node:
    session = model.session
    is_hosting = bool(session and session.hosting)
    saved = (
        "Saved. The invite has changed, so share it again."
        if check.has_new_invite
        else "Saved for rooms that you host."
    )
    rows = [_row(step) for step in steps(check.found, check.network(), session, model.app.platform.address())]
    return dialog(
        "Connection",
        h(
            "div",
            {"aria-live": "polite"},
            warning(saved) if check.saves and not check.problems else None,
            h("ul", {"class": "checks"}, rows),
        ),
        h(
            "div",
            {"class": "row"},
            button("Check again", does("network.check"), "icon:arrow-clockwise"),
            button(
                "Pair by QR code", does("pair.as_host" if is_hosting else "pair.as_guest"), "icon:qr-code"
            ),
        ),
        _settings(check, model) if is_hosting or session is None else None,
    )


def _row(step: Step) -> Node:
    name, verdict, explanation = step
    symbol, word = _VERDICTS[verdict]
    return h(
        "li",
        {"class": verdict},
        h("span", {"class": "verdict"}, icon(symbol)),
        h("p", None, h("strong", None, name), h("span", {"class": "hidden"}, f": {word}. "), explanation),
    )


def _settings(check: NetworkCheck, model: Model) -> Node:
    """Folds away on each save, so that the new check is in view."""
    own = check.own_settings()
    values = show_settings(own)
    boxes = []
    for name, label, example in _BOXES:
        hints = {"placeholder": example, "autocapitalize": "none", "spellcheck": False}
        if name == "credential" and model.app.joining.hides_invite:
            hints["type"] = "password"
        boxes.append(field(name, label, values[name], check.problems.get(name, ""), hints))
    wrong = [f"Not saved. Check the box “{label}”." for name, label, _ in _BOXES if name in check.problems]
    return h(
        "details",
        {"class": "servers", "key": f"saved{check.saves}"},
        h("summary", None, "Add a relay, or use your own servers"),
        h(
            "form",
            {"data-submit": "network.save"},
            note(
                "A relay carries the game between networks that will not connect directly. "
                "Rent a TURN server or run coturn, and copy its details here. "
                "The invite link carries them, password included, to everyone who gets it."
            ),
            h("div", {"class": "boxes"}, boxes),
            note(
                "With a broker of your own, players need the link or its QR code: the room code is not enough."
            ),
            h("p", {"class": "problem"}, *wrong),
            submit("Save and check"),
            button("Use the site’s settings", does("network.reset"), style="quiet") if own else None,
        ),
    )
