"""Parts of the page that load after the lobby, each with its own state, events and dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.page.app import App
    from game.page.screens.model import Model
    from game.page.ui.tree import Node
    from game.protocol.views import Task


class Feature:
    """An event "<name>.<event>" calls `on_<event>(value)` of the feature of that name, and then renders."""

    def __init__(self, app: App) -> None:
        self.app = app

    def follow(self) -> None:
        """The view or the visit has changed, or a parcel has come."""

    def tick(self) -> None:
        """About four times a second."""

    def worked(self, seat: str, task: Task, work: str) -> None:
        """A player on this device has handed in a prompt, a text or a packed picture."""

    def notice(self, model: Model) -> Node:
        """A line for the foot of the home page and the lobby."""
        return None

    def dialog(self, model: Model) -> Node:
        """Shown while `app.dialog` is this feature's name."""
        return None
