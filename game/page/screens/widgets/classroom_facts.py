"""What a classroom has turned on, in a few words. Each is said only while it holds."""

from game.page.screens.flow_words import flow_words
from game.page.screens.model import Model
from game.page.screens.widgets.choices import chosen
from game.page.ui.controls import button, note
from game.page.ui.events import does
from game.page.ui.tree import Node, h, icon
from game.page.ui.words import N_, _


def classroom_facts(model: Model) -> Node:
    is_a_classroom, wants_overview = chosen(model, "venue") == "classroom", chosen(model, "overview") == "on"
    if not (is_a_classroom or wants_overview):
        return None
    host_plays = any(player["host"] for player in model.players)
    facts = _house_rules(model) if is_a_classroom else []
    if wants_overview and not host_plays:
        seen = (
            N_("You see every page first")
            if model.is_host
            else N_("The teacher sees your work as you make it")
        )
        facts.insert(0, ("icon:eye", seen))
    items = [h("li", None, icon(symbol), _(words)) for symbol, words in facts]
    listed = h("ul", {"class": "class-facts", "aria-label": _("In this class")}, items) if items else None
    return [listed, _own_seat(model, wants_overview) if model.is_host else None]


def _house_rules(model: Model) -> list[tuple[str, str]]:
    is_timed, off = chosen(model, "rules") == "timed", model.room.get("switched_off", [])
    is_gentle = (chosen(model, "start"), chosen(model, "packs")) == ("app", "children")
    is_gentle = is_gentle and "start" not in flow_words(chosen(model, "flow")).ignores
    is_unranked, has_points = is_timed and chosen(model, "sparks") == "off", chosen(model, "meaning") == "on"
    facts = (
        ("icon:shield-check", N_("Word filter"), chosen(model, "filter") == "on"),
        ("icon:door-open", N_("The teacher lets people in"), model.room["guarded"]),
        ("icon:balloon", N_("Gentle prompts"), is_gentle),
        ("icon:heart", N_("No ranking") if has_points else N_("No points"), is_unranked),
        ("icon:prohibit", N_("No doodle board"), "doodles" in off),
        ("icon:prohibit", N_("No reactions"), "reactions" in off),
        ("icon:prohibit", N_("No new avatars"), True),
    )
    return [(symbol, words) for symbol, words, holds in facts if holds]


def _own_seat(model: Model, wants_overview: bool) -> Node:
    if not model.seats:
        label = _("Play too, with no overview") if wants_overview else _("Take a seat and play")
        return button(label, does(model.joining.enter, "join"), "icon:pencil-simple", "quiet")
    if not wants_overview:
        return None
    leave = model.sends("leave", seat=model.seats[0])
    step_back = button(_("Run the game without playing"), leave, "icon:chalkboard-teacher")
    return [
        note(_("There is no overview while this device has a player.")),
        None if model.seats[1:] else step_back,
    ]
