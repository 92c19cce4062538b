"""Keeps a game out of the gallery for as long as it may still be going on.

Its albums arrive ahead of their turn, and a shared device keeps several players' secrets. Another tab, or this one
after a reload, cannot ask the host, so the tab that is playing leaves word in the store.
"""

from collections.abc import Callable

from game.page.features.archive.gallery.store import GalleryStore, Hold
from game.page.session import passes
from game.page.session.device import Device
from game.page.session.session import Session

# A host who has been silent for this long is taken to have gone. It outlasts a meal in mid-game.
HOLD_MINUTES = 120


class Holder:
    """Renews one room's hold every minute that its game is heard of, and lifts it when that game is over."""

    def __init__(self, store: GalleryStore, session: Session, on_written: Callable[[bool], None]) -> None:
        self._store, self._session, self._on_written = store, session, on_written
        self._written: tuple[str, int] | None = None

    def follow(self) -> None:
        client = self._session.client
        is_told = client.view["you"]["standing"] == "inside" and client.is_live()
        if client.closed == "ended" or (is_told and not client.is_playing()):
            self._write("", 0)
        elif is_told or (self._written is None and client.is_playing()):
            self._write(client.game_id(), self._store.minute())

    def _write(self, game_id: str, minute: int) -> None:
        if self._written != (game_id, minute):
            self._written = game_id, minute
            code, hosts = self._session.code, bool(self._session.hosting)
            hold: Hold = {"room": code, "game": game_id, "minute": minute, "hosts": hosts}
            self._store.put_hold(code, hold if game_id else None, self._on_written)


def minutes_left(holds: list[Hold], minute: int, device: Device) -> dict[str, int]:
    """By the id of each game that is still held. A host who forgets their room ends its game."""
    left = {
        hold["game"]: HOLD_MINUTES - abs(minute - hold["minute"])  # the clock may have been set back
        for hold in holds
        if not hold["hosts"] or passes.load_pass(device, hold["room"])
    }
    return {game_id: minutes for game_id, minutes in left.items() if minutes > 0}
