"""Asking before something that cannot be undone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.ui.controls import button, dialog, note
from game.page.ui.tree import does, h

if TYPE_CHECKING:
    from game.page.ui.tree import Element, Node


def question(
    heading: str, text: str, yes: str, action: dict[str, object], other_ways: Node = None
) -> Element:
    if action["data-do"] == "app.send":
        action["data-do"] = "app.confirm"
    answers = [button("Cancel", does("app.open", "")), button(yes, action, style="primary")]
    return dialog(heading, note(text), h("div", {"class": "row"}, answers), other_ways)
