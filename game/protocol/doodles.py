"""The board that those who wait doodle on. It is a picture of pen marks, in the format of picture.py.

A stroke travels in pieces while it is being drawn. Each piece is a mark, and round ends hide the joins.
"""

from typing import Annotated, TypeAlias, TypedDict

from game.protocol.picture import PEN, stroke_mark
from game.protocol.reflection import Between
from game.protocol.views import View

# A full board is about three minutes of drawing, and half the ink of one picture.
BOARD_CHARACTERS = 48_000
BOARD_MARKS = 1_500
PIECE_CHARACTERS = 500
PIECES_AT_ONCE = 8
# For each device. A fast scribble makes about half of this.
CHARACTERS_PER_SECOND = 1_500

NIB = 10
# The players' coil colours in their order, each darkened until it stands out from the paper.
INKS = (
    "d93a1e", "0b7fc4", "b38300", "1f9143", "8443e0", "db2f8a",
    "d66a00", "008f80", "6c8a00", "3f55d6", "94592a", "5b6473",
)  # fmt: skip
# For a host who has no seat.
PLAIN_INK = "1b1b1f"

# What a page says: the paths of some pieces. The host gives them their colour.
Pieces: TypeAlias = Annotated[list[Annotated[str, Between(1, PIECE_CHARACTERS)]], Between(1, PIECES_AT_ONCE)]


class BoardChange(TypedDict):
    """The page keeps so many of its newest marks, and adds these."""

    keep: Annotated[int, Between(0, BOARD_MARKS)]
    marks: list[Annotated[str, Between(1, 2 * PIECE_CHARACTERS)]]


def is_on(view: View) -> bool:
    return "doodles" not in view["room"].get("switched_off", ())


def is_at_the_board(view: View) -> bool:
    """For any device but a big screen. The host decides the same for itself before it sends a mark."""
    game, you = view["game"], view["you"]
    is_passing = game is not None and game["phase"] == "passing" and you["standing"] == "inside"
    is_working = any(seat in view["working"] for seat in you["seats"])
    return is_passing and not is_working and is_on(view)


def ink_for(look: int | None) -> str:
    return PLAIN_INK if look is None else INKS[look % len(INKS)]


def doodle_mark(look: int | None, path: str) -> str:
    return stroke_mark(PEN, ink_for(look), NIB, path)
