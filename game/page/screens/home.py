"""The first screen. The build also renders it to HTML, so that it takes input before Python is up."""

from game.page.screens.model import Model
from game.page.screens.widgets.language_picker import language_picker
from game.page.session import passes
from game.page.ui.controls import button, field, form, icon_button, name_field, screen, submit, title
from game.page.ui.events import does, on_submit
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import N_, _, rich
from game.protocol.codes import show_code

TAGLINE = N_("Draw it. Describe it. Watch it all go wrong.")


def wordmark() -> Element:
    return h("span", "wordmark", h("span", None, "Borrowed"), " ", h("span", None, "Strokes"))


def help_button(model: Model) -> Element:
    return button(_("How to play"), does(model.later.open_help), "icon:question", "quiet")


def more_links(*buttons: Node) -> Element:
    return h("nav", {"class": "links", "aria-label": _("More")}, *buttons)


def _way_back(model: Model) -> Node:
    last = passes.last_room(model.device)
    if last is None:
        return None
    code, hosts = last[0], last[1]["hosts"]
    if model.joining.hides_invite(last[1]):
        label: Node = _("Resume your room") if hosts else _("Back to room")
    else:
        words = N_("Resume your room {code}") if hosts else N_("Back to room {code}")
        label = h("span", None, rich(words, code=h("code", None, show_code(code))))
    forget = does(model.later.open_forget, code) if hosts else does(model.joining.forget, code)
    back = button(label, does(model.joining.go_to, "#" + code), "icon:arrow-u-up-left", "highlight")
    return h("div", "way-back", back, icon_button(_("Forget this room"), forget, "icon:x"))


def home(model: Model) -> Element:
    joining, later = model.joining, model.later
    code_hints = {"placeholder": "7GQ2-M4XD", "autocapitalize": "characters", "spellcheck": False}
    example = later.example_album() if later.state == "loaded" else h("p", "paper", _(TAGLINE))
    name = name_field(joining.name, joining.name_problem)
    code = field("code", _("Got a room code?"), "", joining.code_problem, code_hints)
    bots = button(_("Try it with bots"), does(later.try_with_bots), "icon:robot", "primary")
    starts = h("div", "starts", submit(_("Host a game"), "icon:pencil-simple"), bots)
    host = form(on_submit(joining.submit_host), "card", name, starts)
    join = form(on_submit(joining.submit_code), "by-code", code, submit(_("Join"), style=""))
    more = more_links(
        help_button(model),
        button(_("Gallery"), does(later.open_gallery), "icon:images", "quiet"),
        button(_("No internet?"), does(later.open_offline), "icon:wifi-slash", "quiet"),
    )
    ways_in = h(
        "section",
        "ways-in",
        _way_back(model),
        host,
        join,
        more,
        language_picker(model),
        model.feature_notices(),
    )
    return screen("home", "", title(wordmark()), h("div", "showcase", example), ways_in)
