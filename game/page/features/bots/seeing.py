"""Finds the subjects of a picture. Stamps have names; for freehand ink a bot guesses from colour and shape."""

from game.page.features.bots import looks
from game.page.features.bots.dice import Dice
from game.page.features.bots.scenery import BACKDROP_SIZE, ORNAMENT_SIZE
from game.page.pictures.colours import colour_name
from game.page.pictures.stamp_names import is_person
from game.protocol.picture import ELLIPSE, ERASER, GRID, PAPER, RECTANGLE, STAMP, Placed, colour_of
from game.protocol.stamps import stamp_label

# Work per point is slow in MicroPython, so a bot only glances at a busy picture.
_MOST_STAMPS = 24
_MOST_STROKES = 8
_MOST_POINTS = 20
_MOST_SUBJECTS = 3

# For each family of colours: something round, tall, wide, boxy and tangled. Bots can draw all of them.
# The ink may be somebody's portrait, so no colour of skin suggests a person, or anything that is said as a slur.
_GUESSES = {
    "black": "potato moon egg hedgehog doughnut balloon snail teapot, giraffe lamp ladder penguin rocket "
    "lighthouse cactus ostrich, sausage crocodile submarine canoe sofa baguette skateboard caterpillar, "
    "robot toaster television house suitcase fridge piano castle, "
    "spider octopus sheep tornado jellyfish lobster dragon bicycle",
    "red": "tomato ladybird apple, rocket chilli lighthouse, sausage bus lobster, present barn, crab campfire dragon",
    "orange": "pumpkin goldfish lion, carrot giraffe, fox baguette, sandwich box, tiger campfire",
    "yellow": "cheese duck sun, pencil giraffe candle, submarine taxi, cheese sponge, lion firework bee",
    "green": "frog pea turtle, cactus alien, crocodile snake caterpillar, robot tractor, dragon cabbage",
    "blue": "whale planet, waterfall bottle, shark boat whale, fridge bathtub, jellyfish storm",
    "brown": "potato acorn bear, tree kangaroo, sausage dog, suitcase wardrobe, hedgehog nest",
    "purple": "grape octopus, tulip aubergine, sofa worm, present castle, octopus monster",
    "pink": "balloon doughnut, flamingo lollipop, worm sausage, cake pillow, flower jellyfish",
}
_FORMS = ("round", "tall", "wide", "boxy", "tangled")
_FAMILIES = looks.read_rows(
    "red dark-red, yellow cream, green lime, blue sky-blue navy turquoise, brown tan, pink peach"
)
# Someone in a hat, or with a prop, is someone else.
_ROLES = {
    "person crown": "king",
    "woman crown": "queen",
    "child crown": "prince",
    "person chef-hat": "chef",
    "person wizard-hat": "wizard",
    "woman wizard-hat": "witch",
    "woman mortarboard": "teacher",
    "person sword": "knight",
    "person rocket": "astronaut",
    "person anchor": "sailor",
    "person palette": "artist",
    "person bat": "vampire",
    "person envelope": "postman",
    "person fire-engine": "firefighter",
    "woman fish": "mermaid",
    "doctor tooth": "dentist",
}
_NICKNAMES = looks.read_rows(
    """dog dog-face, horse galloping-horse, man person waving-person cheering-person, grandpa elder,
    ball circle oval, plank bar, box square rectangle cube, explosion burst, planet earth, cup mug, phone mobile,
    fighter karate, bowling-ball bowling, road-sign forbidden"""
)


class Subject:
    def __init__(
        self, noun: str, colour: str, x: int, y: int, size: int, stamp: Placed | None = None
    ) -> None:
        self.noun = noun
        self.colour = "" if is_person(stamp.name if stamp else noun) else colour
        self.x, self.y, self.size = x, y, size
        self.stamp = stamp  # None for a guess
        self.count = 1
        self.hat = ""

    def is_alive(self) -> bool:
        return self.stamp is None or looks.is_alive(self.stamp.name)

    def weight(self) -> int:
        """How likely it is to be what the picture is about."""
        category = looks.CATEGORY[self.stamp.name] if self.stamp else ""
        share = 3 if category in ("Shapes", "Arrows") else 7 if category == "Nature" else 10
        return self.size * (13 if self.stamp and self.is_alive() else share) * (2 + min(self.count, 6))


class Sight:
    def __init__(self, subjects: list[Subject], signs: list[str]) -> None:
        self.subjects = subjects  # the main one first, and never none
        self.signs = signs  # the names of all the stamps


def is_backdrop(mark: str) -> bool:
    return (
        mark[0] == STAMP
        and int(mark.split(" ")[5]) >= BACKDROP_SIZE
        and Placed(mark).name in ("square", "bar")
    )


