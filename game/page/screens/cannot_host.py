"""Each reason why this tab cannot run its room."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.screens.join import another_player, home_button, notice
from game.page.ui.controls import button
from game.page.ui.tree import does

if TYPE_CHECKING:
    from game.page.ui.tree import Element

_HOSTING = {
    "elsewhere": (
        "Already open in another tab",
        "That tab is hosting this room. Close it, and this one takes over.",
    ),
    "failed": (
        "The game could not load",
        "Check your connection, then try again. The invite stays the same.",
    ),
    "no_download": (
        "Hosting needs a download",
        "This device does not have the host’s part of the game yet, and cannot reach the site. "
        "Go online, and this page carries on by itself.",
    ),
    "no_memory": (
        "Not enough memory to host",
        "Close other tabs and apps, then try again. Or let a friend host: joining takes far less.",
    ),
    "cannot_run": (
        "This browser cannot host",
        "It would not run the host’s WebAssembly. Update it or use another. "
        "Or let a friend host: you can still join from here.",
    ),
    "newer_save": (
        "This page is out of date",
        "A newer version saved this room. Update to carry on with it.",
    ),
}


def cannot_host(stage: str) -> Element | None:
    if stage not in _HOSTING:
        return None
    step = None
    if stage == "elsewhere":
        step = another_player()
    elif stage == "newer_save":
        step = button("Update", does("offline.update"), style="primary")
    elif stage != "no_download":
        step = button("Try again", does("app.reload"), style="primary")
    return notice("blocked", _HOSTING[stage][0], _HOSTING[stage][1], "icon:warning", step, home_button())
