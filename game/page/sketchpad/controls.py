"""The drawing area and the tools around it. sketchpad.css decides which groups fold away on a small screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.pictures.colours import PALETTE, channels, colour_name
from game.page.sketchpad.keys import SHORTCUTS
from game.page.sketchpad.tools import SIZES
from game.page.ui.tree import h, icon

if TYPE_CHECKING:
    from game.page.sketchpad.paper import Paper
    from game.page.ui.tree import Attributes, Node

_MAIN_TOOLS = (
    ("pen", "Pen", "icon:pencil-simple"),
    ("eraser", "Eraser", "icon:eraser"),
    ("fill", "Fill", "icon:paint-bucket"),
)
_MORE_TOOLS = (
    ("marker", "Marker", "icon:highlighter"),
    ("line", "Line", "icon:line-segment"),
    ("rectangle", "Box", "icon:square"),
    ("solid-rectangle", "Solid box", "icon:square"),
    ("ellipse", "Oval", "icon:circle"),
    ("solid-ellipse", "Solid oval", "icon:circle"),
)
# The action, the word on its button, its full name and its icon.
_ARRANGING = (
    ("left", "Left", "Move left", "icon:arrow-left"),
    ("up", "Up", "Move up", "icon:arrow-up"),
    ("down", "Down", "Move down", "icon:arrow-down"),
    ("right", "Right", "Move right", "icon:arrow-right"),
    ("next", "Next", "Next stamp", "icon:cursor-click"),
    ("smaller", "Smaller", "Smaller", "icon:minus"),
    ("bigger", "Bigger", "Bigger", "icon:plus"),
    ("anticlockwise", "Turn", "Turn left", "icon:arrow-counter-clockwise"),
    ("clockwise", "Turn", "Turn right", "icon:arrow-clockwise"),
    ("flip", "Flip", "Flip", "icon:flip-horizontal"),
    ("back", "Back", "Send back", "icon:selection-background"),
    ("front", "Front", "Bring in front", "icon:selection-foreground"),
    ("delete", "Delete", "Delete stamp", "icon:trash"),
)
_QUICK_COLOURS = 6
_KEY_FOR = {action: key for key, action in sorted(SHORTCUTS.items())}

_DRAWING_HELP = (
    "Arrow keys move. Enter puts the tool down and lifts it. S opens the stamps. ? lists all keys."
)
_STAMP_HELP = "S adds a stamp. Arrow keys move it, plus and minus resize it. ? lists all keys."


def does(event: str, value: str = "") -> dict[str, object]:
    return {"data-do": event, "data-value": value}


def stage(paper: Paper, summary: str, offers_finger: bool) -> Node:
    """A turn starts with the focus on the drawing area, so its description begins with what to draw."""
    area = {
        "role": "application",
        "aria-label": "Drawing area",
        "aria-describedby": "pad-heading pad-help",
        "data-focus": "",
        "tabindex": "0",
    }
    keys = _STAMP_HELP if paper.kit.tool == "stamp" else _DRAWING_HELP
    left = paper.ink_left()
    corner = None
    if offers_finger:
        corner = _button("Finger", "icon:hand-pointing", "finger", "", {"aria-label": "Draw with a finger"})
    elif paper.lens.zoom > 1:
        corner = _button("Zoom out", "icon:corners-in", "zoom", "whole", {"aria-label": "Zoom out fully"})
    return h(
        "div",
        {"class": "pad-stage"},
        h(
            "div",
            {"class": "pad-paper"},
            h("ink-pad", area),
            h("p", {"id": "pad-help", "hidden": True}, summary + " " + keys),
            None if left is None else _gauge(left),
            h("div", {"class": "pad-whole"}, corner) if corner else None,
            h("p", {"class": "pad-hint", "key": paper.hint}, paper.hint) if paper.hint else None,
        ),
    )


def dock(paper: Paper, panel: str) -> Node:
    kit = paper.kit
    is_stamping = kit.tool == "stamp"
    quick = _swatches(kit.colour, _QUICK_COLOURS) + [_all_colours(panel)]
    return h(
        "div",
        {"class": "pad-dock", "style": _tint(kit.colour), "inert": panel in ("stamps", "keys")},
        _group("tools", "Tools", _tools(paper, panel)),
        None if paper.stamps_only else _group("more", "More tools", _more(kit.tool)),
        None if is_stamping else _group("quick", "Common colours", quick),
        _group("colours", "Colours", _swatches(kit.colour, len(PALETTE)) + [_any_colour(kit.colour)]),
        _group("arrange", "Chosen stamp", _arranging(paper, panel))
        if is_stamping
        else _group("sizes", "Size and view", _sizes(kit.size) + _viewing()),
    )


def _gauge(left: int) -> Node:
    meter = h(
        "meter", {"min": 0, "max": 100, "low": 15, "optimum": 100, "value": left, "aria-label": "Ink left"}
    )
    return h("p", {"class": "pad-gauge"}, icon("drop"), meter, f"{left}% ink")


def _group(name: str, label: str, buttons: list[Node]) -> Node:
    return h(
        "div", {"class": "pad-group pad-" + name, "key": name, "role": "group", "aria-label": label}, *buttons
    )


def _button(word: str, symbol: str, event: str, value: str = "", extra: Attributes | None = None) -> Node:
    attributes = does("pad." + event, value)
    attributes.update({"type": "button", "class": "pad-button"})
    key = _KEY_FOR.get((event, value))
    if key:
        attributes["title"] = f"{word} ({key[:-1]}{key[-1].upper()})"
    attributes.update(extra or {})
    return h("button", attributes, icon(symbol), h("span", None, word))


def _flag(is_so: bool) -> str:
    return "true" if is_so else "false"


def _tool_buttons(tools: tuple[tuple[str, str, str], ...], in_hand: str) -> list[Node]:
    return [
        _button(word, symbol, "tool", tool, {"aria-pressed": _flag(tool == in_hand)})
        for tool, word, symbol in tools
    ]


def _tools(paper: Paper, panel: str) -> list[Node]:
    tool, draft = paper.kit.tool, paper.draft
    history = [
        _button("Undo", "icon:arrow-u-up-left", "undo", "", {"aria-disabled": _flag(not draft.undos)}),
        _button("Redo", "icon:arrow-u-up-right", "redo", "", {"aria-disabled": _flag(not draft.redos)}),
    ]
    if paper.stamps_only:
        add = _button("Stamps", "icon:plus", "panel", "stamps", {"class": "pad-button pad-add"})
        return [add, _button("Clear", "icon:broom", "clear")] + history
    stamps = _button("Stamps", "icon:sticker", "panel", "stamps", {"aria-pressed": _flag(tool == "stamp")})
    in_hand = [symbol for name, _, symbol in _MORE_TOOLS if name == tool]
    more = {
        "aria-label": "More tools",
        "aria-expanded": _flag(panel == "more"),
        "data-in-hand": _flag(bool(in_hand)),
    }
    opener = _button("More", in_hand[0] if in_hand else "icon:shapes", "panel", "more", more)
    return _tool_buttons(_MAIN_TOOLS, tool) + [stamps, opener] + history


def _more(in_hand: str) -> list[Node]:
    return _tool_buttons(_MORE_TOOLS, in_hand) + [_button("Keys", "icon:keyboard", "panel", "keys")]


def _arranging(paper: Paper, panel: str) -> list[Node]:
    is_idle = _flag(paper.board.index < 0)
    buttons = [
        _button(word, symbol, "arrange", action, {"aria-label": name, "aria-disabled": is_idle})
        for action, word, name, symbol in _ARRANGING
    ]
    return buttons + [_all_colours(panel)]


def _tint(colour: str) -> str:
    """The colour, and one that shows against it."""
    red, green, blue = channels(colour)
    return f"--tint:#{colour};--on-tint:#{'000' if 3 * red + 6 * green + blue > 1300 else 'fff'}"


def _swatch(name: str, colour: str, is_chosen: bool) -> Node:
    attributes = does("pad.colour", colour)
    attributes.update({"type": "button", "class": "pad-swatch", "style": _tint(colour), "title": name})
    attributes.update({"aria-label": name, "aria-pressed": _flag(is_chosen)})
    return h("button", attributes, icon("check") if is_chosen else None)


# Swatches are most of the tree, and all but one are always these.
_SWATCHES = [_swatch(name, colour, False) for name, colour in PALETTE]


def _swatches(chosen: str, count: int) -> list[Node]:
    return [
        _swatch(name, colour, True) if colour == chosen else _SWATCHES[index]
        for index, (name, colour) in enumerate(PALETTE[:count])
    ]


def _all_colours(panel: str) -> Node:
    attributes = does("pad.panel", "colours")
    attributes.update({"type": "button", "class": "pad-swatch pad-wheel", "aria-label": "All colours"})
    attributes["aria-expanded"] = _flag(panel == "colours")
    return h("button", attributes, icon("palette"))


def _any_colour(colour: str) -> Node:
    field = {
        "type": "color",
        "value": "#" + colour,
        "data-input": "pad.any_colour",
        "aria-label": "Any colour",
    }
    title = f"Any colour (now near {colour_name(colour)})"
    return h("span", {"class": "pad-swatch pad-wheel", "title": title}, icon("eyedropper"), h("input", field))


def _sizes(chosen: int) -> list[Node]:
    buttons: list[Node] = []
    for index, (name, _) in enumerate(SIZES):
        attributes = does("pad.size", str(index))
        attributes.update(
            {"type": "button", "class": "pad-button pad-size", "title": f"{name} ({index + 1})"}
        )
        attributes.update({"aria-label": name, "aria-pressed": _flag(index == chosen)})
        buttons.append(h("button", attributes))
    return buttons


def _viewing() -> list[Node]:
    return [
        _button("In", "icon:magnifying-glass-plus", "zoom", "in", {"aria-label": "Zoom in"}),
        _button("Out", "icon:magnifying-glass-minus", "zoom", "out", {"aria-label": "Zoom out"}),
        _button("Clear", "icon:broom", "clear"),
    ]
