"""The keyboard: shortcuts, and a cursor that draws with any tool."""

from collections.abc import Callable

from game.page.pictures.words import place
from game.page.sketchpad.board import DIRECTIONS, FINE_STEP, STEP, Arrangement, Direction
from game.page.sketchpad.lens import within
from game.page.sketchpad.paper import Paper
from game.page.sketchpad.toolbox import Panel, Toolbox
from game.page.sketchpad.tools import Tool
from game.page.ui.words import _, pgettext

_TOOL_KEYS: dict[str, Tool] = {
    "p": "pen",
    "e": "eraser",
    "f": "fill",
    "m": "marker",
    "l": "line",
    "b": "rectangle",
    "Shift+b": "solid-rectangle",
    "o": "ellipse",
    "Shift+o": "solid-ellipse",
}
_PANEL_KEYS: dict[str, Panel] = {"s": "stamps", "c": "colours", "?": "keys"}
_ARROWS: dict[str, Direction] = {"Left": "left", "Right": "right", "Up": "up", "Down": "down"}
STAMP_KEYS: dict[str, Arrangement] = {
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
# By the name of the button that does the same.
KEY_FOR = {"in": "z", "out": "x", "undo": "Ctrl+z", "redo": "Ctrl+y"}
KEY_FOR |= {name: key for keys in (_TOOL_KEYS, _PANEL_KEYS) for key, name in keys.items()}


def key_label(key: str) -> str:
    """As a keyboard prints it."""
    if key.startswith("Ctrl+"):
        return _("Ctrl+{key}", key=key[-1].upper())
    if key.startswith("Shift+"):
        return _("Shift+{key}", key=key[-1].upper())
    named = {"arrows": _("Arrows"), "Enter": pgettext("key", "Enter"), "Tab": pgettext("key", "Tab")}
    return pgettext("key", "Delete") if key == "Delete" else named.get(key, key.upper())


def shortcut(box: Toolbox, key: str) -> bool:
    """Does what a button would. Returns whether the key stands for one."""
    if key in _TOOL_KEYS:
        box.take(_TOOL_KEYS[key])
    elif key in _PANEL_KEYS:
        box.show_panel(_PANEL_KEYS[key])
    elif key in ("1", "2", "3", "4"):
        box.set_size(int(key) - 1)
    elif key in ("z", "x"):
        box.zoom("in" if key == "z" else "out")
    elif key == "Ctrl+z":
        box.undo()
    elif key in ("Ctrl+y", "Ctrl+Shift+z"):
        box.redo()
    else:
        return False
    return True


def arrow(key: str) -> tuple[Direction | None, int]:
    """Which way a key moves things, if any, and how far."""
    direction = None if key.startswith("Ctrl+") else _ARROWS.get(key.split("Arrow")[-1])
    return direction, FINE_STEP if key.startswith("Shift+") else STEP


def paper_key(paper: Paper, key: str, is_on_paper: bool, announce: Callable[[str], None]) -> bool:
    """Acts on a key that moves the cursor or a stamp. Returns whether it was one."""
    direction, step = arrow(key) if is_on_paper else (None, 0)
    if paper.kit.tool == "stamp":
        if direction:
            paper.arrange(direction, step)
            _follow(paper)
        elif key in STAMP_KEYS:
            paper.arrange(STAMP_KEYS[key])
        return bool(direction) or key in STAMP_KEYS
    if direction:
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
    if not paper.gesture:
        paper.press(paper.cursor)
        if paper.gesture is None:
            return
        if paper.kit.tool != "fill":
            paper.say(_("Move with the arrows, then press Enter."))
            return
    count, paper.hint = len(paper.draft.marks), ""
    paper.release()
    if len(paper.draft.marks) > count and not paper.hint:
        announce(paper.in_words(paper.draft.marks[-1]))
