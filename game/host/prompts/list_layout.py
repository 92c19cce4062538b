"""Works out how a prompt list is laid out: what parts its prompts, and what is only heading or numbering.

A separator parts prompts only where most lines have it, so a comma in one line among many stays in its
prompt. Every guess that drops or splits words adds a note for the host.
"""

import csv
import re
from collections import defaultdict
from typing import NamedTuple

from game.protocol.limits import LIST_PROMPTS


class ListError(ValueError):
    """A list that cannot be used. The message is for the host to read."""


class Entry(NamedTuple):
    line: int
    text: str


class _Row(NamedTuple):
    line: int
    cells: list[str]


# Leaves room for headings and duplicates, while a hopeless file is refused before it is studied.
_MOST_LINES = 4 * LIST_PROMPTS
_SEPARATORS = {"\t": "\t", ";": ";；؛", ",": ",，、､،", "|": "|"}
_SEPARATOR_NAMES = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
_ANY_SEPARATOR = "".join(_SEPARATORS.values())
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "„": "“", "«": "»", "「": "」", "『": "』"}
_QUOTED = re.compile(r'(?<![^\s,;|])"[^"]*(?:""[^"]*)*"|“[^“”]*”|「[^「」]*」')
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t])"')
# "T. rex", "3.5 inch disk", "7-Eleven" and "-5 degrees" have no marker.
_MARKER = re.compile(
    r"(?:[-*+]\s)?\[[ xX]?\]\s*|[-–—+](?!\d)\s*|\*\s+|\*(?=[^*]+$)|[•◦▪▫■□●○‣⁃·・►▶➤→✓✔☐☑\uf0b7\uf0a7①-⑳]\s*"
    r"|[(（]?\d{1,4}(?:\.?[)）]|[.．:](?!\d)|、|\s[-–—]\s)\s*|#\d{1,4}[.:]?\s+|\(?[a-zA-Z]\)\s+"
)
_COUNTER = re.compile(r"(\d{1,4}|[a-zA-Z](?=\.))\.?\s+(?=\S)")
_INDEX = re.compile(r"[#(]?\d+[.)]?|[-*•]")
_LABEL = re.compile(r"[^:：]{1,40}(?::\s|：)(?=.)")
_RULE = re.compile(r"[-=_*~—|:+ ]{3,}|```\w*")
_PROMPT_HEADING = re.compile(
    r"(?:(?:my|our|the|drawing|secret) )?(?:prompt|word|phrase|idea|slip|item|term|text)s?(?: list)?"
    r"|(?:.* )?(?:prompts|(?:prompt|word) ?list)(?: .*)?|.* (?:words|ideas|slips)|(?:my )?list|list of .*"
    r"|(?:things?|what) to draw|mots?|wort|wörter|begriffe?|palabras?|palavras?|parole|слова?|слово"
    r"|お題|単語|题目|題目|词语|제시어|단어"
)
_OTHER_HEADING = re.compile(
    r"#|no\.?|nr\.?|id|index|number|category|theme|topic|type|difficulty|level|points?|notes?|remarks?|comments?|hints?"
    r"|author|added by|date|timestamp|used|name|title|column ?\w"
)


def excerpt(text: str) -> str:
    """A value in quotation marks, short enough for a message."""
    text = text.strip()
    return f"“{text}”" if len(text) <= 40 else f"“{text[:39]}…”"


