"""The room that this tab is in, if any."""

from collections.abc import Callable

from game.page.session.session import Session


class Tab:
    def __init__(self, on_move: Callable[[], None] = lambda: None) -> None:
        self.session: Session | None = None
        self._on_move = on_move

    def move(self, session: Session | None) -> None:
        """Leaves any room for this one, or for the home page."""
        if self.session:
            self.session.end()
        self.session = session
        self._on_move()
