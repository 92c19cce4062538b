"""A host's own prompts (B15), from text as people type, paste or save it.

`read_list` takes prompts from it in one of several ways, and reports whatever it left out. The host may pick
another way. They then edit the result, one prompt to a line, and `clean_list` takes those lines at their word.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.host.actions import Refusal
from game.host.prompts.list_layout import CELLS, LINES, Layout
from game.host.prompts.list_markers import without_markers
from game.protocol.limits import LIST_BYTES, LIST_PROMPTS, TEXT_CHARACTERS
from game.protocol.prompt_lists import Examples, Reading, Way, WayLabel
from game.protocol.refusals import ListCode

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


class _Entry(NamedTuple):
    line: int
    text: str


def read_list(text: str, file_name: str = "", way: str = "") -> Reading:
    """Finds the prompts in typed or pasted text, or in a file's. Raises Refusal if the text must be mended."""
    _check_readable(text, file_name)
    _check_size([text])
    lines = _INVISIBLE.sub("", text).splitlines()
    _check_count(sum(bool(line.strip(" \t,;")) for line in lines), "too_many_lines")
    layout = Layout("\n".join(lines), file_name)
    likeliest = layout.likeliest()
    ways = _ways(layout, likeliest)
    way = way if way in [offered["id"] for offered in ways] else likeliest
    reading = Reading(
        ways=ways,
        way=way,
        prompts=[],
        problem=None,
        headings=_examples([]),
        marked="",
        duplicates=_examples([]),
    )
    try:
        if way == _AS_WRITTEN:
            return {**reading, "prompts": list(clean_list(lines))}
        return _take(layout, reading)
    except Refusal as refusal:
        if way == CELLS and not layout.wide:
            raise
        return {**reading, "problem": refusal.reason}


def clean_list(lines: Sequence[str]) -> tuple[str, ...]:
    """One prompt for each distinct line that is not blank. Raises Refusal past a limit."""
    _check_size(lines)
    return _distinct(_Entry(number, _INVISIBLE.sub("", line)) for number, line in enumerate(lines, 1))[0]


def _way(way: str, label: WayLabel, column: str = "") -> Way:
    return {"id": way, "label": label, "column": _shortened(column, 24)}


def _ways(layout: Layout, likeliest: str) -> list[Way]:
    if not layout.wide:
        has_choice = layout.is_marked or layout.body != layout.rows or not likeliest
        return [_way(CELLS, "tidied"), _way(_AS_WRITTEN, "as_written")] if has_choice else []
    if len(layout.wide) == 1 and likeliest in (CELLS, LINES):
        return [_way(CELLS, "split_up"), _way(LINES, "whole_lines")]
    offered = [i for i in layout.columns if i in layout.ranked[:_COLUMNS_OFFERED] or str(i) == likeliest]
    columns = [_way(str(i), "column", layout.names.get(i) or layout.columns[i][0] + "…") for i in offered]
    return [*columns, _way(CELLS, "every_cell"), _way(LINES, "whole_lines")]


def _take(layout: Layout, reading: Reading) -> Reading:
    """Fills in the prompts, and what was left out."""
    way = reading["way"]
    if not way:
        raise Refusal("only_addresses")
    rows, body = layout.whole_lines() if way == LINES else (layout.rows, layout.body)
    used = {row.line for row in body}
    span = slice(int(way), int(way) + 1) if way.isdecimal() else slice(None)
    cells = [_Entry(row.line, _unquoted(cell)) for row in body for cell in row.cells[span] if cell]
    _check_count(len(cells), "too_many_entries")
    texts = without_markers([cell.text for cell in cells])
    prompts, duplicates = _distinct(_Entry(cell.line, _unquoted(text)) for cell, text in zip(cells, texts))
    headings = [", ".join(row.filled) for row in rows if row.line not in used]
    if way.isdecimal() and layout.names:  # they are on show in the picker
        headings.remove(", ".join(filter(None, layout.names.values())))
    if not prompts:
        raise Refusal("no_prompts", **_examples(headings))
    marked = next((cell.text for cell, text in zip(cells, texts) if cell.text != text), "")
    return {
        **reading,
        "prompts": list(prompts),
        "headings": _examples(headings),
        "marked": _shortened(marked),
        "duplicates": _examples(duplicates),
    }


def _examples(texts: list[str]) -> Examples:
    first, second = map(_shortened, [*texts, "", ""][:2])
    return {"count": len(texts), "first": first, "second": second}


def _unquoted(text: str) -> str:
    is_wrapped = len(text) > 2 and _QUOTES.get(text[0]) == text[-1] and text[0] not in text[1:-1]
    return text[1:-1].strip() if is_wrapped else text


def _shortened(text: str, most: int = 40) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1] + "…"


def _check_count(count: int, code: ListCode) -> None:
    if count > _MOST_LINES:
        raise Refusal(code, most=_MOST_LINES)


def _check_size(texts: Iterable[str]) -> None:
    size = -1
    for text in texts:
        size += 1 + len(text[: LIST_BYTES + 1].encode(errors="replace"))
        if size > LIST_BYTES:
            raise Refusal("list_large")


def _check_readable(text: str, file_name: str) -> None:
    file = _shortened(file_name)
    if text.startswith(_DOCUMENT_SIGNATURES) or "\0" in text:
        raise Refusal("list_not_text", file=file)
    for number, line in enumerate(text.splitlines(), 1):
        if "\ufffd" in line:
            raise Refusal(
                "list_unreadable", file=file, line=number, text=_shortened(_INVISIBLE.sub("", line))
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
            raise Refusal("prompt_long", line=line, count=len(prompt), text=_shortened(prompt))
        key = prompt.casefold()
        if key in prompts:
            duplicates.append(prompt)
        elif prompt:
            prompts[key] = prompt
        if len(prompts) > LIST_PROMPTS:
            raise Refusal("too_many_prompts", line=line, text=_shortened(prompt))
    return tuple(prompts.values()), duplicates
