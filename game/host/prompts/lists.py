"""A host's own prompts (B15), from text as people type, paste or save it.

`read_list` works out the layout and reports whatever it left out. The host then edits the result, one prompt
to a line, and `clean_list` takes those lines at their word.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.host.prompts.list_layout import Entry, ListError, excerpt, find_entries
from game.protocol.limits import LIST_BYTES, LIST_PROMPTS, TEXT_CHARACTERS

__all__ = ["ListError", "Reading", "clean_list", "read_list"]

# Controls, direction overrides and invisible spaces. Joiners stay: emoji, Persian and Hindi need them.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
    r"\ud800-\udfff]"
)
_UNDECODED = re.compile(r"[\x00\ufffd]")
_DOCUMENT_SIGNATURES = ("{\\rtf", "%PDF-", "PK\x03\x04")
_LONGEST_DECOMPOSITION = 4


@dataclass(frozen=True)
class Reading:
    prompts: tuple[str, ...]
    notes: tuple[str, ...]


def read_list(text: str, file_name: str = "") -> Reading:
    """Finds the prompts in typed or pasted text, or in a file's. Raises ListError."""
    _check_size([text])
    _check_readable(text, file_name)
    entries, notes = find_entries(_INVISIBLE.sub("", text), file_name)
    prompts, duplicates = _distinct(entries)
    if not prompts:
        raise ListError(" ".join(["There are no prompts here.", *notes, "Write one prompt on each line."]))
    if duplicates:
        count = "1 duplicate" if len(duplicates) == 1 else f"{len(duplicates):,} duplicates, such as"
        notes.append(f"Left out {count}{':' if len(duplicates) == 1 else ''} {excerpt(duplicates[0])}.")
    return Reading(prompts, tuple(notes))


def clean_list(lines: Sequence[str]) -> tuple[str, ...]:
    """One prompt for each distinct line that is not blank. Raises ListError past a limit."""
    _check_size(lines)
    return _distinct(Entry(number, _INVISIBLE.sub("", line)) for number, line in enumerate(lines, 1))[0]


def _check_size(texts: Iterable[str]) -> None:
    size = -1
    for text in texts:
        size += 1 + len(text[: LIST_BYTES + 1].encode(errors="replace"))
        if size > LIST_BYTES:
            raise ListError(f"This list is larger than {LIST_BYTES // 2**20} MB. Use a shorter one.")


def _check_readable(text: str, file_name: str) -> None:
    source = excerpt(file_name) if file_name else "This list"
    if text.startswith(_DOCUMENT_SIGNATURES):
        raise ListError(
            f"{source} is not plain text. Save it as a UTF-8 .txt or .csv file, or paste its words."
        )
    for number, line in enumerate(text.splitlines(), 1):
        if _UNDECODED.search(line):
            raise ListError(
                f"{source} has unreadable characters on line {number}: {excerpt(_INVISIBLE.sub('', line))}. "
                "Save it as UTF-8 text (in a spreadsheet, “CSV UTF-8”) and open it again."
            )


def _distinct(entries: Iterable[Entry]) -> tuple[tuple[str, ...], list[str]]:
    """The prompts in order, and the repeats that were left out."""
    prompts: dict[str, str] = {}
    duplicates = []
    for line, text in entries:
        prompt = " ".join(text.split())
        # Normalising a long run of accents takes quadratic time, so hopeless lengths skip it.
        if len(prompt) <= TEXT_CHARACTERS * _LONGEST_DECOMPOSITION:
            prompt = unicodedata.normalize("NFC", prompt)
        if len(prompt) > TEXT_CHARACTERS:
            raise ListError(
                f"Line {line} has a prompt of {len(prompt):,} characters: {excerpt(prompt)}. "
                f"Shorten it to {TEXT_CHARACTERS}, or put each prompt on its own line."
            )
        key = prompt.casefold()
        if key in prompts:
            duplicates.append(prompt)
        elif prompt:
            prompts[key] = prompt
        if len(prompts) > LIST_PROMPTS:
            raise ListError(
                f"A list holds {LIST_PROMPTS:,} prompts at most. "
                f"Remove {excerpt(prompt)} on line {line} and everything after it."
            )
    return tuple(prompts.values()), duplicates
