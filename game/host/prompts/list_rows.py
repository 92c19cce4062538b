"""Reads a prompt list's text as rows of cells."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

_BREAK = "\x1f"  # stands for the separator, in whichever of its forms
_SEPARATORS = ("\t", "[;；؛]", r"\|", "[,，、､،]")
_QUOTED = r'(?<![^\s,;|])"[^"]*(?:""[^"]*)*"(?= *(?:[,;|\t\n]|$))|“[^“”\n]{0,200}”|「[^「」\n]{0,200}」'
_UNCUT = _QUOTED + r"|(?<![\d.,])\d{1,3}(?:,\d{3})+(?!\d)"  # and thousands
# Blank rows, rules, code fences, and the settings that spreadsheets and flash cards put first.
_NO_WORDS = re.compile(r'[\s",;]*|[-=_*~—|:+\s]{3,}|```\w*\s*|sep=.?\s*|#[a-z ]+:\S+\s*', re.IGNORECASE)


class Row(NamedTuple):
    line: int
    cells: list[str]
    filled: list[str]


class Separator(NamedTuple):
    pattern: str
    share: float  # of the lines that have it
    is_typed: bool  # people put a space after a comma, and spreadsheets do not


def find_separator(text: str) -> Separator:
    """The one that most lines have. A tab counts double, since no prompt holds one."""
    lines = [line for line in re.sub(_UNCUT, "x", text).split("\n") if not _NO_WORDS.fullmatch(line)]
    counts = {form: sum(map(bool, map(re.compile(form).search, lines))) for form in _SEPARATORS}
    best = max(counts, key=lambda form: counts[form] * (2 if form == "\t" else 1))
    found = re.findall(best + " ?", "\n".join(lines))
    is_typed = sum(mark[0] not in "\t|" and mark not in ",;" for mark in found) * 2 > len(found)
    return Separator(best, counts[best] / max(len(lines), 1), is_typed)


def read_rows(text: str, separator: Separator | None = None) -> Iterator[Row]:
    """With no separator, a row is one cell."""
    if separator and separator.share:
        whole = _UNCUT if separator.is_typed else _QUOTED
        text = re.sub(f"({whole})|{separator.pattern}", lambda found: found[1] or _BREAK, text)
    lines = [line + "\n" for line in text.split("\n")]
    start = 0
    while start < len(lines):
        if not lines[start].strip():  # spares the reader a sheet's many empty rows
            start += 1
            continue
        rest = (lines[index] for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=_BREAK, skipinitialspace=True, strict=True)
        try:
            cells, length = [cell.strip() for cell in next(reader)], reader.line_num
        except csv.Error:  # its quotation marks are a prompt's own, as in: "Stop" sign
            cells, length = [cell.strip() for cell in lines[start].split(_BREAK)], 1
        if not _NO_WORDS.fullmatch(" ".join(cells)):
            yield Row(start + 1, cells, list(filter(None, cells)))
        start += length
