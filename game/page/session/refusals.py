"""Why the host said no, in a player's words. Those here are all that the way in and the lobby need."""

from typing import cast

from game.page.ui.words import N_, _, ngettext
from game.protocol.messages import Answer
from game.protocol.reflection import shape_of
from game.protocol.refusals import Reason, Values, Wording
from game.protocol.shapes import fits
from game.protocol.text import verbatim

_VALUES = shape_of(Values)
_NOT_TAKEN = N_("The host could not take that. Please try again.")


def _name_taken(name: str) -> str:
    return _(
        "Somebody here is already called {name}. Add an initial, or try a nickname.", name=verbatim(name)
    )


WORDS: Wording = {
    "name_empty": N_("Type your name first, so that the others know who you are."),
    "name_long": lambda most: ngettext(
        "That name is too long. Use {count} character or fewer.",
        "That name is too long. Use {count} characters or fewer.",
        most,
    ),
    "name_rude": N_("This room’s word filter does not allow that name. Try another."),
    "name_taken": _name_taken,
    "claimable": _name_taken,
    "no_such_seat": N_("There is no such seat to take over. Press Join to come in afresh."),
    "malformed": N_("The host could not understand that. Reload the page and try again."),
    "fault": N_("Something went wrong on the host’s side, and nothing was changed. Please try again."),
    "misuse": _NOT_TAKEN,
    "standby": N_("This game is open in another tab."),
    "out_of_turn": N_("That cannot be done at this point in the game."),
    "late": N_("Too late: the game had already moved on."),
    "far_too_long": N_("That is far too long."),
    "locked": N_("This room is locked. Ask the host to unlock it, then try again."),
    "full": lambda most: ngettext(
        "The {count} seat is taken. You can watch, and play when it is free.",
        "All {count} seats are taken. You can watch, and play when one is free.",
        most,
    ),
    "packed": lambda most: ngettext(
        "This room holds {count} person and has no space left. Ask the host to make some.",
        "This room holds {count} people and has no space left. Ask the host to make some.",
        most,
    ),
    "claim_lapsed": lambda name: _(
        "{name} no longer has a seat here, so turn this one away.", name=verbatim(name)
    ),
    "already_left": N_("That player has already left."),
    "too_few_players": lambda missing: ngettext(
        "Waiting for {count} more player.", "Waiting for {count} more players.", missing
    ),
    "shared_device": N_("Some players share a device, so choose a game with no clock."),
    "list_empty": N_("The prompt list is empty. One prompt is enough."),
    "list_short": lambda needed, size: ngettext(
        "The prompt list needs at least {count} prompt, one each. It has {size}.",
        "The prompt list needs at least {count} prompts, one each. It has {size}.",
        needed,
        size=size,
    ),
    "list_short_for_rounds": lambda needed, size, rounds: ngettext(
        "The prompt list needs at least {count} prompt, one each for {rounds} rounds. It has {size}.",
        "The prompt list needs at least {count} prompts, one each for {rounds} rounds. It has {size}.",
        needed,
        size=size,
        rounds=rounds,
    ),
}


def refusal_words(answer: Answer, own: Wording | None = None) -> str:
    """`own` has the codes of a feature whose requests nobody else makes."""
    reason = {"code": answer["refusal"], "values": answer["value"]}
    return reason_words(cast("Reason", reason), own) if fits(answer["value"], _VALUES) else _(_NOT_TAKEN)


def reason_words(reason: Reason | None, own: Wording | None = None) -> str:
    if reason is None:
        return ""
    code, values = reason["code"], reason["values"]
    try:
        words = WORDS.get(code) or (own or _in_play())[code]
        return _(words) if isinstance(words, str) else words(**values)
    except (ImportError, LookupError, TypeError, ValueError):  # no honest host causes these
        return _(_NOT_TAKEN)


def is_about_name(code: str) -> bool:
    return code in ("name_empty", "name_long", "name_rude", "name_taken", "claimable", "no_such_seat")


def _in_play() -> Wording:
    from game.page.session.play_refusals import WORDS

    return WORDS
