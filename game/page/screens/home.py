"""The first screen. The build also renders it to HTML, so that it takes input before Python is up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.session import passes
from game.page.ui.controls import button, field, icon_button, name_field, screen, submit, title
from game.page.ui.tree import does, h
from game.protocol.codes import show_code

if TYPE_CHECKING:
    from game.page.screens.model import Model
    from game.page.ui.tree import Element, Node

_SNAIL = (
    "M14 78q20 5 52 1q14-3 15-19q1-9-5-9t-7 9q-1 7-6 10",
    "M24 74q-9-9-5-22q6-16 23-15q17 2 20 19q1 12-7 17M55 73q-22 4-26-11q-2-13 12-15q11 0 11 10q-1 8-9 7q-4-2-2-6",
    "M73 52l-4-13M79 52l5-13M75 61q3 2 5-1",
    "M10 84h74q7 0 9-5M2 56h8M0 66h9",
)
_DOTS = ((68, 36), (85, 36), (26, 91), (70, 91))


def wordmark() -> Element:
    return h("span", {"class": "wordmark"}, h("span", None, "Borrowed"), " ", h("span", None, "Strokes"))


def _example() -> Element:
    drawing = h(
        "svg",
        {"viewBox": "-4 12 104 96", "role": "img", "aria-label": "A doodle of a snail on a skateboard"},
        h("circle", {"cx": 41, "cy": 57, "r": 21, "class": "wash"}),
        [h("path", {"d": path}) for path in _SNAIL],
        [h("circle", {"cx": x, "cy": y, "r": 4}) for x, y in _DOTS],
    )
    return h(
        "ol",
        {"class": "example", "aria-label": "How an album grows"},
        h("li", {"class": "paper"}, "A snail late for school"),
        h("li", {"class": "paper"}, drawing),
        h("li", {"class": "paper"}, "Cinnamon bun escapes!"),
    )


def _way_back(model: Model) -> Node:
    last = passes.last_room(model.app.platform)
    if last is None:
        return None
    code, room_pass = last
    label = "Resume your room" if room_pass["hosts"] else "Back to room"
    if not model.app.joining.hides_invite:
        label += " " + show_code(code)
    forget = does("app.open", "forget:" + code) if room_pass["hosts"] else does("door.forget", code)
    return h(
        "div",
        {"class": "way-back"},
        button(label, does("door.address", "#" + code), "icon:arrow-u-up-left", "highlight"),
        icon_button("Forget this room", forget, "icon:x"),
    )


def home(model: Model) -> Element:
    joining = model.app.joining
    return front_page(
        joining.name, joining.name_problem, joining.code_problem, _way_back(model), model.notices()
    )


def front_page(name: str, name_problem: str, code_problem: str, way_back: Node, notices: Node) -> Element:
    code_hints = {"placeholder": "7GQ2-M4XD", "autocapitalize": "characters", "spellcheck": False}
    return screen(
        "home",
        "",
        h(
            "section",
            {"class": "hero"},
            title(wordmark()),
            h("p", {"class": "tagline"}, "Draw it. Describe it. Watch it all go wrong."),
            _example(),
        ),
        h(
            "section",
            {"class": "ways-in"},
            way_back,
            h(
                "form",
                {"class": "card", "data-submit": "door.host"},
                name_field(name, name_problem),
                submit("Host a game", "icon:pencil-simple"),
            ),
            h(
                "form",
                {"class": "card inline", "data-submit": "door.code"},
                field("code", "Got a room code?", "", code_problem, code_hints),
                submit("Join", style=""),
            ),
            h(
                "nav",
                {"class": "links", "aria-label": "More"},
                button("Try it with bots", does("bots.solo"), "icon:robot", "quiet"),
                button("How to play", does("app.open", "help"), "icon:question", "quiet"),
                button("Gallery", does("gallery.open"), "icon:images", "quiet"),
                button("No internet?", does("app.open", "offline"), "icon:wifi-slash", "quiet"),
            ),
            notices,
        ),
    )
