"""What sort of picture a sheet of paper is for."""

from game.protocol.limits import PICTURE_MARKS_BYTES, PICTURE_PACKED_BYTES


class Format:
    """Its limits, the widths of its four pens, and the size of a stamp that is its first mark.

    `ground` is the colour of its paper, if that is not white.
    """

    def __init__(
        self,
        packed_bytes: int,
        ink: int,
        stamps: int,
        nibs: tuple[int, ...],
        lone_stamp_size: int,
        ground: str = "",
    ) -> None:
        self.packed_bytes, self.ink, self.stamps = packed_bytes, ink, stamps
        self.nibs, self.lone_stamp_size, self.ground = nibs, lone_stamp_size, ground


# Marks are mostly digits and spaces, which deflate to under four bits each. So this many characters pack within
# the host's limit, and the sketchpad can count ink without compressing as it goes.
INK = PICTURE_PACKED_BYTES * 3 // 2
PAGE = Format(PICTURE_PACKED_BYTES, INK, PICTURE_MARKS_BYTES, (5, 10, 22, 48), 320)
