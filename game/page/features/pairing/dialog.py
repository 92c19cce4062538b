"""The pairing dialog: two steps side by side, one to scan and one to show."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from game.page.features.pairing.code import CodeError, read_pairing_code
from game.page.features.pairing.sides import GuestSide, HostSide
from game.page.screens.model import Model
from game.page.ui.controls import busy, button, field, icon_button, note, submit, warning
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import Form, does, on_input, on_submit
from game.page.ui.tree import Node, h, icon
from game.page.ui.words import _, ngettext

Camera: TypeAlias = Literal["opening", "on", "refused", "missing"]


class PairByCode(Dialog[Model]):
    lasts = "room"

    def __init__(self, side: GuestSide | HostSide, refresh: Callable[[], None], faces_user: bool) -> None:
        self._side, self._refresh, self.faces_user = side, refresh, faces_user
        self._camera: Camera = "opening"
        self._is_pasting = False
        self._pastes = 0  # each good one empties the box

    def draw(self, model: Model) -> Frame:
        side = self._side
        if isinstance(side, GuestSide):
            steps = [
                self._showing(model, _("Show this to the host"), self._wait_for_code(side)),
                self._scanning(_("Scan their reply"), _("The host’s reply"), is_minor=True),
            ]
        else:
            steps = [
                self._scanning(_("Scan a player’s code"), _("A player’s code"), is_minor=bool(side.code)),
                self._showing(model, _("Let them scan your reply"), _("It appears here.")),
            ]
        by_text = button(_("Copy and paste instead"), does(self._use_text), "icon:clipboard-text", "quiet")
        return Frame(
            _("Pair by QR code"),
            h("div", {"role": "status", "class": "pair-status"}, _status(side, model.joining.hides_invite())),
            h("ol", "pair-steps", steps),
            None if self._is_pasting else by_text,
            style="pair",
        )

    def note_camera(self, camera: Camera) -> None:
        """The guest's code waits for this, as a browser gives out its real addresses once the camera is allowed."""
        self._camera = camera
        self._is_pasting = self._is_pasting or camera != "on"
        self._make_code()
        self._refresh()

    def take(self, text: str) -> bool:
        self._refresh()
        try:
            self._side.take(read_pairing_code(text))
        except CodeError as error:
            self._side.problem = str(error)
            return False
        return True

    def _make_code(self) -> None:
        if isinstance(self._side, GuestSide) and self._side.handshake is None:
            self._side.start()

    def _turn_camera(self) -> None:
        self.faces_user = not self.faces_user

    def _use_text(self) -> None:
        self._is_pasting = True
        self._make_code()

    def _try_again(self) -> None:
        self._side.problem = ""
        self._make_code()

    def _type(self, text: str) -> None:
        """A whole code needs no button, and part of one is no mistake yet."""
        try:
            read_pairing_code(text)
        except CodeError:
            return
        self._paste({"pairing": text})

    def _paste(self, form: Form) -> None:
        if self.take(form["pairing"]):
            self._pastes += 1

    def _wait_for_code(self, side: GuestSide) -> Node:
        if side.problem and side.handshake is None:
            return button(_("Try again"), does(self._try_again))
        return _("Allow the camera to get your code.") if self._camera == "opening" else _("One moment…")

    def _showing(self, model: Model, heading: str, waiting: Node) -> Node:
        code = self._side.code
        picture = {
            "text": code,
            "ecc": "low",
            "role": "img",
            "aria-label": _("Your pairing code as a QR code"),
        }
        box = {"class": "link", "readOnly": True, "value": code, "aria-label": _("Your pairing code")}
        copy = button(_("Copy"), does(model.copy, code), "icon:copy")
        if code and isinstance(self._side, HostSide) and model.joining.hides_invite():
            why = _("Your reply holds the room code, which is hidden. Copy it and send it to them.")
            return h("li", None, h("h3", None, _("Send them your reply")), note(why), copy)
        return h(
            "li",
            None,
            h("h3", None, heading),
            h("div", "paper pair-code", h("qr-code", picture))
            if code
            else h("div", "pair-blank", icon("qr-code"), waiting),
            h("div", "pair-text", h("input", box), copy) if code and self._is_pasting else None,
        )

    def _scanning(self, heading: str, label: str, is_minor: bool) -> Node:
        hints = dict(on_input(self._type), spellcheck=False, placeholder=_("Paste it here"))
        paste = on_submit(self._paste) | {"class": "pair-text", "key": f"paste{self._pastes}"}
        form = h("form", paste, field("pairing", label, "", "", hints), submit(_("Pair"), style=""))
        return h(
            "li",
            {"class": "minor" if is_minor else None},
            h("h3", None, heading),
            self._scanner(),
            form if self._is_pasting else None,
        )

    def _scanner(self) -> Node:
        if self._camera == "refused":
            return note(_("The camera is blocked. Allow it in this site’s settings, or paste the code."))
        if self._camera == "missing":
            return note(_("No camera could be opened, so paste the code."))
        facing = "user" if self.faces_user else "environment"
        return h(
            "div",
            "pair-camera",
            h("qr-scanner", {"key": facing, "data-facing": facing}),
            icon_button(_("Switch camera"), does(self._turn_camera), "icon:camera-rotate"),
        )


def _status(side: GuestSide | HostSide, is_hidden: bool) -> Node:
    if side.problem:
        return warning(side.problem)
    if isinstance(side, GuestSide):
        if side.is_connecting():
            return busy(_("Connecting…"))
        return note(_("Be on the same Wi-Fi as the host."))
    if side.code:
        return note(_("Got it!") if is_hidden else _("Got it! Now they scan your screen."))
    if side.paired:
        done = ngettext(
            "{count} device paired. Next, please!", "{count} devices paired. Next, please!", side.paired
        )
        return h("p", "pair-done", icon("check-circle"), done)
    return note(_("On this Wi-Fi, each player chooses “No internet?”, then “Pair with a host”."))
