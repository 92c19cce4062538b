"""Lines two phrases up word by word, stepping over articles and differences in spacing."""

from collections.abc import Iterator, Sequence

from game.host.matching.english import is_word, plain_plural, same_word
from game.host.matching.phrase import Word, fold, read_phrase
from game.host.matching.typos import could_be_name, misspelt, respelt_name

_ARTICLES = ("a", "an", "the", "teh")


def matches(answer: str, guess: str) -> bool:
    """Whether the guess says the same as the answer (B11). The order of the two makes no difference."""
    first, second = read_phrase(answer), read_phrase(guess)
    if not first.words or not second.words:
        if first.emoji or second.emoji:
            return first == second
        return "".join(fold(answer).split()) == "".join(fold(guess).split()) and bool(answer.strip())
    # Emoji on one side only are decoration.
    if first.emoji and second.emoji and first.emoji != second.emoji:
        return False
    as_written, settled = (first.words, second.words), (_settled(first.words), _settled(second.words))
    return any(_align(*pair) for pair in {as_written, settled})


def _settled(words: Sequence[Word]) -> tuple[Word, ...]:
    """With "wine glasses" as "wine glass"."""
    around = ["", *(word.plain for word in words), ""]
    return tuple(word._replace(plain=plain_plural(*around[i : i + 3])) for i, word in enumerate(words))


def _align(first: Sequence[Word], second: Sequence[Word]) -> bool:
    has_context = all(sum(word.plain not in _ARTICLES for word in words) > 1 for words in (first, second))
    pending = [(0, 0)]
    seen = set(pending)
    while pending:
        i, j = pending.pop()
        if i == len(first) and j == len(second):
            return True
        for ours, theirs in _steps(first[i:], second[j:], has_context):
            if (place := (i + ours, j + theirs)) not in seen:
                seen.add(place)
                pending.append(place)
    return False


def _steps(first: Sequence[Word], second: Sequence[Word], has_context: bool) -> Iterator[tuple[int, int]]:
    """Each way to account for the opening words, as how many it uses from either side."""
    if not first or not second:
        return
    # A last word is no article: "vitamin A".
    if len(first) > 1 and first[0].plain in _ARTICLES:
        yield 1, 0
    if len(second) > 1 and second[0].plain in _ARTICLES:
        yield 0, 1
    if _alike(first[0], second[0]) or (has_context and respelt_name(first[0].plain, second[0].plain)):
        yield 1, 1
    yield from ((1, count) for count in _run_together(first[0], second))
    yield from ((count, 1) for count in _run_together(second[0], first))
    if counts := _respaced(first, second):
        yield counts


def _alike(first: Word, second: Word) -> bool:
    if first.plain == second.plain:
        return not _accents_clash(first, second)
    if same_word(first.plain, second.plain):
        return True
    pairs = ((first, second), (second, first))
    is_other_name = any(one.has_capital and could_be_name(one.plain, other.plain) for one, other in pairs)
    return not is_other_name and misspelt(first.plain, second.plain)


def _accents_clash(first: Word, second: Word) -> bool:
    """Leaving accents off is fine, but different ones on a short word make another word: dưa, dừa."""
    both_accented = first.accented != first.plain and second.accented != second.plain
    borrowed = len(first.plain) >= 4 and is_word(first.plain)
    return both_accented and first.accented != second.accented and len(first.plain) <= 5 and not borrowed


def _run_together(whole: Word, words: Sequence[Word]) -> Iterator[int]:
    """How many of the opening words make up the one word, as in "ice cream" and "icecreem"."""
    known = is_word(whole.plain)
    if whole.plain[-1:].isdigit() or (known and words[0].plain in _ARTICLES):
        return
    parts = [words[0].plain]
    for word in words[1:]:
        parts.append(word.plain)
        joined = "".join(parts)
        if len(joined) > len(whole.plain) + 3:
            return
        if joined == whole.plain or (len(word.plain) > 1 and same_word(joined, whole.plain)):
            yield len(parts)
            continue
        if known:
            close = not all(map(is_word, parts)) and misspelt(joined, whole.plain)
        else:
            close = _one_part_misspelt(whole.plain, parts)
        if close:
            yield len(parts)


def _one_part_misspelt(whole: str, parts: list[str]) -> bool:
    for index, part in enumerate(parts):
        head, tail = "".join(parts[:index]), "".join(parts[index + 1 :])
        if whole.startswith(head) and whole.endswith(tail):
            middle = whole[len(head) : len(whole) - len(tail)]
            if same_word(middle, part) or misspelt(middle, part):
                return True
    return False


def _respaced(first: Sequence[Word], second: Sequence[Word]) -> tuple[int, int] | None:
    """The same letters with spaces in other places, by a slip or in a script that needs none."""
    ours, theirs, i, j = first[0].accented, second[0].accented, 1, 1
    while ours != theirs:
        if theirs.startswith(ours) and i < len(first):
            ours, i = ours + first[i].accented, i + 1
        elif ours.startswith(theirs) and j < len(second):
            theirs, j = theirs + second[j].accented, j + 1
        else:
            return None
    spanned = [word.plain for word in (*first[:i], *second[:j])]
    return None if all(is_word(word) or word[-1:].isdigit() for word in spanned) else (i, j)