def find_entries(text: str, file_name: str) -> tuple[list[Entry], list[str]]:
    """The text of each prompt with its line number, and notes on what was left out."""
    stem, _, suffix = file_name.casefold().rpartition(".")
    spreadsheet = suffix in ("csv", "tsv")
    notes: list[str] = []
    lines = _lines(text, spreadsheet)
    headings = _headings(lines, stem)
    lines = _without_counters([entry for entry in lines if entry not in headings], notes)
    separator = _separator(lines, spreadsheet)
    if separator is None:
        entries = [Entry(line, _bare(text.strip(_ANY_SEPARATOR + " "))) for line, text in lines]
        if kept := next((text for _, text in entries if "," in text or ";" in text), None):
            notes.append(f"Read each line as one prompt, so {excerpt(kept)} stays whole.")
    else:
        rows = [_split(entry, separator, headings) for entry in lines]
        entries = _table_entries(rows, headings, notes)
        if len({entry.line for entry in entries}) < len(entries):
            notes.append(f"Split the lines into prompts at their {_SEPARATOR_NAMES[separator]}.")
    if headings:
        first = excerpt(min(headings).text.strip(_ANY_SEPARATOR + "# "))
        count = "the heading" if len(headings) == 1 else f"{len(headings):,} headings, such as"
        notes.insert(0, f"Left out {count} {first}.")
    return entries, notes


def _lines(text: str, spreadsheet: bool) -> list[Entry]:
    """The lines that say something. A spreadsheet's quoted cell may run over several."""
    spreadsheet = spreadsheet or "\t" in text
    lines = []
    numbered = enumerate(text.splitlines(), 1)
    for number, line in numbered:
        if spreadsheet and line.count('"') % 2 and _OPEN_QUOTE.search(line):
            parts = [line]
            for _, more in numbered:
                parts.append(more)
                if more.count('"') % 2:
                    break
            else:
                raise ListError(
                    f"Line {number} opens a quotation mark that never closes: {excerpt(line)}. "
                    "Close it or remove it."
                )
            line = " ".join(parts)
        content = line.strip().strip(_ANY_SEPARATOR + '" ')
        if content and not _RULE.fullmatch(content) and content.casefold() != "sep=":
            lines.append(Entry(number, line if "\t" in line else line.strip()))
        if len(lines) > _MOST_LINES:
            raise ListError(
                f"This list has over {_MOST_LINES:,} lines. Cut it to {LIST_PROMPTS:,} prompts at most."
            )
    return lines


def _marked(text: str) -> bool:
    return _MARKER.match(text.lstrip().removeprefix('"')) is not None


def _bare(text: str) -> str:
    """A prompt without its bullet, number or quotation marks."""
    text = _unquoted(text.strip())
    if marker := _MARKER.match(text):
        text = _unquoted(text[marker.end() :])
    return text


def _unquoted(text: str) -> str:
    if len(text) < 2 or _QUOTES.get(text[0]) != text[-1]:
        return text
    inside = text[1:-1]
    if text[0] != "'" and text[0] in inside.replace('""', ""):
        return text
    return inside.replace('""', '"').strip()


def _names_prompts(text: str) -> bool:
    return len(text) <= 80 and _PROMPT_HEADING.fullmatch(text.casefold().strip("*_:： ")) is not None


def _headings(lines: list[Entry], file_stem: str) -> set[Entry]:
    """Titles, and the headings of sections. A table's row of column names is not among them."""
    texts = [_unquoted(text.strip().rstrip(_ANY_SEPARATOR)) for _, text in lines]
    marked = [_marked(text) for text in texts]
    bulleted = sum(marked) >= 2 and sum(marked) * 2 >= len(lines)
    first_marked = marked.index(True) if bulleted else 0
    gaps = [index for index in range(1, len(lines)) if lines[index].line > lines[index - 1].line + 1]
    # One or two lines above the only gap, unless they look like the lower-case prompts below.
    title_lines = gaps[0] if len(gaps) == 1 and gaps[0] <= 2 and len(lines) > 2 * gaps[0] else 0
    # Whatever stands above a column's name, and apart from it, is a title.
    column_name = gaps[0] if gaps and gaps[0] <= 4 and _names_prompts(texts[gaps[0]]) else -1
    section_starts = set(gaps)
    headings: set[Entry] = set()
    for index, text in enumerate(texts):
        plain = not marked[index] and not any(separator in text for separator in _ANY_SEPARATOR)
        at_top = plain and index == len(headings) and index < len(lines) - 1
        if (
            (text.endswith((":", "：")) and not marked[index])
            or (text.startswith("#") and text.lstrip("#").startswith(" ") and "\t" not in text)
            or (plain and index < first_marked)
            or (plain and bulleted and index in section_starts and any(marked[index + 1 : index + 2]))
            or (
                at_top and index < title_lines and not texts[0][:1].islower() and not _names_prompts(texts[0])
            )
            or (at_top and index == 0 and text.casefold() == file_stem)
            or (plain and index <= title_lines and _names_prompts(text) and len(lines) > 1)
            or index <= column_name
            or (at_top and _names_prompts(text) and index > 0 and not _names_prompts(texts[index - 1]))
        ):
            headings.add(lines[index])
    return headings


