"""What the dialog shows of a finished export.

A page is never told whether a download worked, and the browsers inside chat apps drop one without a word. So nothing
here says "saved", and a phone is always shown a way that needs no download.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.screens.widgets.invite import warning
from game.page.ui.controls import button, note, steps
from game.page.ui.tree import does, h

if TYPE_CHECKING:
    from game.page.browser.keepsakes import Press
    from game.page.features.archive.exports.order import Order
    from game.page.ui.tree import Node

_CAN_BE_HELD = ("strip", "gif", "png")


def finished_file(order: Order, press: Press, name: str, has_tried_download: bool, problem: str) -> Node:
    can_share = press.can_share()
    preview: Node = note("It is all in one file, which opens in any browser with no connection.")
    if order.kind != "game":
        preview = h("file-preview", {"key": name, "data-alt": "Preview of " + order.model.title(order.index)})
    status = "Look in your downloads for " if has_tried_download else "Ready: "
    label = "Download again" if has_tried_download else "Download"
    is_in_doubt = press.is_handheld() and (has_tried_download or bool(problem) or not can_share)
    return h(
        "div",
        {"class": "finished" + (" in-doubt" if is_in_doubt else "")},
        preview,
        h(
            "div",
            {"class": "ways"},
            h("p", {"class": "note", "role": "status"}, status, h("bdi", {"dir": "ltr"}, name)),
            warning(problem) if problem else None,
            h(
                "div",
                {"class": "row"},
                button("Share", does("keep.share"), "icon:share-network", "primary") if can_share else None,
                button(label, does("keep.download"), "icon:download-simple"),
            ),
            _other_ways(order, can_share and not problem) if is_in_doubt else None,
        ),
    )


def _other_ways(order: Order, can_share: bool) -> Node:
    text = "Inside a chat app, Download may do nothing."
    if can_share:
        text += " Use Share instead."
    elif order.kind in _CAN_BE_HELD:
        text += " Hold the picture to see if the app can save it."
    return [note(text), button("Use another browser", does("keep.move"), "icon:browsers")]


def moving_steps(address: str) -> Node:
    """Another browser has none of this one's storage, so the game goes there by the clipboard."""
    site = address.split("//")[-1].split("?")[0].replace("index.html", "").rstrip("/")
    lines = [
        ("Copy the game", "with the button below."),
        ("Open " + site, "in your usual browser."),
        ("Choose Gallery,", "then “Paste a game”. Save it from there."),
    ]
    return h(
        "div",
        {"class": "moving"},
        steps(lines),
        button("Copy the game", does("keep.copy"), "icon:copy", "primary"),
    )
