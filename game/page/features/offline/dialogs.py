"""The "No internet?" dialog, and what is said about updates."""

from collections.abc import Callable
from typing import assert_never

from game.page.features.offline.kept_site import Inability, NoUpdate, Status
from game.page.screens.model import Model
from game.page.ui.controls import busy, button, cause_and_advice, note, steps
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import does
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _, sentences

_COMMAND = h("code", None, "borrowed-strokes serve ", h("span", None, "--lan"))


def update_offer(update: Callable[[], None]) -> Element:
    return h(
        "div",
        {"class": "update-offer", "role": "status"},
        h("span", None, _("An update is ready.")),
        button(_("Update"), does(update), "icon:arrows-clockwise"),
    )


class Updating(Dialog[Model]):
    def __init__(self, status: Status, update: Callable[[], None]) -> None:
        self._status, self._update = status, update

    def draw(self, model: Model) -> Frame:
        outcome = self._status.update
        if not outcome or outcome == "fetching":
            return Frame(_("Update"), busy(_("Looking for the update…")))
        again = button(_("Try again"), does(self._update), style="primary")
        return Frame(_("Update"), cause_and_advice(*_why_not_updated(outcome)), again)


class NoInternet(Dialog[Model]):
    def __init__(self, status: Status, get_ready: Callable[[bool], None]) -> None:
        self._status, self._get_ready = status, get_ready

    def draw(self, model: Model) -> Frame:
        status = self._status
        return Frame(
            _("No internet?"),
            cause_and_advice(_("This device cannot keep the game."), _why_unable(status.unable))
            if status.unable
            else h("div", {"class": "readiness", "role": "status"}, self._part(False), self._part(True)),
            h("h3", None, _("Three ways to play without it")),
            _ways(model),
            None if status.unable or status.is_on_home_screen else _home_screen(),
            style="offline",
        )

    def _part(self, to_host: bool) -> Element:
        status = self._status
        state = status.host if to_host else status.play
        if state == "ready":
            heading = _("Ready to host offline") if to_host else _("Ready to play offline")
            return _entry("div", state, "icon:check", heading)
        if state == "fetching":
            heading = _("Getting ready to host offline…") if to_host else _("Getting ready to play offline…")
            progress = h("progress", {"max": 100, "value": status.percent, "aria-label": heading})
            return _entry("div", state, "icon:download-simple", heading, progress)
        if state == "failed":
            text, label = _("The download stopped. Check your connection and free space."), _("Try again")
        elif state == "absent":
            megabytes = round(status.host_bytes / 1e6)
            size = _("It takes about {megabytes} MB of space.", megabytes=megabytes) if megabytes else ""
            text, label = sentences(size, _("Only the host’s device needs it.")), _("Get ready to host")
        else:
            assert_never(state)
        heading = _("Not ready to host offline") if to_host else _("Not ready to play offline")
        fetch = button(label, does(self._get_ready, to_host), "icon:download-simple")
        return _entry("div", state, "icon:minus", heading, note(text), fetch)


def _why_not_updated(outcome: NoUpdate) -> tuple[str, str]:
    if outcome == "none":
        advice = _("If the host opened the game from another address, use that one.")
        return _("This is the newest version at this address."), advice
    if outcome == "unreachable":
        advice = _("Go online for a moment, then try again. Or let this device host, or share a friend’s.")
        return _("This device cannot reach the site to get the update."), advice
    if outcome == "failed":
        advice = _("Nothing has changed. Check your connection and free space, then try again.")
        return _("The update did not arrive in one piece."), advice
    if outcome == "playing":
        advice = _("Update when it has finished, in whichever tab it is.")
        return _("A game is under way on this device."), advice
    assert_never(outcome)


def _why_unable(inability: Inability) -> str:
    if inability == "http":
        return _(
            "Browsers keep a copy only of sites whose address starts with https. "
            "Here you can play for as long as the computer that serves the game is in reach."
        )
    if inability == "browser":
        return _(
            "This browser will not store it. Open it in Chrome, Safari or Firefox, "
            "not in a private window or inside another app."
        )
    if inability == "gone":
        return _("The game is no longer at this address. Ask whoever runs the site where it has moved.")
    assert_never(inability)


def _entry(tag: str, style: str, symbol: str, heading: str, *more: Node) -> Element:
    badge = h("span", "sticker", icon(symbol))
    return h(tag, {"class": "entry " + style}, badge, h("div", None, h("strong", None, heading), *more))


def _ways(model: Model) -> Element:
    pairing = _(
        "Beforehand, everyone gets ready to play offline, and one of you to host. "
        "Then, on the same Wi-Fi, the host swaps codes with each guest."
    )
    serving = _(
        "Any phone on its Wi-Fi can join, even one that has never been here. "
        "Install the game on the laptop beforehand, then run:"
    )
    passing = _(
        "Host a game, pick Sketchbooks, and add each player to this device. "
        "Once it is ready to host offline, it needs no Wi-Fi at all."
    )
    pair = button(_("Pair with a host"), does(model.later.pair_as_guest), "icon:qr-code", "highlight")
    return h(
        "ul",
        "offline-ways",
        _entry(
            "li", "", "icon:qr-code", _("Pair by QR code"), note(pairing), None if model.is_host else pair
        ),
        _entry("li", "", "icon:laptop", _("One laptop serves the room"), note(serving), _COMMAND),
        _entry("li", "", "icon:device-mobile", _("Pass one phone round"), note(passing)),
    )


def _home_screen() -> Node:
    ways = (
        (_("iPhone or iPad:"), _("tap Share, then Add to Home Screen.")),
        (_("Android:"), _("open the browser’s menu, then Add to Home screen.")),
        (_("Computer:"), _("choose Install in the address bar, or keep a bookmark.")),
    )
    then = _(
        "Then open it from there while you are online, and look here again. "
        "Otherwise Safari may forget the game after a week without a visit."
    )
    return [h("h3", None, _("Put it on your Home Screen")), steps(ways, "home-steps"), note(then)]