def see(marks: list[str], dice: Dice) -> Sight:
    stamped = [mark for mark in marks if mark[0] == STAMP]
    stamps = [Placed(mark) for mark in stamped[:_MOST_STAMPS] if not is_backdrop(mark)]
    inked = [mark for mark in marks if mark[0] not in (STAMP, ERASER)]
    subjects = sorted(_named(stamps) + _guessed(inked, dice), key=lambda s: (-s.weight(), s.x, s.noun))
    if not subjects:
        subjects = [Subject("fog", "grey", GRID // 2, GRID // 2, GRID)]
    main = subjects[0]
    others = [
        s for s in subjects[1:] if (s.size > ORNAMENT_SIZE or s.count > 2) and 3 * s.weight() > main.weight()
    ]
    return Sight(([main] + others)[:_MOST_SUBJECTS], [stamp.name for stamp in stamps])


def _named(stamps: list[Placed]) -> list[Subject]:
    kinds: dict[str, Subject] = {}
    for stamp in stamps:
        known = kinds.get(stamp.name)
        if known and 2 * stamp.size > known.size > stamp.size // 2:
            known.count += 1
        elif not known or stamp.size > known.size:
            noun = stamp_label(_NICKNAMES.get(stamp.name, stamp.name))
            kinds[stamp.name] = Subject(noun, colour_name(stamp.colour), stamp.x, stamp.y, stamp.size, stamp)
    for name in sorted(kinds):
        for extra in sorted(kinds):
            if name in kinds and extra in kinds and _takes(kinds[name], name, kinds[extra], extra):
                del kinds[extra]
    return list(kinds.values())


def _takes(owner: Subject, name: str, extra: Subject, extra_name: str) -> bool:
    """Whether the extra is the owner's hat or prop, which the owner is then described with."""
    role = _ROLES.get(name + " " + extra_name)
    is_hat = extra_name in looks.HATS and name not in looks.HATS and extra.y < owner.y
    if not (role or is_hat) or abs(complex(extra.x - owner.x, extra.y - owner.y)) > 0.75 * owner.size:
        return False
    if role:
        owner.noun = role
    else:
        owner.hat = extra.noun
    return True


def _guessed(marks: list[str], dice: Dice) -> list[Subject]:
    """One subject for each colour among the longest strokes. Ink of one colour may be two things far apart."""
    sample = marks[:: 1 + len(marks) // (4 * _MOST_STROKES)]
    groups: dict[str, list[list[complex]]] = {}
    for mark in sorted(sample, key=lambda mark: -len(mark))[:_MOST_STROKES]:
        points = _points(mark)
        corner, extent = _bounds(points)
        is_background = min(extent.real, extent.imag) > 0.95 * GRID
        if colour_of(mark) != PAPER and not is_background:
            name = colour_name(colour_of(mark))
            if name in groups and _is_far(corner + extent / 2, groups[name][0]):
                name += "."
            groups.setdefault(name, []).append(points)
    subjects: list[Subject] = []
    for name in sorted(groups):
        strokes, colour = groups[name], name.rstrip(".")
        corner, extent = _bounds([point for stroke in strokes for point in stroke])
        family = _FAMILIES.get(colour.replace(" ", "-"), colour)
        by_form = _GUESSES.get(family, _GUESSES["black"]).split(",")
        nouns = by_form[_FORMS.index(_form(strokes, extent))].split()
        noun = dice.rarest([noun for noun in nouns if all(noun != other.noun for other in subjects)] or nouns)
        middle, size = corner + extent / 2, max(extent.real, extent.imag)
        subjects.append(Subject(noun, colour, int(middle.real), int(middle.imag), int(size)))
    return subjects


def _is_far(point: complex, stroke: list[complex]) -> bool:
    corner, extent = _bounds(stroke)
    return abs(point - corner - extent / 2) > max(GRID / 3, 0.7 * abs(extent))


def _points(mark: str) -> list[complex]:
    """The first points of a stroke or a fill's outline, or points that stand for a rectangle or an ellipse."""
    if mark[0] in (RECTANGLE, ELLIPSE):
        x, y, across, down = map(int, mark.split(" ")[3:])
        box, diamond = ((0, 0), (2, 0), (2, 2), (0, 2)), ((1, 0), (2, 1), (1, 2), (0, 1))
        corners = box if mark[0] == RECTANGLE else diamond
        return [complex(x + across * right / 2, y + down * low / 2) for right, low in corners + corners[:1]]
    path = mark[mark.index("M") + 1 :][: 32 * _MOST_POINTS].split("z")[0]
    segments = path.replace("c", "l").replace("q", "l").split("l", _MOST_POINTS)[:_MOST_POINTS]
    points, point = [], 0j
    for segment in segments:
        numbers = segment.rsplit(" ", 2)
        point += complex(int(numbers[-2]), int(numbers[-1]))
        points.append(point)
    return points


def _bounds(points: list[complex]) -> tuple[complex, complex]:
    """The top left corner, and the way from there to the opposite one."""
    xs, ys = [point.real for point in points], [point.imag for point in points]
    corner = complex(min(xs), min(ys))
    return corner, complex(max(xs), max(ys)) - corner


def _form(strokes: list[list[complex]], extent: complex) -> str:
    if extent.imag > 1.6 * extent.real:
        return "tall"
    if extent.real > 1.6 * extent.imag:
        return "wide"
    points = strokes[0]
    corner, extent = _bounds(points)
    if abs(points[-1] - points[0]) > 0.3 * abs(extent):
        return "tangled"
    # A circle reaches 0.71 of the way to the corners of its bounds.
    reach = max(abs(point - corner - extent / 2) for point in points)
    return "boxy" if reach > 0.87 * abs(extent) / 2 else "round"
