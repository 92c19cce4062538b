"""What game/page/play.py asks of every feature."""

from game.page.ui.tree import Node
from game.protocol.views import Task


class Feature:
    def follow(self) -> None:
        """The view or the session has changed, or a parcel has come."""

    def tick(self) -> None:
        """About four times a second."""

    def worked(self, seat: str, task: Task, work: str) -> None:
        """A player on this device has handed in a prompt, a text or a packed picture."""

    def notice(self) -> Node:
        """A line for the foot of the home page and the lobby."""
        return None

    def menu_items(self) -> Node:
        return None

    def bar_item(self) -> Node:
        """Takes the place of the bar's title."""
        return None

    def bar_note(self) -> Node:
        """Under it."""
        return None

    def bar_button(self) -> Node:
        """Beside the menu's."""
        return None

    def beside_screen(self) -> Node:
        """Keeps its place, and its focus, while one screen follows another."""
        return None
