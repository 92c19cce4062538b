"""How the build lays a language out for the page: each text under a short key, with its plural forms in a row."""

from binascii import crc32

FORM_GAP = "\x1f"
_CONTEXT_GAP = "\x04"  # as in gettext

# The contexts of what is not a message.
PROMPT, STAMP_NAME, STAMP_CATEGORY, CARD_CATEGORY, CAPTION = (
    "prompt", "stamp name", "stamp category", "card category", "caption",
)  # fmt: skip
# The form for each count below 200, as a digit. A larger count has that of 100 plus its last two digits.
PLURALS = "\x04plurals"
# A line for each stamp, in their order: its name and what else it is found by, with commas between.
STAMP_TERMS = "\x04stamp terms"
SMALL_WORDS = "\x04small words"
DIRECTION = "\x04direction"


def in_context(context: str, text: str) -> str:
    return context + _CONTEXT_GAP + text


def short_key(key: str) -> str:
    """Or every guest would download the English too. The build checks that no two are alike."""
    return hex(crc32(key.encode()))[2:]


def form_of(plurals: str, count: int) -> int:
    return int(plurals[count if 0 <= count < 100 else 100 + abs(count) % 100])
