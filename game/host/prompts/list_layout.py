"""Finds a prompt list's columns and headings, and the likeliest way to take prompts from it.

A guess here is only where the host starts: they are shown the other ways, and what was left out.
"""

import re
from itertools import zip_longest

from game.host.prompts.list_markers import without_markers
from game.host.prompts.list_rows import Row, find_separator, read_rows

LINES, CELLS = "lines", "cells"  # any other way is a column's number

_MOST_COLUMNS = 100
_PROMPTS = re.compile(
    r"(?:(?:my|our|the|your|drawing|secret) )?(?:prompt|word|phrase|idea|slip|item|term|text)s?(?: list)?"
    r"|(?:.* )?(?:prompts|(?:prompt|word) ?list)(?: .*)?|.* (?:words|ideas|slips)|(?:my )?list|list of .*"
    r"|(?:things?|what) .*(?:to|we) draw\??|mots?|wort|wörter|begriffe?|palabras?|palavras?|parole|слов[ао]"
    r"|お題|単語|题目|題目|词语|제시어|단어"
)
_OTHER_NAMES = re.compile(
    r"#|n[or]\.?|id|index|number|category|theme|topic|type|difficulty|level|points?|notes?|comments?|hints?"
    r"|author|\w+ by|date|timestamp|e-?mail.*|(?:\w+ )?name|student|pupil|class|definition|meaning|column ?\w"
)
_HEADING = re.compile(r"#+ [^\t]*|[^\t]*[:：]")
_TOTAL = re.compile(
    r"(?:(?:grand |sub)?totals?|sum|summe|gesamt|итого|合[計计])(?:\s?[:\t].*|)", re.IGNORECASE
)
_ADDRESS = re.compile(r"\w@[\w-]+\.\w|https?://")
_TIME = re.compile(r"\d:\d\d|\d[-/.年]\d\d?[-/.月]\d|\b\d\d?[ -]\w{3,9}[ -]\d\d|\w \d\d?, \d{4}")


class Layout:
    def __init__(self, text: str, file_name: str) -> None:
        self._text, self._stem = text, file_name.casefold().rpartition(".")[0]
        lines = [line.strip(" ") for line in text.split("\n") if line]
        bare = without_markers(lines)
        self.is_marked = bare != lines
        self._separator = find_separator("\n".join(bare))
        self.rows = list(read_rows(text, self._separator))
        self.wide = [index for index, row in enumerate(self.rows) if len(row.filled) > 1]
        header = next((index for index in self.wide[:4] if self._is_header(index)), -1)
        self.names = dict(enumerate(self.rows[header].cells)) if header >= 0 else {}
        self.body = _without_headings(self.rows[header + 1 :], self._stem, bool(self.names))
        by_place = zip_longest(*(row.cells[:_MOST_COLUMNS] for row in self.body))
        self.columns = {
            i: filled for i, cells in enumerate(by_place) if (filled := list(filter(None, cells)))
        }
        self.ranked = sorted(self.columns, key=lambda i: _doubts(self.names.get(i, ""), self.columns[i]))

    def whole_lines(self) -> tuple[list[Row], list[Row]]:
        """The rows and the body, with no line split."""
        rows = list(read_rows(self._text))
        return rows, _without_headings(rows, self._stem, is_table=False)

    def likeliest(self) -> str:
        """Addresses and times are never it, so there may be none."""
        public = [str(index) for index in self.ranked if not _is_private(self.columns[index])]
        is_typed, widths = self._separator.is_typed, {len(row.cells) for row in self.body}
        if not self.wide:
            return CELLS if public or not self.body else ""
        if self._separator.share <= 0.5 and len(self.body) > 1 and not self.names:
            return LINES
        has_data = len(public) < len(self.ranked) or any(map(_is_data, self.columns.values()))
        is_grid = len(self.body) > 1 and (len(widths) == 1 or self._separator.pattern == "\t")
        if self.names or _ADDRESS.search(self._text) or (is_grid and (has_data or not is_typed)):
            return next(iter(public), "")
        return LINES if is_typed and len(self.body) > 1 and (self.is_marked or max(widths) <= 2) else CELLS

    def _is_header(self, index: int) -> bool:
        """Column names are known words, or stand out: as words above figures, or capitals above none."""
        names, below = self.rows[index], self.rows[index + 1 : index + 20]
        known = [name for name in names.filled if _reads_like(_PROMPTS, name)]
        is_sure = any(not name.islower() or name == self.rows[0].cells[0] for name in known)
        if is_sure or len(known) + sum(_reads_like(_OTHER_NAMES, name) for name in names.filled) > 1:
            return bool(below)
        if index > self.wide[0] or self._separator.share <= 0.5 or any(map(_is_figure, names.filled)):
            return False
        has_capitals = not self._separator.is_typed and all(name[0].isupper() for name in names.filled)
        by_place = zip(*(row.cells for row in below if len(row.cells) == len(names.cells)))
        named = [cells for name, cells in zip(names.cells, by_place) if name]
        return any(
            all(map(_is_figure, cells)) or (has_capitals and "".join(cells).islower()) for cells in named
        )


