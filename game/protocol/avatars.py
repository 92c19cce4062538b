"""An avatar is a small picture that lies on its player's colour, so its eraser marks are in that colour too.

Its limits are here, and not with the others, because a page needs none of them to reach the lobby.
"""

from game.protocol.picture import STAMP

AVATAR_PACKED_BYTES = 8 * 1024
AVATAR_MARKS_BYTES = 12 * 1024
# A stamp's mark is short, but its outline is not, and an avatar may be on a screen many times.
AVATAR_STAMPS = 12
AVATAR_CHANGES_A_MINUTE = 6  # for each seat of a device


def count_stamps(marks: list[str]) -> int:
    return len([mark for mark in marks if mark[:1] == STAMP])


def fits_avatar(packed: str, marks: str) -> bool:
    is_small = len(packed) <= AVATAR_PACKED_BYTES and len(marks) <= AVATAR_MARKS_BYTES
    return is_small and count_stamps(marks.split("\n")) <= AVATAR_STAMPS
