"""A host's own prompts (B15), from text as people type, paste or save it.

`read_list` takes prompts from it in one of several ways, and reports whatever it left out. The host may pick
another way. They then edit the result, one prompt to a line, and `clean_list` takes those lines at their word.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.host.prompts.list_layout import CELLS, LINES, Layout
from game.host.prompts.list_markers import without_markers
from game.protocol.limits import LIST_BYTES, LIST_PROMPTS, TEXT_CHARACTERS

# Controls, direction overrides and invisible spaces. Joiners stay: emoji, Persian and Hindi need them.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
    r"\ud800-\udfff]"
)
_DOCUMENT_SIGNATURES = ("{\\rtf", "%PDF-", "PK\x03\x04")
_LONGEST_DECOMPOSITION = 4
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "„": "“", "«": "»", "「": "」", "『": "』"}
# Leaves room for headings and duplicates, while a hopeless file is refused before it is studied.
_MOST_LINES = 4 * LIST_PROMPTS
_COLUMNS_OFFERED = 12
_AS_WRITTEN = "written"


class ListError(ValueError):
    """A list that cannot be used. The message is for the host to read."""


class _Entry(NamedTuple):
    line: int
    text: str


@dataclass(frozen=True)
class Reading:
    ways: tuple[tuple[str, str], ...]  # to choose from, each with its label; none if there is no choice
    way: str
    prompts: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    problem: str = ""  # why this way gives no prompts


def read_list(text: str, file_name: str = "", way: str = "") -> Reading:
    """Finds the prompts in typed or pasted text, or in a file's. Raises ListError if the text must be mended."""
    _check_readable(text, file_name)
    _check_size([text])
    lines = _INVISIBLE.sub("", text).splitlines()
    _check_count(sum(bool(line.strip(" \t,;")) for line in lines), "lines")
    layout = Layout("\n".join(lines), file_name)
    likeliest = layout.likeliest()
    ways = _ways(layout, likeliest)
    way = way if way in dict(ways) else likeliest
    try:
        if way == _AS_WRITTEN:
            return Reading(ways, way, clean_list(lines))
        return Reading(ways, way, *_take(layout, way))
    except ListError as error:
        if way == CELLS and not layout.wide:
            raise
        return Reading(ways, way, problem=str(error))


def clean_list(lines: Sequence[str]) -> tuple[str, ...]:
    """One prompt for each distinct line that is not blank. Raises ListError past a limit."""
    _check_size(lines)
    return _distinct(_Entry(number, _INVISIBLE.sub("", line)) for number, line in enumerate(lines, 1))[0]


def _ways(layout: Layout, likeliest: str) -> tuple[tuple[str, str], ...]:
    if not layout.wide:
        has_choice = layout.is_marked or layout.body != layout.rows or not likeliest
        return ((CELLS, "Tidied"), (_AS_WRITTEN, "As written")) if has_choice else ()
    if len(layout.wide) == 1 and likeliest in (CELLS, LINES):
        return (CELLS, "Split up"), (LINES, "Whole lines")
    offered = [i for i in layout.columns if i in layout.ranked[:_COLUMNS_OFFERED] or str(i) == likeliest]
    columns = [(str(i), _shortened(layout.names.get(i) or layout.columns[i][0] + "…", 24)) for i in offered]
    return (*columns, (CELLS, "Every cell"), (LINES, "Whole lines"))


def _take(layout: Layout, way: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The prompts, and notes on what was left out."""
    if not way:
        raise ListError("These look like addresses or times. To use them anyway, pick how to read them.")
    rows, body = layout.whole_lines() if way == LINES else (layout.rows, layout.body)
    used = {row.line for row in body}
    span = slice(int(way), int(way) + 1) if way.isdecimal() else slice(None)
    cells = [_Entry(row.line, _unquoted(cell)) for row in body for cell in row.cells[span] if cell]
    _check_count(len(cells), "entries")
    texts = without_markers([cell.text for cell in cells])
    prompts, duplicates = _distinct(_Entry(cell.line, _unquoted(text)) for cell, text in zip(cells, texts))
    headings = [", ".join(row.filled) for row in rows if row.line not in used]
    if way.isdecimal() and layout.names:  # they are on show in the picker
        headings.remove(", ".join(filter(None, layout.names.values())))
    notes = _left_out("heading or total", "headings or totals", headings)
    if not prompts:
        raise ListError(" ".join(["There are no prompts here.", *notes, "Write one prompt on each line."]))
    if marked := next((cell.text for cell, text in zip(cells, texts) if cell.text != text), None):
        notes.append(f"Took off bullets or numbering, as in {_excerpt(marked)}.")
    return prompts, (*notes, *_left_out("duplicate", "duplicates", duplicates))


def _left_out(noun: str, nouns: str, texts: list[str]) -> list[str]:
    if len(texts) > 2:
        return [f"Left out {len(texts):,} {nouns}, such as {_excerpt(texts[0])}."]
    count = f"1 {noun}" if len(texts) == 1 else f"2 {nouns}"
    return [f"Left out {count}: {' and '.join(map(_excerpt, texts))}."] if texts else []


def _unquoted(text: str) -> str:
    is_wrapped = len(text) > 2 and _QUOTES.get(text[0]) == text[-1] and text[0] not in text[1:-1]
    return text[1:-1].strip() if is_wrapped else text


def _shortened(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1] + "…"


def _excerpt(text: str) -> str:
    return f"“{_shortened(text, 40)}”"


def _check_count(count: int, nouns: str) -> None:
    if count > _MOST_LINES:
        raise ListError(
            f"This list has over {_MOST_LINES:,} {nouns}. Cut it to {LIST_PROMPTS:,} prompts at most."
        )


def _check_size(texts: Iterable[str]) -> None:
    size = -1
    for text in texts:
        size += 1 + len(text[: LIST_BYTES + 1].encode(errors="replace"))
        if size > LIST_BYTES:
            raise ListError(f"This list is larger than {LIST_BYTES // 2**20} MB. Use a shorter one.")


def _check_readable(text: str, file_name: str) -> None:
    source = _excerpt(file_name) if file_name else "This list"
    if text.startswith(_DOCUMENT_SIGNATURES) or "\0" in text:
        raise ListError(
            f"{source} is not plain text. Save it as a UTF-8 .txt or .csv file, or paste its words."
        )
    for number, line in enumerate(text.splitlines(), 1):
        if "\ufffd" in line:
            raise ListError(
                f"{source} has unreadable characters on line {number}: {_excerpt(_INVISIBLE.sub('', line))}. "
                "Save it as UTF-8 text (in a spreadsheet, “CSV UTF-8”) and open it again."
            )


def _distinct(entries: Iterable[_Entry]) -> tuple[tuple[str, ...], list[str]]:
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
                f"Line {line} has a prompt of {len(prompt):,} characters: {_excerpt(prompt)}. "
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
                f"Remove {_excerpt(prompt)} on line {line} and everything after it."
            )
    return tuple(prompts.values()), duplicates
