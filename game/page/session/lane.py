"""The asides of whichever room this tab is in."""

from collections.abc import Callable

from game.page.net.asides import Asides
from game.page.session.tab import Tab


class Lane:
    def __init__(self, tab: Tab, now: Callable[[], int]) -> None:
        self._tab, self._now = tab, now
        self.asides: Asides | None = None  # new for each room, and listening to nothing

    def follow(self) -> None:
        session = self._tab.session
        if session is None:
            self.asides = None
        elif self.asides and self.asides.client is session.client:
            self.asides.follow()
        else:
            self.asides = Asides(session.client, self._now)
