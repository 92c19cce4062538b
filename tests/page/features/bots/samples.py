"""Work for a bot, in a module that MicroPython can import too."""

from game.page.features.bots import redrawing, writing
from game.page.features.bots.dice import Dice
from game.page.features.bots.drawing import draw

RING = "p e5383b 12 M512 300q200 0 200 200q0 200 -200 200q-200 0 -200 -200q0 -200 200 -200"
POLE = "p 2b9348 12 M200 100l10 700l40 0l-10 -700"
BOX = "r 1d6fe0 8 600 600 300 300"
FILL = "f ffd60a M10 10l300 0l0 90l-300 0zM40 40l9 0l0 9z"


def everything(marks, seed):
    """The texts and the pictures that a bot can make of a picture."""
    dice = Dice(seed)
    texts = [writing.describe(marks, dice), writing.guess(marks, dice), writing.invent(dice)]
    texts.append(writing.continue_story(texts[0], dice))
    pictures = [
        redrawing.copy(marks, dice),
        redrawing.add_to(marks, dice),
        redrawing.next_frame(marks, seed, dice),
    ]
    return texts, pictures + [draw(texts[0], dice)]


def transcript(prompts):
    pictures = [draw(prompt, Dice(seed)) for seed, prompt in enumerate(prompts)] + [[RING, POLE, BOX, FILL]]
    return [[marks] + list(everything(marks, seed)) for seed, marks in enumerate(pictures)]
