"""Finds a prompt's words, in any of their forms, in the account of a picture that was drawn from it."""

from collections.abc import Iterator
from itertools import pairwise

from game.host.matching.language import Language
from game.host.matching.languages import UNKNOWN, language_of
from game.host.matching.verdict import matches


def giveaway(prompt: str, account: str, language: str = "en") -> str:
    """The account's first word that is one of the prompt's, as the artist spelt it, or ""."""
    rules = language_of(language)
    if rules is UNKNOWN:
        # Any one word might be an article or a colour.
        return account.strip() if matches(prompt, account, language) else ""
    secrets = {term for term, _ in _terms(prompt, rules) if rules.is_telling(term)}
    roots = {root for secret in secrets for root in rules.roots(secret)}
    for term, written in _terms(account, rules) if secrets else ():
        is_unknown = " " not in written and not rules.is_word(term)
        is_a_slip = is_unknown and any(rules.misspelt(term, secret) for secret in secrets)
        if rules.is_telling(term) and (is_a_slip or not roots.isdisjoint(rules.roots(term))):
            return written
    return ""


def _terms(text: str, rules: Language) -> Iterator[tuple[str, str]]:
    """Each word, then each two that make one, as in "snow man". Both plain and as written."""
    words = rules.words(text)
    yield from ((word.plain, word.accented) for word in words)
    for first, second in pairwise(words):
        whole = first.plain + second.plain
        is_of_small_words = (
            first.plain in rules.articles & rules.plain_words
            or {first.plain, second.plain} <= rules.plain_words
        )
        if not is_of_small_words and rules.is_word(whole):
            yield whole, f"{first.accented} {second.accented}"