def _without_counters(lines: list[Entry], notes: list[str]) -> list[Entry]:
    """Drops "1 cat" and "a. cat" numbering, which only an unbroken count tells from "3 blind mice"."""
    if len(lines) < 3:
        return lines
    rest = []
    for count, (line, text) in enumerate(lines, 1):
        counter = _COUNTER.match(text)
        if (
            not counter
            or "\t" in text
            or counter[1].lower() not in (str(count), chr(ord("a") + (count - 1) % 26))
        ):
            return lines
        rest.append(Entry(line, "• " + text[counter.end() :]))
    notes.append("Left out the numbering.")
    return rest


def _separator(lines: list[Entry], spreadsheet: bool) -> str | None:
    """What parts the prompts within a line, if anything does."""
    bodies = [_QUOTED.sub("_", _unmarked(text)) for _, text in lines]
    # A stray tab in a comma-separated file is only white space.
    tabbed = sum("\t" in body.strip() for body in bodies)
    if tabbed and (not spreadsheet or sum("\t" in body for body in bodies) * 2 > len(bodies)):
        return "\t"
    if len(lines) > 1 and all(_marked(text) for _, text in lines) and not spreadsheet:
        return None
    for separator in ";|,":
        names = bodies[0].split(separator) if len(bodies) > 1 else []
        if len(names) > 1 and _is_column_names(names):
            return separator
    bodies = [body.strip() if spreadsheet else body.strip().rstrip(_ANY_SEPARATOR) for body in bodies]
    for separator in ";|,":
        forms = _SEPARATORS[separator]
        counts = [sum(map(body.count, forms)) for body in bodies]
        having = len(counts) - counts.count(0)
        # Beside a long run of prompts, a lone title or a last straggler has no separator.
        if having * 2 <= len(lines) and not (having * 2 == len(lines) and max(counts, default=0) >= 3):
            continue
        prose = all(f"{separator} " in body for body, count in zip(bodies, counts) if count)
        if len(lines) > 1 and max(counts) == 1 and prose and separator != "|" and not spreadsheet:
            if having < len(lines):
                return None
            if not _INDEX.fullmatch(bodies[-1].partition(separator)[0]):
                raise ListError(
                    f"Line {lines[0].line} could be one prompt or two: {excerpt(lines[0].text)}. "
                    "For one, put it in quotation marks. For two, give each prompt its own line."
                )
        return separator
    return None


def _unmarked(text: str) -> str:
    marker = _MARKER.match(text.lstrip())
    return text.lstrip()[marker.end() :] if marker else text


def _split(entry: Entry, separator: str, headings: set[Entry]) -> _Row:
    """A line's cells. A label, as in "Animals: cat, dog", joins the headings."""
    line, text = entry
    if separator != "\t":
        text = _unmarked(text)
        label = _LABEL.match(text)
        if label and not any(mark in label[0] for mark in _SEPARATORS[separator] + '"“'):
            headings.add(Entry(line, label[0]))
            text = text[label.end() :]
    # Quoted spans are set aside, so that only the separators outside them are made alike.
    alike = str.maketrans(dict.fromkeys(_SEPARATORS[separator], separator))
    parts, position = [], 0
    for quoted in _QUOTED.finditer(text):
        before = text[position : quoted.start()].translate(alike)
        whole_cell = before.rstrip(" ").endswith(separator) or quoted.start() == 0
        parts += [before, f'"{quoted[0][1:-1]}"' if whole_cell else quoted[0]]
        position = quoted.end()
    text = "".join(parts) + text[position:].translate(alike)
    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise ListError(
            f"Line {line} has a prompt that is far too long: {excerpt(text)}. Shorten it."
        ) from None
    return _Row(line, [cell.strip() for cell in cells])


