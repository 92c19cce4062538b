"""Room codes: 40 random bits in Crockford's base 32, which has no letters that look alike."""

CODE_BYTES = 5
_LENGTH = 8
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = {"O": "0", "I": "1", "L": "1"}
_SEPARATORS = " \t\n\xa0-–—‐‑_."


def make_code(random_bytes: bytes) -> str:
    number = int.from_bytes(random_bytes, "big")
    return "".join([_ALPHABET[(number >> (5 * place)) & 31] for place in range(_LENGTH)])


def read_code(typed: str) -> str | None:
    """The code, whatever punctuation stands round it, or None."""
    # One at a time and ASCII only, since CPython would make "SS" of "ß".
    letters = [c.upper() if c < "\x80" else c for c in typed if c not in _SEPARATORS]
    places = [place for place, c in enumerate(letters) if is_letter_or_digit(c)] or [0]
    code = "".join([_LOOKALIKES.get(c, c) for c in letters[places[0] : places[-1] + 1]])
    return code if len(code) == _LENGTH and all(c in _ALPHABET for c in code) else None


def is_letter_or_digit(character: str) -> bool:
    return character < "\x80" and (character.isalpha() or character.isdigit())


def show_code(code: str) -> str:
    return code[:4] + "-" + code[4:]
