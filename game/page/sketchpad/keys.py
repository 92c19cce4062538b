"""The keyboard: shortcuts, and a cursor that draws with any tool."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.pictures.words import name_mark, place
from game.page.sketchpad.board import DIRECTIONS, FINE_STEP, STEP
from game.page.sketchpad.lens import within

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.page.sketchpad.paper import Paper

# A key, and the event and value that its button sends.
SHORTCUTS = {
    "p": ("tool", "pen"),
    "e": ("tool", "eraser"),
    "f": ("tool", "fill"),
    "m": ("tool", "marker"),
    "l": ("tool", "line"),
    "b": ("tool", "rectangle"),
    "Shift+b": ("tool", "solid-rectangle"),
    "o": ("tool", "ellipse"),
    "Shift+o": ("tool", "solid-ellipse"),
    "s": ("panel", "stamps"),
    "c": ("panel", "colours"),
    "?": ("panel", "keys"),
    "1": ("size", "0"),
    "2": ("size", "1"),
    "3": ("size", "2"),
    "4": ("size", "3"),
    "z": ("zoom", "in"),
    "x": ("zoom", "out"),
    "d": ("read", ""),
    "Ctrl+z": ("undo", ""),
    "Ctrl+Shift+z": ("redo", ""),
    "Ctrl+y": ("redo", ""),
}
STAMP_KEYS = {
    "+": "bigger",
    "=": "bigger",
    "-": "smaller",
    "r": "clockwise",
    "Shift+r": "anticlockwise",
    "h": "flip",
    "]": "front",
    "[": "back",
    "n": "next",
    "Delete": "delete",
    "Backspace": "delete",
}
HELP = (
    ("Arrows", "Move the cursor or the stamp; finely with Shift"),
    ("Enter", "Put the tool down, and lift it again"),
    ("P E F M", "Pen, eraser, fill, marker"),
    ("L B O", "Line, box, oval; solid with Shift"),
    ("1 2 3 4", "Size"),
    ("S C", "Stamps, colours"),
    ("+ - R H", "A stamp: bigger, smaller, turn, flip"),
    ("[ ] N Delete", "A stamp: back, forward, next, delete"),
    ("Z X", "Zoom in, zoom out"),
    ("Ctrl+Z Ctrl+Y", "Undo, redo"),
    ("D", "Describe the picture so far"),
    ("Tab", "From the paper to Done, and then the tools"),
)


def paper_key(paper: Paper, key: str, is_on_paper: bool, announce: Callable[[str], None]) -> bool:
    """Acts on a key that moves the cursor or a stamp. Returns whether it was one."""
    direction = key.split("Arrow")[-1].lower()
    step = FINE_STEP if key.startswith("Shift+") else STEP
    is_arrow = is_on_paper and direction in DIRECTIONS and not key.startswith("Ctrl+")
    if paper.kit.tool == "stamp":
        if is_arrow:
            paper.arrange(direction, step)
            _follow(paper)
        elif key in STAMP_KEYS:
            paper.arrange(STAMP_KEYS[key])
        return is_arrow or key in STAMP_KEYS
    if is_arrow:
        was = place(paper.cursor)
        paper.cursor = within(paper.cursor + DIRECTIONS[direction] * step / paper.lens.zoom)
        paper.shows_cursor = True
        paper.drag([paper.cursor])
        _follow(paper)
        if place(paper.cursor) != was:
            announce(place(paper.cursor))
        return True
    if is_on_paper and key in ("Enter", " "):
        paper.shows_cursor = True
        _press_or_lift(paper, announce)
        return True
    return False


def _follow(paper: Paper) -> None:
    paper.lens.follow(paper.cursor)
    paper.looked(is_moving=True)


def _press_or_lift(paper: Paper, announce: Callable[[str], None]) -> None:
    if paper.gesture is None:
        paper.press(paper.cursor)
        if paper.kit.tool != "fill":
            paper.say("Move with the arrows, then press Enter.")
            return
    count, paper.hint = len(paper.draft.marks), ""
    paper.release()
    if len(paper.draft.marks) > count and not paper.hint:
        announce(name_mark(paper.draft.marks[-1]))
