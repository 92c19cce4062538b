"""Pointer traces to draw with, and an independent measure of how closely a path follows one."""

import cmath
import itertools
import math
import re

from game.page.sketchpad.curve import Curve


def random_walk(rng, points=60, step=9, bend=0.25):
    """A gently curving stroke that stays on the paper."""
    while True:
        walk = [complex(rng.uniform(100, 924), rng.uniform(100, 924))]
        heading = rng.uniform(0, math.tau)
        for _ in range(points - 1):
            heading += rng.uniform(-bend, bend)
            walk.append(walk[-1] + cmath.rect(step, heading))
        if all(0 < point.real < 1024 and 0 < point.imag < 1024 for point in walk):
            return walk


def zigzag(corners=12, steps=9):
    ends = [complex(100 + 30.3 * i, 200.4 + 150 * (i % 2)) for i in range(corners)]
    return [a + (b - a) * i / steps for a, b in itertools.pairwise(ends) for i in range(steps)]


def circle(radius, points):
    return [512 + 512j + cmath.rect(radius, math.tau * i / points) for i in range(points + 1)]


def fit(points, zoom=1):
    curve = Curve(points[0], zoom)
    for point in points[1:]:
        curve.add(point)
    return curve.finish()


def pieces(path):
    """Each piece of a path as its absolute control points."""
    found, at = [], 0j
    for letter, text in re.findall("([Mlqc])([^Mlqc]+)", path):
        numbers = [int(number) for number in text.split()]
        controls = [at] + [at + complex(x, y) for x, y in zip(numbers[::2], numbers[1::2])]
        at = controls[-1]
        if letter != "M":
            found.append(controls)
    return found


def flatten(path, samples=16):
    def point_at(controls, t):
        while len(controls) > 1:
            controls = [a + (b - a) * t for a, b in itertools.pairwise(controls)]
        return controls[0]

    return [point_at(controls, i / samples) for controls in pieces(path) for i in range(samples + 1)]


def furthest(points, line):
    """The greatest distance from any of the points to the polyline."""

    def distance(point, a, b):
        along = min(1, max(0, ((point - a) / (b - a)).real)) if a != b else 0
        return abs(a + (b - a) * along - point)

    return max(min(distance(point, a, b) for a, b in itertools.pairwise(line)) for point in points)
