"""The drawing area and the tools around it. sketchpad.css decides which groups fold away on a small screen."""

from collections.abc import Callable
from typing import ParamSpec, TypeAlias

from game.page.pictures.colours import PALETTE, channels, colour_label
from game.page.sketchpad.board import Arrangement
from game.page.sketchpad.keys import KEY_FOR, key_label
from game.page.sketchpad.toolbox import Panel, Toolbox, Zoom
from game.page.sketchpad.tools import Tool
from game.page.ui.events import Event, Handlers, collect, does, include, on_input
from game.page.ui.tree import Attributes, Node, h, icon
from game.page.ui.words import N_, _, language, pgettext, sentences

P = ParamSpec("P")
_Tools: TypeAlias = tuple[tuple[Tool, str, str], ...]

_MAIN_TOOLS: _Tools = (
    ("pen", N_("Pen"), "icon:pencil-simple"),
    ("eraser", N_("Eraser"), "icon:eraser"),
    ("fill", N_("Fill"), "icon:paint-bucket"),
)
_MORE_TOOLS: _Tools = (
    ("marker", N_("Marker"), "icon:highlighter"),
    ("line", N_("Line"), "icon:line-segment"),
    ("rectangle", N_("Box"), "icon:square"),
    ("solid-rectangle", N_("Solid box"), "icon:square"),
    ("ellipse", N_("Oval"), "icon:circle"),
    ("solid-ellipse", N_("Solid oval"), "icon:circle"),
)
_QUICK_COLOURS = 6

# By the function that made them: the state that they show, the buttons, and their handlers.
_kept: dict[object, tuple[object, list[Node], Handlers]] = {}


def stage(box: Toolbox, summary: str, guides: Node = None) -> Node:
    """A turn starts with the focus on the drawing area, so its description begins with what to draw."""
    paper = box.paper
    area = {"role": "application", "aria-label": _("Drawing area"), "tabindex": "0", "data-focus": ""}
    area["aria-describedby"] = "pad-heading pad-help"
    keys = _("Arrow keys move. Enter puts the tool down and lifts it. S opens the stamps. ? lists all keys.")
    if paper.kit.tool == "stamp":
        keys = _("S adds a stamp. Arrow keys move it, plus and minus resize it. ? lists all keys.")
    left = paper.ink_left()
    corner = None
    if box.pointers.offers_finger:
        label = {"aria-label": _("Draw with a finger")}
        corner = _button("finger", _("Finger"), "icon:hand-pointing", does(box.take_finger), label)
    elif paper.lens.zoom > 1:
        label = {"aria-label": _("Zoom out fully")}
        corner = _button("whole", _("Zoom out"), "icon:corners-in", does(box.zoom, "whole"), label)
    sheet = h(
        "div",
        "pad-paper unseen" if paper.is_unseen else "pad-paper",
        h("ink-pad", area, guides),
        h("p", {"id": "pad-help", "hidden": True}, sentences(summary, keys, paper.tally())),
        None if left is None else _gauge(left),
        _tally(paper.tally(), paper.is_unseen),
        h("div", "pad-whole", corner) if corner else None,
        h("p", {"class": "pad-hint", "key": paper.hint}, paper.hint) if paper.hint else None,
    )
    return h("div", "pad-stage", sheet)


def dock(box: Toolbox) -> Node:
    paper, panel = box.paper, box.panel
    kit, can_undo, can_redo = paper.kit, bool(paper.draft.undos), bool(paper.draft.redos)
    tools = kept(_tools, box, kit.tool, panel, paper.stamps_only, can_undo, can_redo)
    is_stamping = kit.tool == "stamp"
    return h(
        "div",
        {"class": "pad-dock", "style": _tint(kit.colour), "inert": box.is_covered()},
        _group("tools", _("Tools"), tools),
        None if paper.stamps_only else _group("more", _("More tools"), kept(_more, box, kit.tool)),
        None if is_stamping else _group("quick", _("Common colours"), kept(_quick, box, kit.colour, panel)),
        _group("colours", _("Colours"), kept(_colours, box, kit.colour)),
        _group("arrange", _("Chosen stamp"), kept(_arranging, box, paper.board.index < 0, panel))
        if is_stamping
        else _group("sizes", _("Size and view"), kept(_sizes, box, kit.size)),
    )


