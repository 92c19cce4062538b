"""Reactions, which travel as asides: either way, the value is a list of kinds and nothing else."""

from typing import Annotated, Literal, TypeAlias, cast

from game.protocol.reflection import Between, shape_of
from game.protocol.shapes import fits
from game.protocol.views import GameView

ReactionKind: TypeAlias = Literal["laugh", "love", "shock", "puzzled", "applause"]

# A device may send this many at once, and then one in each gap.
DEVICE_AT_ONCE = 5
DEVICE_GAP_MS = 333
# The same for a whole room, so that a table of twelve can all laugh at one page.
ROOM_AT_ONCE = 16
ROOM_GAP_MS = 80
# One that could not go on within this long is dropped, since the page that it was for has gone.
FRESH_MS = 1_000

_BATCH = shape_of(Annotated[list[ReactionKind], Between(1, ROOM_AT_ONCE)])


def read_batch(value: object) -> list[ReactionKind]:
    return cast("list[ReactionKind]", value) if fits(value, _BATCH) else []


def is_show_on(game: GameView | None) -> bool:
    return game is not None and game["phase"] in ("reveal", "scores", "finale")


class Allowance:
    """So many at once, and then one in each gap."""

    def __init__(self, at_once: int, gap_ms: int) -> None:
        self._span_ms, self._gap_ms = at_once * gap_ms, gap_ms
        self._whole_ms = 0  # when all of it is back

    def spend(self, now_ms: int) -> bool:
        # The least, in case the device's clock has been set back.
        owed_ms = min(max(self._whole_ms - now_ms, 0), self._span_ms)
        is_allowed = owed_ms + self._gap_ms <= self._span_ms
        self._whole_ms = now_ms + owed_ms + is_allowed * self._gap_ms
        return is_allowed
