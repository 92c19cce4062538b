"""Who reads and writes what, at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.protocol.languages import ENGLISH


@dataclass(frozen=True)
class RoomLanguages:
    asked: str = ENGLISH  # that players are to write in
    read_by: Mapping[str, str] = field(default_factory=dict)  # by seat
    in_use: tuple[str, ...] = (ENGLISH,)  # by anybody, that asked for first

    def of(self, seat: str) -> str:
        return self.read_by.get(seat, self.asked)
