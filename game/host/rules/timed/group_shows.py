"""What the timed game keeps of a reveal by group. side_by_side.py and best_albums.py run it."""

from collections.abc import Mapping
from dataclasses import field

from game.host.progress import Cursor
from game.host.stored import stored
from game.protocol.groups import EACH_IN_TURN


@stored("GroupShows")
class GroupShows:
    cursors: tuple[
        Cursor, ...
    ] = ()  # by group, while they watch side by side. The smaller ones run out first.
    closed: tuple[int, ...] = ()  # those of these albums that wait only for the others
    followed: int = EACH_IN_TURN  # by whoever is in no group
    picks: Mapping[str, int] = field(default_factory=dict)  # an album, by seat
    best: tuple[int, ...] = ()  # an album of each group, once the picks are in
