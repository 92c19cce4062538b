"""The "No internet?" dialog, and what is said about updates."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.screens.widgets.invite import warning
from game.page.ui.controls import busy, button, dialog, note
from game.page.ui.tree import does, h, icon

if TYPE_CHECKING:
    from game.page.features.offline.feature import Offline
    from game.page.screens.model import Model
    from game.page.ui.tree import Element, Node

_UNABLE = {
    "http": "Browsers keep a copy only of sites whose address starts with https. "
    "Here you can play for as long as the computer that serves the game is in reach.",
    "browser": "This browser will not store it. Open it in Chrome, Safari or Firefox, "
    "not in a private window or inside another app.",
    "gone": "The game is no longer at this address. Ask whoever runs the site where it has moved.",
}
_NOT_UPDATED = {
    "none": (
        "This is the newest version at this address.",
        "If the host opened the game from another address, use that one.",
    ),
    "unreachable": (
        "This device cannot reach the site to get the update.",
        "Go online for a moment, then try again. Or let this device host, or share a friend’s.",
    ),
    "failed": (
        "The update did not arrive in one piece.",
        "Nothing has changed. Check your connection and free space, then try again.",
    ),
    "playing": (
        "A game is under way on this device.",
        "Update when it has finished, in whichever tab it is.",
    ),
}


def update_offer() -> Element:
    return h(
        "div",
        {"class": "update-offer", "role": "status"},
        h("span", None, "An update is ready."),
        button("Update", does("offline.update"), "icon:arrows-clockwise"),
    )


def updating(feature: Offline) -> Element:
    if feature.update not in _NOT_UPDATED:
        return dialog("Update", busy("Looking for the update…"))
    cause, advice = _NOT_UPDATED[feature.update]
    again = button("Try again", does("offline.update"), style="primary")
    return dialog("Update", warning(h("strong", None, cause), " ", advice), again)


def offline(feature: Offline, model: Model) -> Element:
    return dialog(
        "No internet?",
        _readiness(feature),
        h("h3", None, "Three ways to play without it"),
        _ways(model),
        None if feature.unable else _home_screen(feature),
        style="offline",
    )


def _readiness(feature: Offline) -> Node:
    if feature.unable:
        return warning(h("strong", None, "This device cannot keep the game."), " ", _UNABLE[feature.unable])
    megabytes = round(feature.host_bytes / 1e6)
    size = f"It takes about {megabytes} MB of space. " if megabytes else ""
    return h(
        "div",
        {"class": "readiness", "role": "status"},
        _part("play", feature.play, feature.percent, ""),
        _part("host", feature.host, feature.percent, size + "Only the host’s device needs it."),
    )


def _part(part: str, state: str, percent: int, cost: str) -> Element:
    more: Node = None
    if state == "ready":
        symbol, heading = "icon:check", f"Ready to {part} offline"
    elif state == "fetching":
        symbol, heading = "icon:download-simple", f"Getting ready to {part} offline…"
        more = h("progress", {"max": 100, "value": percent, "aria-label": heading})
    else:
        symbol, heading = "icon:minus", f"Not ready to {part} offline"
        has_failed = state == "failed"
        more = [
            note("The download stopped. Check your connection and free space." if has_failed else cost),
            button(
                "Try again" if has_failed else "Get ready to host",
                does("offline.keep", part),
                "icon:download-simple",
            ),
        ]
    return _entry("div", state, symbol, heading, more)


def _entry(tag: str, style: str, symbol: str, heading: str, *more: Node) -> Element:
    badge = h("span", {"class": "sticker"}, icon(symbol))
    return h(tag, {"class": "entry " + style}, badge, h("div", None, h("strong", None, heading), *more))


def _ways(model: Model) -> Element:
    pair = button("Pair with a host", does("pair.as_guest"), "icon:qr-code", "highlight")
    return h(
        "ul",
        {"class": "offline-ways"},
        _entry(
            "li",
            "",
            "icon:qr-code",
            "Pair by QR code",
            note(
                "Beforehand, everyone gets ready to play offline, and one of you to host. "
                "Then, on the same Wi-Fi, the host swaps codes with each guest."
            ),
            None if model.is_host else pair,
        ),
        _entry(
            "li",
            "",
            "icon:laptop",
            "One laptop serves the room",
            note(
                "Any phone on its Wi-Fi can join, even one that has never been here. "
                "Install the game on the laptop beforehand, then run:"
            ),
            h("code", None, "borrowed-strokes serve ", h("span", None, "--lan")),
        ),
        _entry(
            "li",
            "",
            "icon:device-mobile",
            "Pass one phone round",
            note(
                "Host a game, pick Sketchbooks, and add each player to this device. "
                "Once it is ready to host offline, it needs no Wi-Fi at all."
            ),
        ),
    )


def _home_screen(feature: Offline) -> Node:
    if feature.kept and feature.kept.is_on_home_screen:
        return None
    steps = (
        ("iPhone or iPad: ", "tap Share, then Add to Home Screen."),
        ("Android: ", "open the browser’s menu, then Add to Home screen."),
        ("Computer: ", "choose Install in the address bar, or keep a bookmark."),
    )
    return [
        h("h3", None, "Put it on your Home Screen"),
        h("ul", {"class": "home-steps"}, [h("li", None, h("strong", None, on), step) for on, step in steps]),
        note(
            "Then open it from there while you are online, and look here again. "
            "Otherwise Safari may forget the game after a week without a visit."
        ),
    ]
