"""Finds stamps by what a player types.

For one word or phrase the order is: the stamp of that name, those that list it as a search word, those with it in
their names, those for the verb ("swimming"), and last those that it only begins. Singular and plural count alike.
"""

from game.languages.en.word_forms import plural, singulars, verb_stems, words_of
from game.page.sketchpad.stamp_terms import StampTerms
from game.page.ui.languages import Language
from game.page.ui.words import catalogue
from game.protocol.stamps import STAMPS

_SMALL_WORDS = ("a", "an", "the", "some", "my", "and", "of", "on", "in", "at", "to", "with")
_LONGEST_PHRASE = 4
_SHORTEST_LIKENESS = 3

# A match is one number, which MicroPython sorts far faster than a tuple: how far off it is, then the stamp's place.
_PLACES = len(STAMPS)
_OTHER_NUMBER, _WORD, _PART_OF_NAME, _VERB, _BEGINNING = [_PLACES * far for far in (1, 2, 40, 50, 100)]


class Found:
    def __init__(self, names: list[str], missed: list[str]) -> None:
        self.names = names  # of stamps, best first
        self.missed = missed  # the words that found nothing


# By first letter, so that a keystroke pays for the terms of that letter only.
_terms: dict[str, dict[str, list[int]]] = {}
_translated: list[StampTerms] = []  # of the last language that was searched in


def search(query: str) -> Found:
    """In the player's language, and failing that in English."""
    language = catalogue()
    if not isinstance(language, Language):
        return _in_english(query)
    if not (_translated and _translated[0].language is language):
        _translated[:] = [StampTerms(language)]
    found = _in_another_language(query, _translated[0])
    return found if found.names else Found(_in_english(query).names, found.missed)


def _in_another_language(query: str, terms: StampTerms) -> Found:
    places, missed = terms.places(query), []
    if not places:
        words = terms.words_of(query)
        groups = [terms.places(word) or terms.named_in(word) for word in words]
        missed = [word for word, group in zip(words, groups) if not group]
        places = _merged(groups)
    return Found([STAMPS[place].name for place in _each_once(places)], missed)


def _in_english(query: str) -> Found:
    """The last word may be unfinished, unless a space follows it."""
    words = words_of(query)
    groups: list[list[int]] = []
    missed = []
    start = 0
    while start < len(words):
        is_last = start == len(words) - 1
        if words[start] in _SMALL_WORDS and (groups or not is_last):
            start += 1
            continue
        for end in range(min(len(words), start + _LONGEST_PHRASE), start, -1):
            is_unfinished = end == len(words) and (not query.endswith(" ") or words[start] in _SMALL_WORDS)
            places = _places(words[start:end], is_unfinished)
            if places:
                groups.append(places)
                break
        else:
            missed.append(words[start])
        start = end
    return Found([STAMPS[place].name for place in _merged(groups)], missed)


def spelt_like(word: str) -> list[str]:
    """The stamps that share the longest beginning with a word, which may be misspelt."""
    for length in range(len(word), _SHORTEST_LIKENESS - 1, -1):
        if names := search(word[:length]).names:
            return names
    return []


def _places(words: list[str], is_unfinished: bool) -> list[int]:
    """Of the stamps that one word or phrase finds, best first."""
    whole = "".join(words)
    forms = [(whole, 0)] + [(form, _OTHER_NUMBER) for form in singulars(whole) + [plural(whole)]]
    if whole.endswith("ing"):
        forms += [(stem, _VERB) for stem in verb_stems(whole)]
    terms = _terms_from(whole[0])
    matches = [match + further for form, further in forms for match in terms.get(form, ())]
    if is_unfinished:
        beginning = "-".join(words)
        begun = [term for term in terms if term.startswith(beginning)]
        matches += [match + _BEGINNING for term in begun for match in terms[term]]
    return _each_once([match % _PLACES for match in sorted(matches)])


def _merged(groups: list[list[int]]) -> list[int]:
    """Each word's best stamp, then each one's second. The last word leads: a police dog is a dog."""
    if len(groups) == 1:
        return groups[0]
    longest = max([len(group) for group in groups] + [0])
    return _each_once([group[n] for n in range(longest) for group in reversed(groups) if n < len(group)])


def _each_once(places: list[int]) -> list[int]:
    seen = bytearray(_PLACES)
    kept = []
    for place in places:
        if not seen[place]:
            seen[place] = 1
            kept.append(place)
    return kept


def _terms_from(letter: str) -> dict[str, list[int]]:
    """The terms that begin with a letter, with and without their hyphens, and what each matches."""
    if letter not in _terms:
        terms = _terms[letter] = {}
        for place, stamp in enumerate(STAMPS):
            listed = [(word, _WORD * n) for n, word in enumerate(stamp.words, 1) if word[0] == letter]
            if stamp.name[0] == letter:
                listed.append((stamp.name, 0))
            if "-" in stamp.name:
                listed += [(part, _PART_OF_NAME) for part in stamp.name.split("-") if part[0] == letter]
            for term, distance in listed:
                for spelling in {term, term.replace("-", "")}:
                    terms.setdefault(spelling, []).append(distance + place)
    return _terms[letter]
