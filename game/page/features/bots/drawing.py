"""Composes a stamp picture from words."""

from game.page.features.bots import looks, scenery
from game.page.features.bots.dice import Dice
from game.page.features.bots.looks import half_height
from game.page.features.bots.reading import Figure, Scene, read_scene
from game.page.features.bots.scenery import FLOOR
from game.protocol.picture import GRID, stamp_mark

_MIDDLE = GRID // 2
_LARGEST = 760
_SCALES = {"": 100, "big": 130, "small": 58}
# For each number of a kind: their size, and each one's place, in hundredths of the group's size.
_GROUPS = {
    1: (100, ((0, 0),)),
    2: (66, ((-28, 0), (28, 0))),
    3: (54, ((0, -42), (-27, 0), (27, 0))),
    4: (50, ((-24, -44), (24, -44), (-26, 0), (26, 0))),
    5: (42, ((-19, -38), (19, -38), (-37, 0), (0, 0), (37, 0))),
    6: (38, ((0, -66), (-18, -33), (18, -33), (-35, 0), (0, 0), (35, 0))),
}
# What goes between the two, where they are side by side.
_BETWEEN = {"love": "heart", "fight": "burst", "eat": "cutlery"}


class _Paper:
    """Scenes are laid out from left to right, and half of them are then mirrored."""

    def __init__(self, setting: str, dice: Dice) -> None:
        self.marks: list[str] = []
        self.head = (_MIDDLE, _MIDDLE)  # the top of the last figure
        self._setting, self._dice = setting, dice
        self._is_mirrored = dice.one_in(2)
        self._unused = list(looks.BRIGHT)

    def stamp(self, part: str, x: int, y: int, size: int, turn: int = 0, faces_left: bool = False) -> None:
        name, _colon, colour = part.partition(":")
        flipped = looks.is_flipped(name, faces_left != self._is_mirrored)
        if self._is_mirrored:
            x, turn = GRID - x, -turn
        margin = min(size * 2 // 5, _MIDDLE)
        x, y = min(max(x, margin), GRID - margin), min(max(y, half_height(name, size)), GRID)
        ink = scenery.visible(colour or self._colour_for(name), self._setting)
        self.marks.append(stamp_mark(name, x, y, max(size, 10), ink, turn, flipped))

    def _colour_for(self, name: str) -> str:
        if name in looks.USUAL_COLOUR:
            return looks.USUAL_COLOUR[name]
        colour = self._dice.pick(self._unused or looks.BRIGHT)
        self._unused = [other for other in self._unused if other != colour]
        return colour

    def figure(
        self, figure: Figure, x: int, feet: int, size: int, turn: int = 0, faces_left: bool = False
    ) -> int:
        """Returns where its top is."""
        size = _scaled(figure, size)
        share, places = _GROUPS[figure.count]
        each = size * share // 100
        half = half_height(figure.stamp, each)
        part = figure.stamp + ":" + (figure.colour or self._colour_for(figure.stamp))
        top = feet
        for across, down in places:
            centre_x, centre_y = x + across * size // 100, feet - half + down * size // 100
            if "<" in figure.extras:
                self.stamp(figure.extras["<"], centre_x, centre_y, each * 6 // 5)
            lean = turn + (self._dice.between(-8, 8) if figure.count > 1 else 0)
            self.stamp(part, centre_x, centre_y, each, lean + 180 * figure.is_upside_down, faces_left)
            if "^" in figure.extras:
                self.stamp(figure.extras["^"], centre_x, centre_y - half - each // 12, each * 3 // 10, 8)
            top = min(top, centre_y - half)
        if "+" in figure.extras:
            reach = size * (3 if figure.stamp in looks.SLIM and figure.count == 1 else 4) // 10
            hand = x - reach if faces_left else x + reach
            self.stamp(figure.extras["+"], hand, feet - half, size * 2 // 5, 10)
        self.head = (x, top)
        return top

    def face(self, figure: Figure, x: int, feet: int, size: int) -> None:
        """Googly eyes, for an object that has come to life."""
        if figure.stamp not in looks.PLAIN or figure.count > 1:
            return
        size = _scaled(figure, size)
        y = feet - half_height(figure.stamp, size)
        for side in (-1, 1):
            eye_x = x + side * size // 11
            shown_x = GRID - eye_x if self._is_mirrored else eye_x
            gaze = self._dice.between(-1, 1) * size // 40
            for colour, down, across in (("white", 0, size // 5), ("black", gaze, size // 11)):
                eye = stamp_mark("circle", shown_x, max(y + down, 0), across, looks.COLOURS[colour])
                self.marks.append(eye)


def draw(text: str, dice: Dice) -> list[str]:
    scene = read_scene(text)
    if not scene.figures:
        # The bot owns up: it draws itself, thinking of something else.
        scene.figures = [Figure("robot"), Figure(dice.pick(looks.TREATS))]
        scene.relation = "dream"
    return draw_scene(scene, dice, is_a_story=text.count(" ") > 2)


def draw_scene(scene: Scene, dice: Dice, is_a_story: bool = False) -> list[str]:
    setting = scenery.setting_for(scene, dice)
    paper = _Paper(setting, dice)
    first, signs = scene.figures[0], list(scene.signs)
    if len(scene.figures) == 1:
        size = dice.between(600, 700)
        place = (dice.between(470, 550), _feet(first, setting, size), size)
        paper.figure(first, *place)
        if scene.relation in _BETWEEN:
            signs.append(_BETWEEN[scene.relation])
    else:
        place = _arrange(paper, scene, setting, dice)
    x, top = paper.head
    if is_a_story:
        paper.face(first, *place)
    for sign, side in zip([sign for sign in signs if sign != first.stamp], (1, -1)):
        paper.stamp(sign, x + side * 190, max(top - 50, 110), 190, side * 10)
    taken = [figure.stamp for figure in scene.figures] + signs
    return scenery.backdrop(setting, taken, dice) + paper.marks


def _feet(figure: Figure, setting: str, size: int) -> int:
    is_afloat = figure.stamp in looks.FLYING and figure.word != "banana"
    return min(FLOOR, 470 + size // 2) if is_afloat or setting in ("sea", "space") else FLOOR


def _arrange(paper: _Paper, scene: Scene, setting: str, dice: Dice) -> tuple[int, int, int]:
    """Draws the first figure last, so that it is in front. Returns its x, its feet and its size."""
    first, second = scene.figures[:2]
    relation, third = scene.relation, scene.figures[2:]
    is_stacked = relation in ("on", "in", "over", "under", "lift", "wear")
    x = 400 if third else dice.between(480, 540)
    if third and is_stacked:
        paper.figure(third[0], 840, _feet(third[0], setting, 320), 320, faces_left=True)
    elif third:
        aside, feet = (800, FLOOR) if relation == "dream" else (560, 400)
        paper.figure(third[0], aside, feet, 290)
    turn = 0
    if relation == "on":
        place = (x, paper.figure(second, x, FLOOR, 540) + 45, 400)
    elif relation == "in":
        top = paper.figure(second, x, FLOOR, 660)
        place = (x, (top + FLOOR) // 2 + 40, 340)
    elif relation == "over":
        top = paper.figure(second, x + 40, FLOOR, 400)
        paper.stamp("curved-arrow", x - 250, top - 30, 200, -50)
        place, turn = (x, top - 70, 360), -15
    elif is_stacked:
        size = 520 if relation == "wear" else 400
        place = (x, FLOOR, size)
        top = FLOOR - 2 * half_height(first.stamp, _scaled(first, size))
        gap = {"wear": 30, "lift": 10, "under": -30}[relation]
        paper.figure(second, x, top + gap, 280 if relation == "wear" else 440, dice.between(-10, 10))
    elif relation == "dream":
        paper.stamp("thought-bubble:light-grey", 660, 370, 680)
        paper.figure(second, 680, 410, 260)
        place = (260, FLOOR, 400)
    else:
        return _side_by_side(paper, first, second, relation, setting)
    paper.figure(first, *place, turn=turn)
    return place


def _scaled(figure: Figure, size: int) -> int:
    return min(size * _SCALES[figure.size] // 100, _LARGEST)


def _side_by_side(
    paper: _Paper, first: Figure, second: Figure, relation: str, setting: str
) -> tuple[int, int, int]:
    is_running = relation in ("chase", "flee")
    x, other_x = (780, 300) if relation == "flee" else (310 if is_running else 270, 770)
    size, other_size = (450, 430) if is_running else (540, 360 if relation == "eat" else 480)
    feet = _feet(first, setting, size)
    lean = 12 if is_running or relation == "eat" else 0
    other_feet = _feet(second, setting, other_size)
    paper.figure(second, other_x, other_feet, other_size, lean * is_running, not is_running)
    if is_running:
        paper.stamp("wind", 70, feet - 200, 150)
        paper.stamp("arrow-right:red", 550, feet - 500, 170)
    if relation in _BETWEEN:
        paper.stamp(_BETWEEN[relation], 540, 480, 190)
    paper.figure(first, x, feet, size, lean)
    return x, feet, size
