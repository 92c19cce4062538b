"""A dialog is a value: its public fields say what it is about, and it draws itself from a model."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, Literal, TypeVar

from game.page.ui.controls import icon_button
from game.page.ui.events import does
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _

M = TypeVar("M")


class Frame:
    """What a dialog shows. `closes_to` is the dialog that it was opened from."""

    def __init__(
        self, heading: str, *body: Node, style: str = "", closes_to: Dialog[Any] | None = None
    ) -> None:
        self.heading, self.body, self.style, self.closes_to = heading, body, style, closes_to


class Dialog(Generic[M]):
    # Until the next turn; or the next that needs the screen; or until it is closed.
    lasts: Literal["turn", "until_needed", "room"] = "until_needed"

    def draw(self, model: M) -> Frame | None:
        """None while there is nothing to show."""
        raise NotImplementedError

    def is_over(self, model: M) -> bool:
        """Whether it should close by itself."""
        return False

    def __repr__(self) -> str:
        fields = [f"{name}={value!r}" for name, value in self.__dict__.items() if name[0] != "_"]
        return type(self).__name__ + "(" + ", ".join(sorted(fields)) + ")"

    def __eq__(self, other: object) -> bool:
        return repr(self) == repr(other)


class Dialogs(Generic[M]):
    """The one that is open. It is modal."""

    def __init__(self, refresh: Callable[[], None]) -> None:
        self.current: Dialog[M] | None = None
        self.problem = ""  # why what was typed in it was refused
        self._refresh = refresh

    def open(self, dialog: Dialog[M] | None) -> None:
        self.current, self.problem = dialog, ""
        self._refresh()

    def close(self) -> None:
        self.open(None)

    def make_way(self, is_needed: bool) -> None:
        """For a new turn, which may need the screen."""
        lasts = self.current.lasts if self.current else "room"
        if lasts == "turn" or (lasts == "until_needed" and is_needed):
            self.close()

    def element(self, frame: Frame, alerts: Node) -> Element:
        """Alerts go inside, since all that is outside a modal dialog is behind it."""
        close = icon_button(_("Close"), does(self.open, frame.closes_to), "icon:x", "closes")
        body = {"class": "dialog-body", "tabindex": "0", "role": "group", "aria-labelledby": "dialog-title"}
        header = h("header", None, h("h2", {"id": "dialog-title"}, frame.heading), close)
        attributes = {"key": frame.heading, "class": frame.style or None, "aria-labelledby": "dialog-title"}
        return h("dialog", attributes, header, alerts, h("div", body, *frame.body))
