"""The palette, and a name for any colour."""

from game.page.ui.words import N_, _

# The first six are the ones that a small phone keeps in view.
PALETTE = (
    (N_("black"), "1b1b1f"),
    (N_("red"), "e5383b"),
    (N_("yellow"), "ffd60a"),
    (N_("green"), "2b9348"),
    (N_("blue"), "1d6fe0"),
    (N_("brown"), "8b5a2b"),
    (N_("purple"), "7b2cbf"),
    (N_("grey"), "7d828c"),
    (N_("orange"), "f77f00"),
    (N_("cream"), "ffefb0"),
    (N_("lime"), "9bd938"),
    (N_("sky blue"), "8ed1fc"),
    (N_("tan"), "d29b63"),
    (N_("pink"), "ff8fc0"),
    (N_("white"), "ffffff"),
    (N_("dark red"), "8f1123"),
    (N_("light grey"), "ccd0d6"),
    (N_("turquoise"), "14b8a6"),
    (N_("navy"), "1b2f75"),
    (N_("peach"), "ffcba4"),
)
BLACK = PALETTE[0][1]

_NAMES = {colour: name for name, colour in PALETTE}


def channels(colour: str) -> tuple[int, int, int]:
    value = int(colour, 16)
    return value >> 16, value >> 8 & 255, value & 255


_CHANNELS = [(name, channels(colour)) for name, colour in PALETTE]


def colour_name(colour: str) -> str:
    """The English name of the nearest colour in the palette."""
    if colour in _NAMES:
        return _NAMES[colour]
    red, green, blue = channels(colour)
    # The eye tells greens apart best.
    return min(
        (3 * (r - red) ** 2 + 4 * (g - green) ** 2 + 2 * (b - blue) ** 2, name)
        for name, (r, g, b) in _CHANNELS
    )[1]


def colour_label(colour: str) -> str:
    return _(colour_name(colour))
