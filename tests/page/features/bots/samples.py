"""Work for a bot, in a module that MicroPython can import too."""

from game.page.features.bots import paper, redrawing, writing
from game.page.features.bots.dice import Dice
from game.page.features.bots.drawing import draw

RING = "p e5383b 12 M512 300q200 0 200 200q0 200 -200 200q-200 0 -200 -200q0 -200 200 -200"
POLE = "p 2b9348 12 M200 100l10 700l40 0l-10 -700"
BOX = "r 1d6fe0 8 600 600 300 300"
FILL = "f ffd60a M10 10l300 0l0 90l-300 0zM40 40l9 0l0 9z"
GAP = "f d9d4e8 M312 200l400 0l0 400l-400 0z"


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


def on_paper(marks):
    """Every part that folded or torn paper asks for, with all the tools and with stamps alone."""
    torn = marks[:]
    torn.append(GAP)
    return [
        paper.draw_part({"part": part, "text": "A cat"}, torn, {"settings": {"tools": tools}}, Dice(1))
        for part in ("head", "body", "legs", "piece")
        for tools in ("all", "stamps")
    ]


def transcript(prompts):
    pictures = [draw(prompt, Dice(seed)) for seed, prompt in enumerate(prompts)] + [[RING, POLE, BOX, FILL]]
    made = [[marks] + list(everything(marks, seed)) for seed, marks in enumerate(pictures)]
    return made + [on_paper(marks) for marks in (pictures[0], pictures[-1])]
