"""An account is an artist's own words for the shapes in their picture, for players who cannot see it.

It rides behind the packed picture, so that whatever keeps, resends or recalls a draft does the same for its account.

Action             Value          Answer
describe_pictures  on or off      for all of the device's seats
check_account      its text       a refusal, if Done would bring one. Nothing changes.
"""

from game.protocol.limits import PICTURE_PACKED_BYTES, TEXT_CHARACTERS
from game.protocol.refusals import Reason
from game.protocol.text import text_problem

# Added to a pass in which accounts are asked for. Typing is no quicker at a faster pace.
ACCOUNT_MS = 30_000
# Added to a page with an account, where the clock turns the reveal's pages.
LISTENING_MS = 5_000
# A picture, and all that its account's field can hold once accents are composed, which can lengthen it.
DRAFT_CHARACTERS = PICTURE_PACKED_BYTES + 12 * TEXT_CHARACTERS + 1

_SEPARATOR = "\t"  # in no picture, whether packed or saved with its history


def joined_work(picture: str, account: str) -> str:
    return picture + _SEPARATOR + account if account else picture


def split_work(work: str) -> tuple[str, str]:
    """The picture, and its account or ""."""
    picture, _, account = work.partition(_SEPARATOR)
    return picture, account


def account_problem(text: str) -> Reason | None:
    """Of tidy text. Shapes take many short words, so only characters are counted."""
    problem = text_problem("description", text)
    return None if problem and problem["code"] == "text_wordy" else problem
