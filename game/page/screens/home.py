"""The first screen. The build also renders it to HTML, so that it takes input before Python is up."""

from game.page.screens.model import Model
from game.page.session import passes
from game.page.ui.controls import button, field, form, icon_button, name_field, screen, submit, title
from game.page.ui.events import does, on_submit
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import N_, _
from game.protocol.codes import show_code

_SNAIL = (
    "M14 78q20 5 52 1q14-3 15-19q1-9-5-9t-7 9q-1 7-6 10",
    "M24 74q-9-9-5-22q6-16 23-15q17 2 20 19q1 12-7 17M55 73q-22 4-26-11q-2-13 12-15q11 0 11 10q-1 8-9 7q-4-2-2-6",
    "M73 52l-4-13M79 52l5-13M75 61q3 2 5-1",
    "M10 84h74q7 0 9-5M2 56h8M0 66h9",
)
_DOTS = ((68, 36), (85, 36), (26, 91), (70, 91))


def wordmark() -> Element:
    return h("span", "wordmark", h("span", None, "Borrowed"), " ", h("span", None, "Strokes"))


def _example() -> Element:
    drawing = h(
        "svg",
        {"viewBox": "-4 12 104 96", "role": "img", "aria-label": _("A doodle of a snail on a skateboard")},
        h("circle", {"cx": 41, "cy": 57, "r": 21, "class": "wash"}),
        [h("path", {"d": path}) for path in _SNAIL],
        [h("circle", {"cx": x, "cy": y, "r": 4}) for x, y in _DOTS],
    )
    return h(
        "ol",
        {"class": "example", "aria-label": _("How an album grows")},
        h("li", "paper", _("A snail late for school")),
        h("li", "paper", drawing),
        h("li", "paper", _("Cinnamon bun escapes!")),
    )


def help_button(model: Model) -> Element:
    return button(_("How to play"), does(model.later.open_help), "icon:question", "quiet")


def more_links(*buttons: Node) -> Element:
    return h("nav", {"class": "links", "aria-label": _("More")}, *buttons)


def _way_back(model: Model) -> Node:
    last = passes.last_room(model.device)
    if last is None:
        return None
    code, hosts = last[0], last[1]["hosts"]
    if model.joining.hides_invite:
        label = _("Resume your room") if hosts else _("Back to room")
    else:
        label = _(N_("Resume your room {code}") if hosts else N_("Back to room {code}"), code=show_code(code))
    forget = does(model.later.open_forget, code) if hosts else does(model.joining.forget, code)
    back = button(label, does(model.joining.go_to, "#" + code), "icon:arrow-u-up-left", "highlight")
    return h("div", "way-back", back, icon_button(_("Forget this room"), forget, "icon:x"))


def home(model: Model) -> Element:
    joining, later = model.joining, model.later
    code_hints = {"placeholder": "7GQ2-M4XD", "autocapitalize": "characters", "spellcheck": False}
    tagline = h("p", "tagline", _("Draw it. Describe it. Watch it all go wrong."))
    name = name_field(joining.name, joining.name_problem)
    code = field("code", _("Got a room code?"), "", joining.code_problem, code_hints)
    host = form(on_submit(joining.submit_host), "card", name, submit(_("Host a game"), "icon:pencil-simple"))
    join = form(on_submit(joining.submit_code), "card inline", code, submit(_("Join"), style=""))
    more = more_links(
        button(_("Try it with bots"), does(later.try_with_bots), "icon:robot", "quiet"),
        help_button(model),
        button(_("Gallery"), does(later.open_gallery), "icon:images", "quiet"),
        button(_("No internet?"), does(later.open_offline), "icon:wifi-slash", "quiet"),
    )
    ways_in = h("section", "ways-in", _way_back(model), host, join, more, model.feature_notices())
    return screen("home", "", h("section", "hero", title(wordmark()), tagline, _example()), ways_in)
