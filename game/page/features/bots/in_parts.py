"""A bot's share of a picture that is made in parts: a background or a frame on it, a squiggle or what it becomes."""

from game.page.features.bots import looks, redrawing, scenery
from game.page.features.bots.dice import Dice
from game.page.features.bots.drawing import draw
from game.page.features.bots.reading import read_scene
from game.page.features.bots.seeing import see
from game.page.pictures.colours import BLACK
from game.protocol.picture import GRID, PAPER, PEN, stamp_mark, stroke_mark

_DUSK = "6673c4"  # a black pen would be lost on a night sky
_LANDMARKS = {
    "meadow": "tree:green house:red",
    "street": "office:grey lamp-post:black",
    "shore": "lighthouse:red island:green",
    "desert": "cactus:green pyramid:brown",
    "snow": "pine-tree:green igloo:blue",
    "sea": "seaweed:green rock:grey",
    "room": "frame:brown lamp:orange",
    "night": "pine-tree:green tent:orange",
    "space": "planet:orange comet:yellow",
}
# Each starts at the left of a space about 400 units square, and stays within it.
_CURVES = (
    "c0 -260 380 -260 380 0c0 200 -260 220 -300 90",
    "q90 -300 190 0q100 300 190 0",
    "l90 -170l90 300l90 -300l90 170",
    "c420 -40 300 -300 170 -190c-130 120 20 330 220 300",
    "c20 260 360 260 380 0",
    "l190 -200l190 200",
)
_SHAPES = ("hoop", "half-circle", "triangle", "frame", "waves", "drop")


def background(text: str, dice: Dice) -> list[str]:
    """With its middle left free."""
    setting = scenery.setting_for(read_scene(text), dice)
    marks = scenery.backdrop(setting, [], dice)
    if setting in ("night", "space"):
        marks[0] = stamp_mark("square", GRID // 2, GRID // 2, scenery.BACKDROP_SIZE, _DUSK)
    for landmark, x in zip(_LANDMARKS[setting].split(), (140, GRID - 140)):
        name, colour = landmark.split(":")
        size = dice.between(240, 300)
        y = scenery.FLOOR - 60 - looks.half_height(name, size)
        marks.append(stamp_mark(name, x, y, size, looks.COLOURS[colour]))
    return marks


def frame(text: str, last_frame: list[str], step: int, dice: Dice) -> list[str]:
    """With no scenery of its own, which would cover the background."""
    marks = draw(text, dice) if text else redrawing.next_frame(last_frame, step, dice)
    return [mark for mark in marks if not redrawing.is_scenery(mark)] or redrawing.add_to(marks, dice)


def squiggle(most: int, stamps_only: bool, dice: Dice) -> list[str]:
    marks = []
    for _number in range(dice.between(min(2, most), most)):
        x, y = dice.between(180, 460), dice.between(380, 700)
        if stamps_only:
            marks.append(stamp_mark(dice.pick(_SHAPES), x + 190, y, 360, BLACK, dice.between(-40, 40)))
        else:
            marks.append(stroke_mark(PEN, BLACK, 10, f"M{x} {y}" + dice.pick(_CURVES)))
    return marks


def finish(lines: list[str], dice: Dice) -> list[str]:
    """Whatever they are, they get a face, a hat and a companion."""
    body = see(lines, dice).subjects[0]
    x, y = [min(max(at, 150), GRID - 150) for at in (body.x, body.y)]
    marks = redrawing.add_to(lines, dice)
    gaze = dice.between(-14, 14)
    for side in (-70, 70):
        for colour, size, aside in ((BLACK, 140, 0), (PAPER, 120, 0), (BLACK, 56, gaze)):
            marks.append(stamp_mark("circle", x + side + aside, y - 50 + aside, size, colour))
    return marks + [stamp_mark("half-circle", x, y + 90, 170, looks.COLOURS["red"], 270)]
