"""The palette, and a name for any colour."""

from __future__ import annotations

# The first six are the ones that a small phone keeps in view.
PALETTE = (
    ("black", "1b1b1f"),
    ("red", "e5383b"),
    ("yellow", "ffd60a"),
    ("green", "2b9348"),
    ("blue", "1d6fe0"),
    ("brown", "8b5a2b"),
    ("purple", "7b2cbf"),
    ("grey", "7d828c"),
    ("orange", "f77f00"),
    ("cream", "ffefb0"),
    ("lime", "9bd938"),
    ("sky blue", "8ed1fc"),
    ("tan", "d29b63"),
    ("pink", "ff8fc0"),
    ("white", "ffffff"),
    ("dark red", "8f1123"),
    ("light grey", "ccd0d6"),
    ("turquoise", "14b8a6"),
    ("navy", "1b2f75"),
    ("peach", "ffcba4"),
)
BLACK = PALETTE[0][1]

_NAMES = {colour: name for name, colour in PALETTE}


def channels(colour: str) -> tuple[int, int, int]:
    value = int(colour, 16)
    return value >> 16, value >> 8 & 255, value & 255


_CHANNELS = [(name, channels(colour)) for name, colour in PALETTE]


def colour_name(colour: str) -> str:
    """The name of the nearest colour in the palette."""
    if colour in _NAMES:
        return _NAMES[colour]
    red, green, blue = channels(colour)
    # The eye tells greens apart best.
    return min(
        (3 * (r - red) ** 2 + 4 * (g - green) ** 2 + 2 * (b - blue) ** 2, name)
        for name, (r, g, b) in _CHANNELS
    )[1]
