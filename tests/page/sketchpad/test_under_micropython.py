import random

from tests.micropython import run_in_micropython
from tests.page.sketchpad.strokes import random_walk, zigzag

# MicroPython's complex numbers, rounding, sorting and dicts are all its own.
PROGRAM = """
from game.page.pictures.easel import painted
from game.page.pictures.words import describe_marks
from game.page.sketchpad.curve import Curve
from game.page.sketchpad.stamp_search import search

marks = ["s ff0000 cat 300 200 500 30 1", "o 1d6fe0 0 5 5 99 40", "f ffd60a M0 0l9 0l0 9z"]
for number, trace in enumerate(traces):
    curve = Curve(trace[0])
    for point in trace[1:]:
        curve.add(point)
    marks.append("p %06x 9 %s" % (number % 3 * 0x7F0000, curve.finish()))
print(painted(marks))
print(describe_marks(marks))
for query in ("Birds", "b", "a police dog", "geese", "ice cr", "Éléphant 猫 cat"):
    print(search(query).names)
"""


def test_both_interpreters_fit_paint_and_describe_alike(capsys):
    rng = random.Random(1)
    source = f"traces = {[zigzag()] + [random_walk(rng) for _ in range(9)]}" + PROGRAM
    exec(source, {})
    assert run_in_micropython(source) == capsys.readouterr().out
