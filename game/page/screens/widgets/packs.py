"""The packs of prompts: a row of picture toggles for the host, and those that are on for everybody else."""

from game.page.screens.model import Model
from game.page.screens.widgets.choices import chosen
from game.page.ui.events import says
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import N_, _
from game.protocol.packs import PACKS, Pack, mix, packs_in

_LOOKS: dict[Pack, tuple[str, str, str]] = {
    "standard": ("icon:cat", N_("Classic"), N_("The standard prompts")),
    "children": ("icon:balloon", N_("Kids"), N_("Simple words and shapes for young children")),
    "office": ("icon:briefcase", N_("Office"), N_("Trouble at work")),
    "cheeky": ("icon:toilet-paper", N_("Cheeky"), N_("Toilet humour, but clean")),
    "players": ("icon:users-three", N_("Us"), N_("Scenes about the players")),
}


def pack_choice(model: Model) -> Node:
    if chosen(model, "start") != "app":
        return None
    picked = packs_in(chosen(model, "packs"))
    if not model.is_host:
        shown = [h("li", "pack " + pack, _face(pack)) for pack in picked]
        return h("div", "packs", h("strong", None, _("Prompt packs")), h("ul", "pack-row", shown))
    toggles = [_toggle(model, pack, picked) for pack in PACKS]
    return h("fieldset", "packs", h("legend", None, _("Mix your prompts")), h("div", "pack-row", toggles))


def _face(pack: Pack) -> list[Node]:
    symbol, label, meaning = _LOOKS[pack]
    return [icon(symbol), h("span", None, _(label)), h("span", "hidden", " ", _(meaning))]


def _toggle(model: Model, pack: Pack, picked: list[Pack]) -> Element:
    after = mix([other for other in PACKS if (other in picked) != (other == pack)])
    tap = model.sends("set", ["packs", after]) if after else says(_("Turn another pack on first."))
    state = {"class": "pack " + pack, "aria-pressed": "true" if pack in picked else "false"}
    tick = h("span", "tick", icon("check")) if pack in picked else None
    return h("button", tap | state | {"type": "button", "title": _(_LOOKS[pack][2])}, _face(pack), tick)
