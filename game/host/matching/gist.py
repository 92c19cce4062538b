"""Proposes whether a description keeps the meaning of a whole scene, by the key words that the two share."""

from functools import lru_cache
from itertools import pairwise
from unicodedata import normalize

from game.host.matching.language import Language
from game.host.matching.languages import UNKNOWN, language_of
from game.host.matching.verdict import matches

_ENOUGH = 3  # of the scene's key words, however many it has


def keeps_the_gist(scene: str, description: str, language: str = "en") -> bool:
    """It needs half of the scene's key words, and two if there are two. A long list of guesses will not do."""
    rules = language_of(language)
    is_kept = None if rules is UNKNOWN else _shares_enough(scene, description, rules)
    return matches(scene, description, language) if is_kept is None else is_kept


@lru_cache(maxsize=1024)
def _shares_enough(scene: str, description: str, rules: Language) -> bool | None:
    """None if either has no key words."""
    wanted, offered = (list(dict.fromkeys(rules.key_words(text))) for text in (scene, description))
    if not (wanted and offered):
        return None
    shared = _found(wanted, offered, rules)
    needed = min(max((len(wanted) + 1) // 2, 2), _ENOUGH, len(wanted))
    return shared >= needed and len(offered) <= 4 * shared


def _found(wanted: list[str], offered: list[str], rules: Language) -> int:
    """Either side may have written one word as two: "lawn mower"."""
    found = {word for word in wanted if any(_alike(word, other, rules) for other in offered)}
    found.update(
        word for word in wanted for pair in pairwise(offered) if rules.same_word(word, "".join(pair))
    )
    for pair in pairwise(wanted):
        if any(rules.same_word("".join(pair), other) for other in offered):
            found.update(pair)
    return len(found)


def _alike(first: str, second: str, rules: Language) -> bool:
    if not rules.stems(first).isdisjoint(rules.stems(second)) or rules.same_word(first, second):
        return True
    return normalize("NFD", first)[:1] == normalize("NFD", second)[:1] and rules.misspelt(first, second)
