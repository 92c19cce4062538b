"""Asking before something that cannot be undone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.tree import does, h
from game.page.widgets.controls import button, dialog, note

if TYPE_CHECKING:
    from game.page.tree import Element, Node


def question(
    heading: str, text: str, yes: str, action: dict[str, object], other_ways: Node = None
) -> Element:
    if action["data-do"] == "app.send":
        action["data-do"] = "app.confirm"
    answers = [button("Cancel", does("app.open", "")), button(yes, action, style="primary")]
    return dialog(heading, note(text), h("div", {"class": "row"}, answers), other_ways)
