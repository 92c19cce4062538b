"""Why the host says no. It sends a code and values, and each page words them in its own language.

A comment names the values that a code comes with.
"""

from collections.abc import Callable, Mapping
from typing import Literal, TypeAlias, TypedDict

NameCode: TypeAlias = Literal[
    "name_empty",
    "name_long",  # most
    "name_taken",  # name
    "claimable",  # name: it is taken, but perhaps by this player's own lost seat
    "no_such_seat",
    "name_rude",
]
RoomCode: TypeAlias = Literal[
    "malformed",
    "fault",
    "misuse",  # made by the page, for a request that the host hung up on
    "standby",
    "not_your_seat",
    "host_only",
    "not_a_guest",
    "out_of_turn",
    "late",
    "far_too_long",
    "locked",
    "barred",
    "sharing_needs_no_clock",
    "full",  # most
    "packed",  # most
    "claim_lapsed",  # name
    "already_left",
]
# These also stand in a plan, as its blocker.
StartCode: TypeAlias = Literal[
    "too_few_players",  # missing
    "shared_device",
    "list_empty",
    "list_short",  # needed, size
    "list_short_for_rounds",  # needed, size, rounds
]
WorkCode: TypeAlias = Literal[
    "text_empty",
    "text_short",
    "text_long",  # count, most
    "text_wordy",  # count, most
    "only_question_marks",
    "rude_word",  # word
    "picture_blank",
    "picture_large",
    "picture_damaged",
    "stamps_only",
    "account_gives_away",  # word
    "already_in",
    "passed_on",
    "late_draft_used",
    "late_work_unused",
    "avatar_reset",
    "no_avatars",
    "avatar_too_often",
    "avatar_changed",
]
PlayCode: TypeAlias = Literal[
    "still_working",
    "pupil_away",
    "too_soon",
    "not_a_voter",
    "already_voted",
    "not_a_candidate",
    "not_in_audience",
    "not_for_audience",
    "already_picked",
    "not_to_be_picked",
    "no_sparks_left",
    "not_to_guess",
    "not_your_book",
    "not_your_favourites",
    "favourites_first",
    "not_your_verdict",
    "verdict_settled",
    "too_few_for_round",  # fewest
]
ListCode: TypeAlias = Literal[
    "list_large",
    "list_not_text",  # file, which is "" for a list that was pasted
    "list_unreadable",  # file, line, text
    "too_many_lines",  # most
    "too_many_entries",  # most
    "too_many_prompts",  # line, text
    "prompt_long",  # line, count, text
    "only_addresses",
    "no_prompts",  # count, first, second: the headings that were left out
]
RefusalCode: TypeAlias = Literal[NameCode, RoomCode, StartCode, WorkCode, PlayCode, ListCode]

Values: TypeAlias = dict[str, int | str]
# On a page: for each code its message, or a function of its values.
Wording: TypeAlias = Mapping[RefusalCode, str | Callable[..., str]]


class Reason(TypedDict):
    code: RefusalCode
    values: Values


def reason(code: RefusalCode, **values: int | str) -> Reason:
    return {"code": code, "values": values}
