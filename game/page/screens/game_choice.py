"""The lobby's part for what will be played. The host chooses, and everyone sees."""

from game.page.screens.flow_words import flow_words
from game.page.screens.home import help_button
from game.page.screens.languages import room_languages
from game.page.screens.lobby_controls import device_sharing
from game.page.screens.model import Model
from game.page.screens.venue_games import venue_game
from game.page.screens.widgets.choices import chosen
from game.page.screens.widgets.classroom_facts import classroom_facts
from game.page.screens.widgets.game_cards import game_cards
from game.page.screens.widgets.mascot import mascot
from game.page.screens.widgets.stream_facts import stream_facts
from game.page.ui.controls import button, note, row
from game.page.ui.events import does
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _, ngettext, sentences


def game_choice(model: Model) -> Element:
    rules = model.later.rule_sets[chosen(model, "rules")]
    minutes = ngettext("About {count} minute.", "About {count} minutes.", model.room["plan"]["minutes"])
    heading = h("h2", None, _("Pick a game") if model.is_host else _("The game"))
    # All that comes and goes with the choice is under the cards and the details, so that a tap moves neither.
    has_starts = chosen(model, "rules") != "timed" or "start" not in flow_words(chosen(model, "flow")).ignores
    buttons = [
        _prompt_list(model) if has_starts and chosen(model, "start") == "list" else None,
        device_sharing(model),
    ]
    facts = note(sentences(minutes, rules.summary(model), _left_out(model)))
    in_class = classroom_facts(model) if model.is_host else None
    return h(
        "section",
        "games",
        h("header", None, mascot("point"), heading, help_button(model)),
        game_cards(model),
        h(
            "div",
            "card about-game",
            venue_game(model),
            facts,
            stream_facts(model),
            in_class,
            rules.settings(model),
            room_languages(model) if model.is_host else None,
            row(*buttons) if any(buttons) else None,
        ),
    )


def _left_out(model: Model) -> str:
    count = model.room.get("list_filtered", 0) if model.is_host and chosen(model, "start") == "list" else 0
    words = ngettext(
        "The word filter leaves out {count} of your prompts.",
        "The word filter leaves out {count} of your prompts.",
        count,
    )
    return words if count else ""


def _prompt_list(model: Model) -> Node:
    if not model.is_host:
        return None
    size = model.room["list_size"]
    edit = ngettext("Edit the list ({count} prompt)", "Edit the list ({count} prompts)", size)
    label = edit if size else _("Write or open a list")
    return button(label, does(model.later.open_lists), "icon:list-bullets", "" if size else "highlight")
