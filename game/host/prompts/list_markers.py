"""Takes bullets and numbering off a list. One alone is part of its prompt, as in "T. rex": it takes a run."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

_BULLET = re.compile(
    r"(?:(?:[-*+]\s)?\[[ xX]?\]|[-–—+](?!\d)|\*(?=\s|[^*]+$)|[>o](?=\s)|[•‣⁃·・※→⇒■-◿★☆☐-☒✅✓✔❖➔-➾\uf000-\uf0ff])"
    r"\ufe0f?\s*"
)
_NUMBER = re.compile(
    r"[(（\[#]?(?P<label>\d{1,4}|[ivxlc]{2,7}|[一二三四五六七八九十百]{2,5}|\w)"
    r"(?P<style>[.º°]?[)）\]]|\.?\s?[-–—]\s|\.-|[.．:：。](?!\d)|[、º°]|\ufe0f?\u20e3|(?<=[①-⒛❶-➓])|[- ])\s*(?=\S)",
    re.IGNORECASE,
)
# How counting by letter begins, in each script.
_FIRST_TWO = ("ab", "iii", "аб", "αβ", "أب", "اب", "אב", "कख", "アイ", "あい", "가나", "甲乙", "กข")
# "3 blind mice" and "4-leaf clover" look the same, so these must count every line from 1.
_DOUBTFUL_STYLES = (" ", "-")


def without_markers(texts: Sequence[str]) -> list[str]:
    bullets = [_BULLET.match(text) for text in texts]
    if not any(first and second for first, second in pairwise(bullets)):
        bullets = [None] * len(texts)
    numbers = [_NUMBER.match(text) for text in texts]
    styles = _counting_styles([number for number in numbers if number], len(texts))
    markers = [
        number if number and _style(number) in styles else bullet for bullet, number in zip(bullets, numbers)
    ]
    return [text[marker.end() :] if marker else text for text, marker in zip(texts, markers)]


def _counting_styles(numbers: list[re.Match[str]], lines: int) -> set[tuple[bool, str]]:
    styles = set()
    for doubtful in _DOUBTFUL_STYLES:
        values = [_value(number) for number in numbers if _style(number) == (True, doubtful)]
        if len(values) > max(2, lines / 2) and values == list(range(1, len(values) + 1)):
            styles.add((True, doubtful))
    for first, second in pairwise(number for number in numbers if number["style"] not in _DOUBTFUL_STYLES):
        # Some lines may have been deleted. But "2001:" above "2010:" is no count.
        counts = 0 <= _value(first) <= _value(second) < min(_value(first) + 10, 1000)
        if counts or (first["label"] + second["label"]).lower() in _FIRST_TWO:
            styles |= {_style(first), _style(second)}
    return styles


def _style(number: re.Match[str]) -> tuple[bool, str]:
    return number["label"].isnumeric(), number["style"]


def _value(number: re.Match[str]) -> float:
    """Below zero for a letter."""
    label = number["label"]
    return int(label) if label.isdecimal() else unicodedata.numeric(label[0], -1)