def kept(buttons: Callable[P, list[Node]], *state: P.args, **never: P.kwargs) -> list[Node]:
    """Buttons are most of the tree, so they are made again only when the state that they show has changed."""
    shown = state, language()
    if buttons not in _kept or _kept[buttons][0] != shown:
        made, handlers = collect(lambda: buttons(*state, **never))
        _kept[buttons] = shown, made, handlers
    include(_kept[buttons][2])
    return _kept[buttons][1]


def _group(name: str, label: str, buttons: list[Node]) -> Node:
    about = {"class": "pad-group pad-" + name, "key": name, "role": "group", "aria-label": label}
    return h("div", about, *buttons)


def _tally(words: str, is_unseen: bool) -> Node:
    """Made anew for each count, so that it is seen to change."""
    about = {"class": "pad-tally", "key": words}
    return h("p", about, icon("eye-slash") if is_unseen else None, words) if words else None


def _gauge(left: int) -> Node:
    meter = {"min": 0, "max": 100, "low": 15, "optimum": 100, "value": left, "aria-label": _("Ink left")}
    return h("p", "pad-gauge", icon("drop"), h("meter", meter), _("{percent}% ink", percent=left))


def control(style: str | None, event: Event, extra: Attributes, *children: Node) -> Node:
    event |= {"type": "button", "class": style}
    event |= extra
    return h("button", event, *children)


def _button(name: str, word: str, symbol: str, event: Event, extra: Attributes | None = None) -> Node:
    """Its shortcut and its styles go by its name."""
    event["data-name"] = name
    if name in KEY_FOR:
        event["title"] = _title(word, KEY_FOR[name])
    return control("pad-button", event, extra or {}, icon(symbol), h("span", None, word))


def _title(label: str, key: str) -> str:
    return _("{button} ({key})", button=label, key=key_label(key))


def flag(is_so: bool) -> str:
    return "true" if is_so else "false"


def _tool_buttons(box: Toolbox, tools: _Tools, in_hand: Tool) -> list[Node]:
    return [
        _button(tool, _(word), symbol, does(box.take, tool), {"aria-pressed": flag(tool == in_hand)})
        for tool, word, symbol in tools
    ]


def _tools(
    box: Toolbox, tool: Tool, panel: Panel, stamps_only: bool, can_undo: bool, can_redo: bool
) -> list[Node]:
    no_undo, no_redo = {"aria-disabled": flag(not can_undo)}, {"aria-disabled": flag(not can_redo)}
    undo = _button("undo", _("Undo"), "icon:arrow-u-up-left", does(box.undo), no_undo)
    redo = _button("redo", _("Redo"), "icon:arrow-u-up-right", does(box.redo), no_redo)
    opens = does(box.show_panel, "stamps")
    if stamps_only:
        add = _button("stamps", _("Stamps"), "icon:plus", opens, {"class": "pad-button pad-add"})
        return [add, _clear(box), undo, redo]
    stamps = _button("stamps", _("Stamps"), "icon:sticker", opens, {"aria-pressed": flag(tool == "stamp")})
    in_hand = [row[2] for row in _MORE_TOOLS if row[0] == tool]
    about = {"aria-label": _("More tools"), "aria-expanded": flag(panel == "more")}
    about["data-in-hand"] = flag(bool(in_hand))
    more = _button("more", _("More"), (in_hand or ["icon:shapes"])[0], does(box.show_panel, "more"), about)
    return _tool_buttons(box, _MAIN_TOOLS, tool) + [stamps, more, undo, redo]


def _more(box: Toolbox, in_hand: Tool) -> list[Node]:
    keys = _button("keys", _("Keys"), "icon:keyboard", does(box.show_panel, "keys"))
    return _tool_buttons(box, _MORE_TOOLS, in_hand) + [keys]


def _clear(box: Toolbox) -> Node:
    return _button("clear", _("Clear"), "icon:broom", does(box.clear))


