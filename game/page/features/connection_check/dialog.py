"""The Connection dialog: a check of each step, and a host's own servers."""

import json
from collections.abc import Callable
from typing import Protocol

from game.page.features.connection_check.check import Finding, Step, Verdict, steps
from game.page.features.connection_check.settings import SettingError, read_settings, show_settings
from game.page.net.invites import Network
from game.page.screens.model import Model
from game.page.session import passes
from game.page.session.device import Device
from game.page.session.session import Session, network_for
from game.page.ui.controls import button, field, form, note, row, submit, warning
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import Form, does, on_submit
from game.page.ui.tree import Node, h, icon
from game.page.ui.words import N_, _, rich

# Each with what a screen reader hears. Only the step's name is seen.
_VERDICTS: dict[Verdict, tuple[str, str]] = {
    "good": ("icon:check", N_("{step}: works.")),
    "bad": ("icon:x", N_("{step}: fails.")),
    "unused": ("icon:minus", N_("{step}: not in use.")),
    "checking": ("icon:dots-three", N_("{step}: not known yet.")),
}
_BOXES = (
    ("turn", N_("Relay (TURN server)"), "turn:turn.example.org:3478"),
    ("username", N_("Relay user name"), ""),
    ("credential", N_("Relay password"), ""),
    ("stun", N_("STUN server"), "stun:stun.example.org:3478"),
    ("broker", N_("Broker (PeerJS server)"), "wss://peers.example.org"),
)


class Probes(Protocol):
    """static/js/network/"""

    def probe(self, network_json: str, listener: Callable[[Finding], None]) -> None: ...

    def retune(self, network_json: str) -> None:
        """Makes the room that this tab hosts take calls with these settings."""


class ConnectionCheck(Dialog[Model]):
    def __init__(
        self, probes: Probes, device: Device, session: Session | None, refresh: Callable[[], None]
    ) -> None:
        self._probes, self._device, self._session, self._refresh = probes, device, session, refresh
        self._found: set[Finding] = set()
        self._problems: dict[str, str] = {}  # by box
        self._saves = 0
        self._has_new_invite = False
        self._check()

    def draw(self, model: Model) -> Frame:
        session = self._session
        is_hosting = bool(session and session.hosting)
        saved = _("Saved for rooms that you host.")
        if self._has_new_invite:
            saved = _("Saved. The invite has changed, so share it again.")
        checked = steps(self._found, self._network(), session, self._device.address())
        pair = does(model.later.pair_as_host if is_hosting else model.later.pair_as_guest)
        news = warning(saved) if self._saves and not self._problems else None
        return Frame(
            _("Connection"),
            h("div", {"aria-live": "polite"}, news, h("ul", "checks", [_step(step) for step in checked])),
            row(
                button(_("Check again"), does(self._check), "icon:arrow-clockwise"),
                button(_("Pair by QR code"), pair, "icon:qr-code"),
            ),
            self._servers(model.joining.hides_invite()) if is_hosting or session is None else None,
        )

    def _own_settings(self) -> Network | None:
        return self._session.room_pass["network"] if self._session else self._device.load("network")

    def _network(self) -> Network:
        return self._session.network if self._session else network_for(self._device, self._own_settings())

    def _check(self) -> None:
        found: set[Finding] = set()

        def hear(finding: Finding) -> None:
            found.add(finding)
            self._refresh()

        self._found = found
        self._probes.probe(json.dumps(self._network()), hear)

    def _save(self, typed: Form) -> None:
        try:
            settings = read_settings(typed, self._device.address().startswith("https:"))
        except SettingError as error:
            self._problems = {error.args[0]: error.args[1]}
        else:
            self._use(settings)

    def _use(self, settings: Network | None) -> None:
        device, session = self._device, self._session
        device.save("network", settings)
        if session and session.hosting:
            self._has_new_invite = self._has_new_invite or settings != session.room_pass["network"]
            session.room_pass["network"], session.network = settings, network_for(device, settings)
            session.hosting.failed_joins = 0
            session.save_pass()
            device.go(session.invite().fragment(), passes.hides_invite(device, session.room_pass))
            self._probes.retune(json.dumps(session.network))
        self._problems = {}
        self._saves += 1
        self._check()

    def _servers(self, hides_password: bool) -> Node:
        """Folds away on each save, so that the new check is in view."""
        own = self._own_settings()
        values = show_settings(own)
        boxes, wrong = [], []
        for name, label, example in _BOXES:
            hints = {"placeholder": example, "autocapitalize": "none", "spellcheck": False}
            if name == "credential" and hides_password:
                hints["type"] = "password"
            boxes.append(field(name, _(label), values[name], self._problems.get(name, ""), hints))
            if name in self._problems:
                wrong.append(_("Not saved. Check the box “{label}”.", label=_(label)))
        relay = _(
            "A relay carries the game between networks that will not connect directly. "
            "Rent a TURN server or run coturn, and copy its details here. "
            "The invite link carries them, password included, to everyone who gets it."
        )
        broker = _(
            "With a broker of your own, players need the link or its QR code: the room code is not enough."
        )
        return h(
            "details",
            {"class": "servers", "key": f"saved{self._saves}"},
            h("summary", None, _("Add a relay, or use your own servers")),
            form(
                on_submit(self._save),
                "",
                note(relay),
                h("div", "boxes", boxes),
                note(broker),
                h("p", "problem", *wrong),
                submit(_("Save and check")),
                button(_("Use the site’s settings"), does(self._use, None), style="quiet") if own else None,
            ),
        )


def _step(step: Step) -> Node:
    name, (verdict, explanation) = step
    symbol, spoken = _VERDICTS[verdict]
    heading = h("strong", None, name)
    parts = [
        part if part is heading else h("span", "hidden", part, " ") for part in rich(spoken, step=heading)
    ]
    badge = h("span", "verdict", icon(symbol))
    return h("li", verdict, badge, h("p", None, parts, explanation))
