"""Keeps a stamp in view, and the fills around it whole, when it is changed after other marks were made.

A fill is an outline traced round whatever was there, and an eraser paints paper. So a stamp that leaves its place
would leave a hole in the one, and go under both. Here a fill *around* it grows over its old place, a fill *inside*
it goes along with it, and it rises above whatever would hide it.
"""

from game.page.pictures.shapes import facing, painted
from game.page.sketchpad.area import Area
from game.protocol.picture import ERASER, FILL, STAMP, Placed, colour_of, fill_mark

# Shares of a fill: of its outline that follows the stamp's, and of its area that is in the stamp's square.
_INSIDE_ALONG, _INSIDE_WITHIN = 0.8, 0.98
# Shares of a stamp. A fill's rim, or a small patch of colour on it, hides no more than the first.
_TOUCHED = 0.03
_HIDDEN = 0.75


class Stack:
    """A copy of a draft's marks, to rearrange."""

    def __init__(self, area: Area, marks: list[str]) -> None:
        self.marks = list(marks)
        self._area = area

    def take_out(self, index: int) -> list[str]:
        """Returns the stamp, and then the fills inside it. No mark below it is touched."""
        taken, later = [self.marks[index]], self.marks[index + 1 :]
        del self.marks[index:]
        stamp = painted(taken)
        for mark in later:
            along, within = self._area.contact(painted([mark]), stamp) if mark[0] == FILL else (0, 0)
            if along >= _INSIDE_ALONG and within >= _INSIDE_WITHIN:
                taken.append(mark)
            else:
                self.marks.append(self._regrown(mark, stamp) if along else mark)
        return taken

    def replace(self, index: int, stamp: Placed) -> int:
        """Moves, resizes, turns or flips a stamp. Returns its new index, as the methods below do."""
        old, *fills = self.take_out(index)
        group = [stamp.mark()] + [_carried(fill, Placed(old), stamp) for fill in fills]
        place = self._clear_place(index, group[0])
        drawn = [mark for mark in self.marks[place:] if mark[0] != STAMP]
        if self._covered(group[0], drawn) > _HIDDEN:
            place = len(self.marks)
        self.marks[place:place] = group
        # Stamps that lay on top of it stay on top.
        for other in range(place - 1, index - 1, -1):
            if self._lies_on(other, place):
                place = self._raise_over(other, place, len(group))
        return place

    def recolour(self, index: int, stamp: Placed) -> int:
        """The new colour also takes the place of any fill that had coloured the stamp itself."""
        mark = stamp.mark()
        self.marks[index:] = [mark] + [
            other for other in self.marks[index + 1 :] if other[0] != FILL or not self._is_coat(other, mark)
        ]
        return index

    def bring_forward(self, index: int) -> int:
        """Past the next stamp, or past everything if there is none."""
        group = self.take_out(index)
        above = [other for other in range(index, len(self.marks)) if self.marks[other][0] == STAMP]
        return self._put(above[0] + 1 if above else len(self.marks), group)

    def send_back(self, index: int) -> int:
        """Behind the next stamp, or as far as it can go without a fill or an eraser hiding it."""
        below = [other for other in range(index) if self.marks[other][0] == STAMP]
        group = self.take_out(index)
        place = self._put(below[-1] if below else 0, group)
        if below and place > below[-1] and self._lies_on(below[-1], place):
            return self._raise_over(below[-1], place, len(group))
        return place

    def _put(self, lowest: int, group: list[str]) -> int:
        place = self._clear_place(lowest, group[0])
        self.marks[place:place] = group
        return place

    def _clear_place(self, lowest: int, stamp: str) -> int:
        for index in range(len(self.marks) - 1, lowest - 1, -1):
            kind = self.marks[index][0]
            if kind in (FILL, ERASER):
                share = self._covered(stamp, [self.marks[index]])
                if share > (_TOUCHED if kind == FILL else 0):
                    return index + 1
        return lowest

    def _lies_on(self, other: int, index: int) -> bool:
        """Whether a lower mark is a stamp that overlaps this one, and that was not rubbed or painted out."""
        mark = self.marks[other]
        if mark[0] != STAMP or not self._covered(mark, [self.marks[index]]):
            return False
        over = [later for later in self.marks[other + 1 :] if later[0] not in (STAMP, FILL)]
        return self._covered(mark, over) <= _HIDDEN

    def _raise_over(self, other: int, index: int, length: int) -> int:
        """Puts a lower stamp above the `length` marks from `index`, and returns where those now start."""
        head = self.marks[index]
        raised = self.take_out(other)
        index = self.marks.index(head, max(other, index - len(raised)))
        self._put(min(index + length, len(self.marks)), raised)
        return index

    def _covered(self, mark: str, others: list[str]) -> float:
        return self._area.covered(painted([mark]), painted(others)) if others else 0

    def _is_coat(self, fill: str, stamp: str) -> bool:
        along = self._area.contact(painted([fill]), painted([stamp]))[0]
        return along >= _INSIDE_ALONG and self._covered(fill, [stamp]) > 0.5

    def _regrown(self, fill: str, stamp: str) -> str:
        outlines = self._area.regrow(painted(self.marks), painted([fill]), stamp)
        return fill_mark(colour_of(fill), outlines) if outlines else fill


def _carried(fill: str, old: Placed, new: Placed) -> str:
    """The fill, in the same place on the stamp as it was."""
    old_arm, new_arm = facing(old) * old.size, facing(new) * new.size
    outlines = []
    for outline in fill.split("M")[1:]:
        point, last, steps = 0j, 0j, []
        for step in outline[:-1].split("l"):
            across, down = step.split(" ")
            point += complex(int(across), int(down))
            on_stamp = (point - complex(old.x, old.y)) / old_arm
            if old.flipped != new.flipped:
                on_stamp = complex(-on_stamp.real, on_stamp.imag)
            moved = on_stamp * new_arm + complex(new.x, new.y) - last
            steps.append(f"{round(moved.real)} {round(moved.imag)}")
            last += complex(round(moved.real), round(moved.imag))
        outlines.append("M" + "l".join(steps) + "z")
    return fill_mark(colour_of(fill), "".join(outlines))
