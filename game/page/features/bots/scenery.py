"""Backdrops. They are stamps like the rest, so that one picture suits a game of stamps only."""

from game.page.features.bots.dice import Dice
from game.page.features.bots.looks import CATEGORY, COLOURS, HOME, is_alive
from game.page.features.bots.reading import Scene
from game.protocol.picture import GRID, stamp_mark

FLOOR = 880  # where feet go
# No figure is this large, so it also tells a backdrop from a subject.
BACKDROP_SIZE = 1400
ORNAMENT_SIZE = 150

_DAY, _NIGHT = "ade0ff", COLOURS["navy"]
# The sky, the ground, and the small things to scatter in the sky.
_BACKDROPS = {
    "meadow": (_DAY, COLOURS["lime"], ("sun:yellow", "cloud:white")),
    "street": (_DAY, "a3a8b1", ("cloud:white", "sun:yellow")),
    "shore": (_DAY, "4d9bf0", ("sun:yellow", "cloud:white")),
    "desert": ("ffdfc2", "f2c572", ("sun:orange",)),
    "snow": (_DAY, "d9e6f5", ("snowflake:white", "snowflake:white")),
    "sea": ("8fe3e0", COLOURS["cream"], ("hoop:white", "hoop:white")),
    "room": ("ffefb0", "e3b88a", ()),
    "night": (_NIGHT, "2f6f55", ("moon:yellow", "sparkles:cream")),
    "space": ("16163a", "", ("sparkles:cream", "star:yellow")),
}
_IN_THE_DARK = {
    "black": "light-grey",
    "navy": "sky-blue",
    "dark-red": "red",
    "purple": "pink",
    "blue": "sky-blue",
}
_CLASHES = {
    "night": _IN_THE_DARK,
    "space": _IN_THE_DARK,
    "room": {"white": "grey", "cream": "tan", "yellow": "orange", "tan": "brown"},
    "desert": {"cream": "white", "tan": "brown"},
    "sea": {"turquoise": "blue", "sky-blue": "blue"},
    "meadow": {"lime": "green", "sky-blue": "blue"},
}


def setting_for(scene: Scene, dice: Dice) -> str:
    stamps = [figure.stamp for figure in scene.figures]
    if scene.setting:
        return scene.setting
    if any(figure.word == "moon" for figure in scene.figures) or "moon" in scene.signs:
        return "night"
    for stamp in stamps:
        if stamp in HOME:
            return HOME[stamp]
    if any(CATEGORY[stamp] == "Home" for stamp in stamps):
        return "room"
    is_outdoors = any(is_alive(name) or CATEGORY[name] in ("Places", "Nature", "Travel") for name in stamps)
    return "meadow" if is_outdoors or dice.one_in(2) else "room"


def visible(colour: str, setting: str) -> str:
    """The named colour, or the nearest that shows against this backdrop."""
    return COLOURS[_CLASHES.get(setting, {}).get(colour, colour)]


def backdrop(setting: str, taken: list[str], dice: Dice) -> list[str]:
    """No stamp that is `taken` by the scene itself is used again as an ornament."""
    sky, ground, ornaments = _BACKDROPS[setting]
    marks = [stamp_mark("square", GRID // 2, GRID // 2, BACKDROP_SIZE, sky)]
    if ground:
        marks.append(stamp_mark("bar", GRID // 2, 930, 1999, ground))
    corners = (110, GRID - 110) if dice.one_in(2) else (GRID - 110, 110)
    for ornament, x in zip(ornaments, corners):
        name, colour = ornament.split(":")
        if name not in taken:
            size = dice.between(90, ORNAMENT_SIZE) if name != "hoop" else dice.between(50, 90)
            marks.append(stamp_mark(name, x, dice.between(85, 150), size, COLOURS[colour]))
    return marks
