"""The pairing dialog: two steps side by side, one to scan and one to show."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.features.pairing.sides import GuestSide, HostSide
from game.page.screens.widgets.invite import warning
from game.page.ui.controls import busy, button, dialog, field, icon_button, note, plural, submit
from game.page.ui.tree import does, h, icon

if TYPE_CHECKING:
    from game.page.features.pairing.feature import Pairing
    from game.page.screens.model import Model
    from game.page.ui.tree import Node

_NO_CAMERA = {
    "refused": "The camera is blocked. Allow it in this site’s settings, or paste the code.",
    "missing": "No camera could be opened, so paste the code.",
}


def pairing_dialog(pairing: Pairing, model: Model) -> Node:
    side = pairing.side
    if side is None:
        return None
    steps = _guest_steps(pairing, side) if isinstance(side, GuestSide) else _host_steps(pairing, side)
    return dialog(
        "Pair by QR code",
        h("div", {"role": "status", "class": "pair-status"}, _status(side)),
        h("ol", {"class": "pair-steps"}, steps),
        None
        if pairing.is_pasting
        else button("Copy and paste instead", does("pair.by_text"), "icon:clipboard-text", "quiet"),
        style="pair",
    )


def _status(side: GuestSide | HostSide) -> Node:
    if side.problem:
        return warning(side.problem)
    if isinstance(side, GuestSide):
        return busy("Connecting…") if side.is_connecting() else note("Be on the same Wi-Fi as the host.")
    if side.code:
        return note("Got it! Now they scan your screen.")
    if side.paired:
        done = plural(side.paired, "device") + " paired. Next, please!"
        return h("p", {"class": "pair-done"}, icon("check-circle"), done)
    return note("On this Wi-Fi, each player chooses “No internet?”, then “Pair with a host”.")


def _guest_steps(pairing: Pairing, side: GuestSide) -> Node:
    waiting: Node = "Allow the camera to get your code." if pairing.camera == "opening" else "One moment…"
    if side.problem and side.handshake is None:
        waiting = button("Try again", does("pair.again"))
    return [
        _showing(pairing, "Show this to the host", side.code, waiting),
        _scanning(pairing, "Scan their reply", "The host’s reply", is_minor=True),
    ]


def _host_steps(pairing: Pairing, side: HostSide) -> Node:
    return [
        _scanning(pairing, "Scan a player’s code", "A player’s code", is_minor=bool(side.code)),
        _showing(pairing, "Let them scan your reply", side.code, "It appears here."),
    ]


def _showing(pairing: Pairing, heading: str, code: str, waiting: Node) -> Node:
    picture = {"text": code, "ecc": "low", "role": "img", "aria-label": "Your pairing code as a QR code"}
    text = {"class": "link", "readOnly": True, "value": code, "aria-label": "Your pairing code"}
    return h(
        "li",
        None,
        h("h3", None, heading),
        h("div", {"class": "paper pair-code"}, h("qr-code", picture))
        if code
        else h("div", {"class": "pair-blank"}, icon("qr-code"), waiting),
        h(
            "div",
            {"class": "pair-text"},
            h("input", text),
            button("Copy", does("app.copy", code), "icon:copy"),
        )
        if code and pairing.is_pasting
        else None,
    )


def _scanning(pairing: Pairing, heading: str, label: str, is_minor: bool) -> Node:
    scanner = h(
        "div",
        {"class": "pair-camera"},
        h("qr-scanner", {"key": pairing.facing, "data-facing": pairing.facing}),
        icon_button("Switch camera", does("pair.turn_camera"), "icon:camera-rotate"),
    )
    hints = {"data-input": "pair.typed", "spellcheck": False, "placeholder": "Paste it here"}
    form = h(
        "form",
        {"class": "pair-text", "data-submit": "pair.pasted", "key": f"paste{pairing.pastes}"},
        field("pairing", label, "", "", hints),
        submit("Pair", style=""),
    )
    return h(
        "li",
        {"class": "minor" if is_minor else None},
        h("h3", None, heading),
        note(_NO_CAMERA[pairing.camera]) if pairing.camera in _NO_CAMERA else scanner,
        form if pairing.is_pasting else None,
    )
