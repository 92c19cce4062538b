"""A bot's account of its own picture. It has only sizes, colours and places, which give no prompt away."""

from game.languages.en import phrases
from game.page.features.bots.captioning import Captions
from game.page.features.bots.dice import Dice
from game.page.features.bots.seeing import Subject, see
from game.protocol.limits import TEXT_CHARACTERS
from game.protocol.picture import GRID


def account_of(marks: list[str], dice: Dice, captions: Captions | None = None) -> str:
    shapes = [_shape(subject, captions) for subject in see(marks, dice).subjects]
    gap = captions.gap if captions else ", "
    while len(gap.join(shapes)) > TEXT_CHARACTERS:
        shapes.pop()
    return gap.join(shapes)


def _shape(subject: Subject, captions: Captions | None) -> str:
    step = (subject.size >= 260) + (subject.size >= 400)
    colour = phrases.PLAIN_COLOURS.get(subject.colour, subject.colour)
    row, column = [min(2, 3 * part // GRID) for part in (subject.y, subject.x)]
    if captions:
        return captions.shape(subject, step, row, column)
    size = phrases.SHAPE_SIZES[step]
    line = phrases.SHAPES if subject.count > 1 else phrases.SHAPE
    return " ".join(line.format(size=size, colour=colour, place=phrases.SHAPE_PLACES[row][column]).split())
