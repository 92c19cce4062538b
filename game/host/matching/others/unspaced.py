"""Finds the words in a script that leaves no spaces, and reads them aloud where the script has two ways to write."""

import re
from collections.abc import Callable, Iterator

LONGEST_WORD = 8

# A word in katakana or in Latin letters ends where they do.
_RUN = re.compile(r"[\u30a1-\u30fc]{2,}|[a-z\d]+|(?:(?![\u30a1-\u30fa][\u30a1-\u30fc])[^a-z\d])+")
_UNKNOWN_COST = 1.5  # of a character, where a word costs 1


def split(text: str, is_word: Callable[[str], bool]) -> Iterator[str]:
    for run in _RUN.findall(text):
        yield from [run] if run.isascii() else _fewest_words(run, is_word)


def _fewest_words(run: str, is_word: Callable[[str], bool]) -> list[str]:
    best: list[tuple[float, list[str]]] = [(0, [])]
    for end in range(1, len(run) + 1):
        starts = [start for start in range(max(end - LONGEST_WORD, 0), end) if is_word(run[start:end])]
        ways = [(best[start][0] + 1, start) for start in starts]
        cost, start = min([*ways, (best[-1][0] + _UNKNOWN_COST, end - 1)])
        best.append((cost, [*best[start][1], run[start:end]]))
    return best[-1][1]


def reads_as(first: str, second: str, readings: Callable[[str], list[str]]) -> bool:
    """Whether they differ only where one spells out a word of the other: 雪だるま, ゆきだるま.

    Two words that merely sound alike stay apart: 橋, 箸.
    """
    places = {(0, 0)}
    pending = [(0, 0)]
    while pending:
        i, j = pending.pop()
        ours, theirs = first[i:], second[j:]
        steps = [(1, 1)] if ours and ours[:1] == theirs[:1] else []
        steps += _spelt_out(ours, theirs, readings)
        steps += [(said, written) for written, said in _spelt_out(theirs, ours, readings)]
        reached = {(i + here, j + there) for here, there in steps} - places
        places |= reached
        pending += reached
    return (len(first), len(second)) in places


def _spelt_out(written: str, said: str, readings: Callable[[str], list[str]]) -> list[tuple[int, int]]:
    lengths = range(1, min(len(written), LONGEST_WORD) + 1)
    return [(n, len(sound)) for n in lengths for sound in readings(written[:n]) if said.startswith(sound)]
