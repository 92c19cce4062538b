"""One pupil's desk, as a tile of the overview and enlarged."""

from game.page.features.classroom.desk_store import DeskStore, PupilsDesk
from game.page.features.classroom.verdicts import Verdicts
from game.page.screens.flow_words import flow_words
from game.page.screens.model import Model
from game.page.screens.partings import StopWaiting
from game.page.screens.widgets import people
from game.page.ui.controls import button, note, row
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.tree import Attributes, Element, Node, h, icon
from game.page.ui.words import N_, _, readable
from game.protocol.text import verbatim
from game.protocol.views import PlayerView

_STANDINGS = {
    "working": ("icon:pencil-simple", N_("working")),
    "done": ("icon:check", N_("done")),
    "automatic": ("icon:magic-wand", N_("Automatic")),
    "again": ("icon:arrow-u-up-left", N_("sent back")),
    "away": ("icon:plugs", N_("away")),
}


def standing(player: PlayerView, desk: PupilsDesk | None, verdicts: Verdicts) -> str:
    if player["id"] in verdicts.going_back:
        return "again"
    if desk and desk.progress != "working":
        return desk.progress
    return "away" if player["away"] else "again" if player["id"] in verdicts.sent_back else "working"


def tile(
    model: Model, store: DeskStore, player: PlayerView, state: str, is_withheld: bool, about: Attributes
) -> Element:
    desk, name = store.by_seat.get(player["id"]), player["name"]
    symbol, word = _STANDINGS[state]
    enlarge = {"type": "button", "class": "enlarge", "aria-label": _("Enlarge {name}’s page", name=name)}
    page = h(
        "div",
        "desk-page",
        _work_in_brief(model, desk, name) if desk else None,
        _account(desk) if desk else None,
        h("span", "desk-stamp", icon("eye-slash"), _("Hidden")) if is_withheld else None,
        h("span", "desk-state", icon(symbol), h("span", None, _(word))),
        h("button", enlarge | model.opens(Enlarged(store, player["id"]))) if desk else None,
    )
    return h(
        "li",
        dict(about) | {"class": "desk " + state + (" withheld" if is_withheld else "")},
        h("h2", {"style": people.coil(player)}, people.avatar(player), people.name(player)),
        h("div", "desk-top", page),
        h("div", "desk-asked", _asked(model, desk, _("What {name} was given", name=name)) if desk else None),
        h("div", "desk-controls", _controls(model, player, is_withheld) if _is_made(desk) else None),
    )


def _is_made(desk: PupilsDesk | None) -> bool:
    """A prompt that is only chosen is none of the pupil's making."""
    return desk is not None and desk.task["kind"] != "choose"


def _work_in_brief(model: Model, desk: PupilsDesk, name: str) -> Node:
    """The last draft stays underneath, or the page would flash while the new one is painted."""
    if not desk.is_drawing:
        return h("p", "desk-words", h("bdi", None, readable(desk.work)))
    label, easel = _("{name}’s picture", name=name), model.later.easel()
    earlier = easel.sketch(desk.layers(desk.earlier_work), label) if desk.work and desk.earlier_work else None
    layers = desk.layers(desk.work)
    return [
        h("div", {"key": desk.changes - 1, "aria-hidden": "true"}, earlier),
        h("div", {"key": desk.changes}, easel.sketch(layers, label) if layers else None),
    ]


def _account(desk: PupilsDesk) -> Node:
    """It goes on with the picture, so it needs a look too."""
    return h("p", "desk-account", h("bdi", None, desk.account)) if desk.account else None


def _asked(model: Model, desk: PupilsDesk, label: str = "") -> Node:
    task = desk.task
    source, easel = None, model.later.easel()
    if desk.source:
        source = h("div", "sheet", easel.sketch(desk.source, label) if label else easel.picture(desk.source))
    if task.get("text"):
        return [source, h("p", None, h("bdi", None, readable(task["text"])))]
    if task["kind"] == "choose":
        asks = _("Pick a start")
    elif task["kind"] == "write":
        asks = _("Write a start")
    elif "pictures" not in task:
        asks = _("Draw a start")
    else:
        asks = _(flow_words(model.settings["flow"]).asks) if desk.is_drawing else _("Describe it")
    return [source, h("p", None, asks)]


def _controls(model: Model, player: PlayerView, is_withheld: bool) -> list[Node]:
    seat, name = player["id"], player["name"]
    hide = model.sends("withhold", [seat, not is_withheld])
    hide["aria-label"] = (
        _("Unhide {name}’s page", name=name) if is_withheld else _("Hide {name}’s page", name=name)
    )
    back = model.sends("send_back", seat)
    back["aria-label"] = _("Send back {name}’s page", name=name)
    hide["title"], back["title"] = hide["aria-label"], back["aria-label"]
    why_not = _("They are away, so they cannot change it. You can hide it instead.") if player["away"] else ""
    symbol, word = ("icon:eye", _("Unhide")) if is_withheld else ("icon:eye-slash", _("Hide"))
    return [
        button(h("span", None, word), hide, symbol),
        button(h("span", None, _("Send back")), back, "icon:arrow-u-up-left", blocker=why_not),
    ]


class Enlarged(Dialog[Model]):
    lasts = "turn"

    def __init__(self, store: DeskStore, seat: str) -> None:
        self._store, self.seat = store, seat

    def draw(self, model: Model) -> Frame | None:
        desk, player = self._store.by_seat.get(self.seat), model.player(self.seat)
        if desk is None or model.session is None:
            return None
        verdicts = Verdicts(model.session.client)
        is_withheld, state = self.seat in verdicts.withheld, standing(player, desk, verdicts)
        symbol, word = _STANDINGS[state]
        may_skip = desk.progress == "working" and model.room["plan"]["untimed"]
        skip = button(_("Stop waiting"), model.opens(StopWaiting(self.seat)), "icon:skip-forward")
        beside = [
            h("p", "desk-state", icon(symbol), _(word)),
            _account(desk),
            h("div", "desk-asked", _asked(model, desk)),
            row(
                _controls(model, player, is_withheld) if _is_made(desk) else None, skip if may_skip else None
            ),
            note(_("Hidden: an automatic page will go on in its place.")) if is_withheld else None,
        ]
        body = h(
            "div", "desk-large " + state, h("div", "desk-page", _work(model, desk)), h("div", None, beside)
        )
        return Frame(_("{name}’s page", name=verbatim(player["name"])), body, style="one-desk")


def _work(model: Model, desk: PupilsDesk) -> Node:
    layers = desk.layers(desk.work) if desk.is_drawing else []
    if layers:
        return model.later.easel().picture(layers)
    return h("p", "desk-words", h("bdi", None, readable(desk.work)) if desk.work else _("Nothing yet."))
