"""What the sketchpad's buttons and shortcuts do, and which of its panels is open."""

from typing import Literal, TypeAlias

from game.page.sketchpad.area import Area
from game.page.sketchpad.board import Arrangement
from game.page.sketchpad.paper import Paper
from game.page.sketchpad.pointers import Pointers, Stylus
from game.page.sketchpad.stamp_search import search
from game.page.sketchpad.tools import Tool
from game.page.ui.events import Form
from game.protocol.stamps import CATEGORIES

Panel: TypeAlias = Literal["", "more", "colours", "stamps", "keys"]
Zoom: TypeAlias = Literal["in", "out", "whole"]

_ZOOMS: dict[Zoom, float] = {"in": 2, "out": 0.5, "whole": 0}


class Toolbox:
    """It outlasts a turn, so that a button from the last one cannot reach paper that has been put away."""

    def __init__(self, area: Area) -> None:
        self._area = area
        self._stylus = Stylus()

    def begin(self, paper: Paper) -> None:
        self.paper = paper
        self.pointers = Pointers(paper, self._stylus)
        self.panel: Panel = ""
        self.category, self.query = CATEGORIES[0], ""

    def is_covered(self) -> bool:
        return self.panel in ("stamps", "keys")

    def take(self, tool: Tool) -> None:
        self.paper.take(tool)
        self.show_panel("")

    def dip(self, colour: str) -> None:
        self.paper.dip(colour)
        self.show_panel("")

    def mix(self, css_colour: str) -> None:
        self.paper.dip(css_colour[1:].lower())

    def set_size(self, size: int) -> None:
        self.paper.kit.size = size
        self.paper.show()

    def undo(self) -> None:
        self.paper.step_history(backwards=True)

    def redo(self) -> None:
        self.paper.step_history(backwards=False)

    def clear(self) -> None:
        self.paper.clear()

    def zoom(self, way: Zoom) -> None:
        self.paper.zoom_by(_ZOOMS[way])
        if way == "whole":
            self._area.focus("ink-pad")

    def take_finger(self) -> None:
        self.pointers.take_finger()
        self._area.focus("ink-pad")

    def show_panel(self, panel: Panel) -> None:
        """Asking for the one that is open closes it."""
        if panel not in ("", self.panel):
            self.panel, self.query = panel, ""
            # Stamps that are already there can then be rearranged without adding another.
            if panel == "stamps" and self.paper.board.indexes():
                self.paper.take("stamp")
            self._area.focus(".pad-" + panel)
        elif self.panel:
            self.panel = ""
            self._area.focus("ink-pad")

    def show_category(self, category: str) -> None:
        self.category, self.query = category, ""

    def search(self, query: str) -> None:
        self.query = query

    def add_best_stamp(self, form: Form) -> None:
        if found := search(self.query).names:
            self.add_stamp(found[0])

    def add_stamp(self, name: str) -> None:
        self.paper.add_stamp(name)
        self.show_panel("")

    def arrange(self, action: Arrangement) -> None:
        self.paper.arrange(action)
