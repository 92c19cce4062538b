"""Lines two phrases up word by word, stepping over articles and differences in spacing."""

from collections.abc import Iterator, Sequence

from game.host.matching.language import Language
from game.host.matching.languages import language_of
from game.host.matching.phrase import Word, fold


def matches(answer: str, guess: str, language: str = "en") -> bool:
    """Whether the guess says the same as the answer (B11). The order of the two makes no difference."""
    rules = language_of(language)
    first, second = rules.read(answer), rules.read(guess)
    if not first.words or not second.words:
        if first.emoji or second.emoji:
            return first == second
        return "".join(fold(answer).split()) == "".join(fold(guess).split()) and bool(answer.strip())
    # Emoji on one side only are decoration.
    if first.emoji and second.emoji and first.emoji != second.emoji:
        return False
    as_written, settled = (
        (first.words, second.words),
        (rules.settled(first.words), rules.settled(second.words)),
    )
    return any(_align(*pair, rules) for pair in {as_written, settled})


def _align(first: Sequence[Word], second: Sequence[Word], rules: Language) -> bool:
    has_context = all(
        sum(word.plain not in rules.articles for word in words) > 1 for words in (first, second)
    )
    pending = [(0, 0)]
    seen = set(pending)
    while pending:
        i, j = pending.pop()
        if i == len(first) and j == len(second):
            return True
        for ours, theirs in _steps(first[i:], second[j:], has_context, rules):
            if (place := (i + ours, j + theirs)) not in seen:
                seen.add(place)
                pending.append(place)
    return False


def _steps(
    first: Sequence[Word], second: Sequence[Word], has_context: bool, rules: Language
) -> Iterator[tuple[int, int]]:
    """Each way to account for the opening words, as how many it uses from either side."""
    if not first or not second:
        return
    # A last word is no article: "vitamin A".
    if len(first) > 1 and first[0].plain in rules.articles:
        yield 1, 0
    if len(second) > 1 and second[0].plain in rules.articles:
        yield 0, 1
    if rules.alike(first[0], second[0], has_context):
        yield 1, 1
    yield from ((1, count) for count in _run_together(first[0], second, rules))
    yield from ((count, 1) for count in _run_together(second[0], first, rules))
    if counts := _respaced(first, second, rules):
        yield counts


def _run_together(whole: Word, words: Sequence[Word], rules: Language) -> Iterator[int]:
    """How many of the opening words make up the one word, as in "ice cream" and "icecreem"."""
    known = rules.is_word(whole.plain)
    if whole.plain[-1:].isdigit() or (known and words[0].plain in rules.articles):
        return
    parts = [words[0].plain]
    for word in words[1:]:
        parts.append(word.plain)
        joined = "".join(parts)
        if len(joined) > len(whole.plain) + 3:
            return
        if joined == whole.plain or (len(word.plain) > 1 and rules.same_word(joined, whole.plain)):
            yield len(parts)
            continue
        if known:
            close = not all(map(rules.is_word, parts)) and rules.misspelt(joined, whole.plain)
        else:
            close = _one_part_misspelt(whole.plain, parts, rules)
        if close:
            yield len(parts)


def _one_part_misspelt(whole: str, parts: list[str], rules: Language) -> bool:
    for index, part in enumerate(parts):
        head, tail = "".join(parts[:index]), "".join(parts[index + 1 :])
        if whole.startswith(head) and whole.endswith(tail):
            middle = whole[len(head) : len(whole) - len(tail)]
            if rules.same_word(middle, part) or rules.misspelt(middle, part):
                return True
    return False


def _respaced(first: Sequence[Word], second: Sequence[Word], rules: Language) -> tuple[int, int] | None:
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
    return None if all(rules.is_word(word) or word[-1:].isdigit() for word in spanned) else (i, j)
