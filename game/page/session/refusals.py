"""Why the host said no, in a player's words."""

from game.protocol.messages import Answer
from game.protocol.refusals import Reason


def refusal_words(answer: Answer) -> str:
    return str(answer["refusal"])


def reason_words(reason: Reason | None) -> str:
    return str(reason) if reason else ""


def is_about_name(code: str) -> bool:
    return code in ("name_empty", "name_long", "name_taken", "claimable", "no_such_seat")
