"""What lies under the timed game's cards: the details, any advice for the host, and the packs."""

from game.page.rules.timed import exhibition_lobby
from game.page.rules.timed.house_rules import has_meaning, offered
from game.page.screens.model import Model
from game.page.screens.widgets.choices import chosen, details
from game.page.screens.widgets.packs import pack_choice
from game.page.ui.controls import button, warning
from game.page.ui.tree import Node
from game.page.ui.words import _, ngettext
from game.protocol.groups import MOST_IN_GROUPS
from game.protocol.timed import PLAYERS


def settings(model: Model) -> Node:
    return [
        details(model, offered(model)),
        _advice(model) if model.is_host else None,
        exhibition_lobby.advice(model),
        pack_choice(model) if has_meaning(model, "packs") else None,
    ]


def _advice(model: Model) -> Node:
    plan = model.room["plan"]
    if "proposed_cap" in plan:
        cap = plan["proposed_cap"]
        label = ngettext("Stop at {count} pass", "Stop at {count} passes", int(cap))
        return warning(_("That is a long game."), " ", button(label, model.sends("set", ["cap", cap])))
    if len(model.members()) < plan["most"] or chosen(model, "groups") == "on":
        return None
    is_standard = chosen(model, "size") == "standard"
    most, setting = (
        (PLAYERS["any"][1], ["size", "any"]) if is_standard else (MOST_IN_GROUPS, ["groups", "on"])
    )
    label = ngettext("Allow up to {count} player", "Allow up to {count} players", most)
    if not is_standard and has_meaning(model, "groups"):
        label = _("Play at tables, for up to {most}", most=most)
    return warning(_("Every seat is taken."), " ", button(label, model.sends("set", setting)))