def _without_headings(rows: list[Row], file_stem: str, is_table: bool) -> list[Row]:
    texts = ["\t".join(row.filled) for row in rows]
    if len(rows) > 1 and _TOTAL.fullmatch(texts[-1]) and (is_table or not texts[-1].isalpha()):
        rows = rows[:-1]
    if is_table or len(rows) < 2:
        return rows
    marked = [text != bare for text, bare in zip(texts, without_markers(texts))]
    gaps = [index for index in range(1, len(rows)) if rows[index].line > rows[index - 1].line + 1]
    sections = {0, *gaps} if sum(marked) * 2 >= len(rows) else set()
    title = 0 if texts[0][0].islower() or _reads_like(_PROMPTS, texts[0]) else _title_rows(rows, gaps)
    body: list[Row] = []
    for index, (row, text) in enumerate(zip(rows, texts)):
        names_list = not body and (_reads_like(_PROMPTS, text) or text.casefold() == file_stem)
        heads_bullets = index in sections and any(marked[index + 1 : index + 2])
        if marked[index] or not (index < title or names_list or heads_bullets or _HEADING.fullmatch(text)):
            body.append(row)
    return body


def _title_rows(rows: list[Row], gaps: list[int]) -> int:
    """A title stands above nothing but wider rows, above a column's name, or above the only gap."""
    narrow = [index for index, row in enumerate(rows) if len(row.filled) == 1]
    if narrow in ([0], [0, 1]) and len(narrow) < len(rows):
        return len(narrow)
    if gaps and gaps[0] <= 4 and _reads_like(_PROMPTS, rows[gaps[0]].filled[0]):
        return gaps[0]
    return gaps[0] if gaps in ([1], [2]) and len(rows) > 2 * gaps[0] else 0


def _reads_like(pattern: re.Pattern[str], cell: str) -> bool:
    return len(cell) <= 80 and pattern.fullmatch(cell.casefold().strip("*_:： ")) is not None


def _is_figure(cell: str) -> bool:
    return _is_private([cell]) or (any(map(str.isdigit, cell)) and not any(map(str.isalpha, cell)))


def _is_private(cells: list[str]) -> bool:
    return sum(bool(_ADDRESS.search(cell) or _TIME.search(cell)) for cell in cells) * 2 > len(cells)


def _is_data(cells: list[str]) -> bool:
    """Figures, or labels that keep coming back, such as "easy" and "hard"."""
    return all(map(_is_figure, cells)) or len(set(cells)) * 2 <= len(cells)


def _doubts(name: str, cells: list[str]) -> tuple[bool, ...]:
    """Reasons to think that a column is not the prompts, the weightiest first."""
    return (
        all(_is_figure(cell) or (len(cell) < 3 and cell.isascii()) for cell in cells),
        not _reads_like(_PROMPTS, name),
        any(map(_ADDRESS.search, cells)),
        _reads_like(_OTHER_NAMES, name),
        _is_data(cells),
        not name.endswith("?"),
    )