def _is_column_names(cells: list[str]) -> bool:
    names = [cell.strip().casefold() for cell in cells if cell.strip()]
    known = sum(_names_prompts(name) or _OTHER_HEADING.fullmatch(name) is not None for name in names)
    return known * 2 >= len(names) > 0 or (known > 1 and any(map(_names_prompts, names)))


def _table_entries(rows: list[_Row], headings: set[Entry], notes: list[str]) -> list[Entry]:
    """The prompts of a table, without its title, column names, numbering and other columns."""
    filled = [sum(map(bool, row.cells)) for row in rows]
    titles = next((index for index, count in enumerate(filled) if count > 1), 0)
    if _heads_column_names(rows[titles:]):
        titles += 1
    if (
        titles <= 2
        and titles < len(rows)
        and (titles == 0 or 1 not in filled[titles:-1] or _is_column_names(rows[titles].cells))
    ):
        headings.update(Entry(row.line, ", ".join(filter(None, row.cells))) for row in rows[:titles])
        rows = rows[titles:]
    names: list[str] = []
    if len(rows) > 1 and (_is_column_names(rows[0].cells) or _heads_numbers(rows)):
        names = rows[0].cells
        headings.add(Entry(rows[0].line, ", ".join(filter(None, names))))
        rows = rows[1:]
    columns: dict[int, list[str]] = defaultdict(list)
    for row in rows:
        for index, cell in enumerate(row.cells):
            if cell:
                columns[index].append(cell)
    wanted = _prompt_columns(columns, names)
    if dropped := sorted(columns.keys() - wanted):
        first = dropped[0]
        name = names[first] if first < len(names) and names[first] else columns[first][0]
        count = "the column" if len(dropped) == 1 else f"{len(dropped):,} columns, such as the one"
        notes.append(f"Left out {count} that starts {excerpt(name)}.")
    return [
        Entry(row.line, _bare(cell))
        for row in rows
        for index, cell in enumerate(row.cells)
        if cell and index in wanted
    ]


def _heads_column_names(rows: list[_Row]) -> bool:
    """Whether the first row only groups the columns that the second names."""
    if len(rows) < 3 or any(map(_names_prompts, rows[0].cells)):
        return False
    names = rows[1].cells
    return any(map(_names_prompts, names)) and any(_OTHER_HEADING.fullmatch(n.casefold()) for n in names)


def _heads_numbers(rows: list[_Row]) -> bool:
    """Whether the first row stands above a column of numbers, which marks column names in any language."""
    numbered = [bool(row.cells and _INDEX.fullmatch(row.cells[0])) for row in rows]
    return len(rows) > 2 and not numbered[0] and all(numbered[1:])


def _prompt_columns(columns: dict[int, list[str]], names: list[str]) -> set[int]:
    if named := {index for index, name in enumerate(names) if _names_prompts(name) and index in columns}:
        return named
    numbers = {
        index for index, cells in columns.items() if len(cells) > 1 and all(map(_INDEX.fullmatch, cells))
    }
    # A column that keeps repeating itself holds labels, such as "easy" and "hard".
    labels = {
        index for index, cells in columns.items() if len(cells) >= 4 and len(set(cells)) * 2 <= len(cells)
    }
    others = {index for index, name in enumerate(names) if _OTHER_HEADING.fullmatch(name.casefold())}
    worded = columns.keys() - numbers
    return worded - labels - others or worded - labels or worded or set(columns)