def _arranging(box: Toolbox, is_idle: bool, panel: Panel) -> list[Node]:
    def button(action: Arrangement, word: str, label: str, symbol: str) -> Node:
        about = {"aria-label": label, "aria-disabled": flag(is_idle)}
        return _button(action, word, symbol, does(box.arrange, action), about)

    return [
        button("left", pgettext("stamp", "Left"), _("Move left"), "icon:arrow-left"),
        button("up", pgettext("stamp", "Up"), _("Move up"), "icon:arrow-up"),
        button("down", pgettext("stamp", "Down"), _("Move down"), "icon:arrow-down"),
        button("right", pgettext("stamp", "Right"), _("Move right"), "icon:arrow-right"),
        button("next", pgettext("stamp", "Next"), _("Next stamp"), "icon:cursor-click"),
        button("smaller", _("Smaller"), _("Smaller"), "icon:minus"),
        button("bigger", _("Bigger"), _("Bigger"), "icon:plus"),
        button("anticlockwise", pgettext("stamp", "Turn"), _("Turn left"), "icon:arrow-counter-clockwise"),
        button("clockwise", pgettext("stamp", "Turn"), _("Turn right"), "icon:arrow-clockwise"),
        button("flip", _("Flip"), _("Flip"), "icon:flip-horizontal"),
        button("back", pgettext("stamp", "Back"), _("Send to the back"), "icon:selection-background"),
        button("front", pgettext("stamp", "Front"), _("Bring in front"), "icon:selection-foreground"),
        button("delete", pgettext("stamp", "Delete"), _("Delete stamp"), "icon:trash"),
        _all_colours(box, panel),
    ]


def _tint(colour: str) -> str:
    """The colour, and one that shows against it."""
    red, green, blue = channels(colour)
    return f"--tint:#{colour};--on-tint:#{'000' if 3 * red + 6 * green + blue > 1300 else 'fff'}"


def _swatch(box: Toolbox, colour: str, is_chosen: bool) -> Node:
    name = colour_label(colour)
    about = {"style": _tint(colour), "title": name, "aria-label": name, "aria-pressed": flag(is_chosen)}
    return control("pad-swatch", does(box.dip, colour), about, icon("check") if is_chosen else None)


def _quick(box: Toolbox, chosen: str, panel: Panel) -> list[Node]:
    swatches = [_swatch(box, colour, colour == chosen) for name, colour in PALETTE[:_QUICK_COLOURS]]
    return swatches + [_all_colours(box, panel)]


def _all_colours(box: Toolbox, panel: Panel) -> Node:
    about = {"aria-label": _("All colours"), "aria-expanded": flag(panel == "colours")}
    return control("pad-swatch pad-wheel", does(box.show_panel, "colours"), about, icon("palette"))


def _colours(box: Toolbox, chosen: str) -> list[Node]:
    field = on_input(box.mix) | {"type": "color", "value": "#" + chosen, "aria-label": _("Any colour")}
    title = _("Any colour (now near {colour})", colour=colour_label(chosen))
    about = {"class": "pad-swatch pad-wheel", "title": title}
    wheel = h("span", about, icon("eyedropper"), h("input", field))
    return [_swatch(box, colour, colour == chosen) for name, colour in PALETTE] + [wheel]


def _sizes(box: Toolbox, chosen: int) -> list[Node]:
    def size(index: int, name: str) -> Node:
        title = _title(name, str(index + 1))
        about = {"title": title, "aria-label": name, "aria-pressed": flag(index == chosen)}
        return control("pad-button pad-size", does(box.set_size, index), about)

    def zoom(way: Zoom, word: str, label: str, symbol: str) -> Node:
        return _button(way, word, symbol, does(box.zoom, way), {"aria-label": label})

    return [
        size(0, pgettext("nib", "Fine")),
        size(1, pgettext("nib", "Medium")),
        size(2, pgettext("nib", "Thick")),
        size(3, pgettext("nib", "Huge")),
        zoom("in", pgettext("zoom", "In"), _("Zoom in"), "icon:magnifying-glass-plus"),
        zoom("out", pgettext("zoom", "Out"), _("Zoom out"), "icon:magnifying-glass-minus"),
        _clear(box),
    ]
