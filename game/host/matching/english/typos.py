"""Tells an evident misspelling from another word.

Two known words are never misspellings of each other, unless one is a name within a phrase. An unknown one is
taken for a known one that it is close to, by letters or by sound, unless it is closer to a different word.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase

from game.host.matching.edits import distance, slipped
from game.host.matching.english.forms import forms, is_name, is_word, same_word

_SPELLABLE = re.compile(r"[a-z]{2,30}")
# Letters that spell one sound, in the order they are applied. Capitals stand for sounds with no letter.
_SOUNDS = [
    (re.compile(letters), sound)
    for letters, sound in (
        (r"^[kgp](?=n)|^w(?=r)|^p(?=[st])|(?<=m)[bn]$|(?<=[wrk])h|(?<=^g)h|(?<=s)t(?=le)", ""),
        (r"ph", "f"),
        (r"igh", "i"),
        (r"t?ch", "C"),
        (r"sh|[tsc]i(?=[oa]n)", "S"),
        (r"s?c(?=[eiy])|z", "s"),
        (r"que$|c", "k"),
        (r"qu?", "kw"),
        (r"x", "ks"),
        (r"d?g(?=[eiy])", "j"),
        (r"(?<=[^aeiou])le$|(?<=...)[aou]l$", "el"),
        (r"(?<=...)[aou]r$", "er"),
        (r"oo|ew|ue$", "u"),
        (r"oa(?=(.)$)|ow$", "O"),
        (r"o(?=[^aeiou]e$)|o$", "O"),
        (r"a[iy]|a(?=[^aeiou]e$)", "A"),
        (r"e[aeiy]|ie|y", "i"),
        (r"(?<=...)e$", ""),
        (r"(.)\1+", r"\1"),
    )
]
# Letters that some words say in another way, which the spelling does not tell.
_OTHER_SOUNDS = [
    (re.compile(letters), respelt)
    for letters, respelt in (
        (r"(?<!t)ch", "k"),  # anchor
        (r"(?<!t)ch", "sh"),  # parachute
        (r"qu", "k"),  # mosquito
        (r"(?<=a)ugh|(?<=ou)gh", "f"),  # laugh
        (r"ou", "oo"),  # soup
        (r"st(?=m|en)", "s"),  # Christmas
        (r"gu(?=[ei])", "gh"),  # guitar
        (r"^x", "z"),  # xylophone
        (r"(?<=...)et$", "ay"),  # ballet
        (r"(?<=...)age$", "ij"),  # cabbage
        (r"(?<=..)e(?=o)", "i"),  # chameleon
    )
]


def misspelt(first: str, second: str) -> bool:
    """Whether one of two different words is evidently an attempt at the other."""
    if not (_SPELLABLE.fullmatch(first) and _SPELLABLE.fullmatch(second)):
        return False
    if is_word(first) == is_word(second):
        return not is_word(first) and _same_unknown_word(first, second)
    word, typo = (first, second) if is_word(first) else (second, first)
    # Being in another number or spelling uses up some of the leeway.
    return _attempt_at(word, typo) or any(
        len(form) > 5
        and (distance(form, typo) == 1 or _sound(typo) in _sounds(form))
        and _attempt_at(form, typo)
        for form in forms(word)
    )


def respelt_name(first: str, second: str) -> bool:
    """Whether a name was written as a word that sounds the same, as in "Santa Clause"."""
    return (
        (is_name(first) or is_name(second))
        and min(len(first), len(second)) > 3
        and _sound(first) == _sound(second)
        and distance(first, second) == 1
    )


def could_be_name(unknown: str, word: str) -> bool:
    """Whether a short word with a capital may well be meant, however close it is to the known one.

    Phones put capitals on anything, so what looks like a slip of the finger or the ear is still a slip.
    """
    if len(unknown) > 5 or is_word(unknown) or not is_word(word) or not _SPELLABLE.fullmatch(unknown):
        return False
    if len(unknown) < len(word) or sorted(unknown) == sorted(word) or _sound(unknown) in _sounds(word):
        return False
    is_slip = distance(word, unknown) == 1 and word[0] == unknown[0] and slipped(word, unknown)
    return not is_slip and _stressed(unknown) != _stressed(word)


def _attempt_at(word: str, typo: str) -> bool:
    if abs(len(word) - len(typo)) > 4:
        return False
    edits = distance(word, typo)
    if _sound(typo) in _sounds(word):
        return edits == 1 or not any(_sound(rival) == _sound(typo) for rival in _rivals(typo, word))
    if edits == 1 and slipped(word, typo):
        return True
    if (edits > 1 or len(word) == len(typo)) and _other_compound(word, typo):
        return False
    if edits == 1:
        # Too little is left of a short word, or of one with a new first letter (Mario, Wario).
        return len(word) > 5 or (len(word) > 3 and word[0] == typo[0])
    sound_edits, sound = min((distance(sound, _sound(typo)), sound) for sound in _sounds(word))
    close = sound[0] == _sound(typo)[0] and (
        (len(word) >= 6 and sound_edits == 1)
        or (len(word) >= 7 and edits == 2)
        or (len(word) >= 6 and sound_edits == 2 and _consonants(sound) == _consonants(_sound(typo)))
        or (len(word) >= 9 and sound_edits == 2 and abs(len(word) - len(typo)) <= 1)
    )
    return close and not any(_rivals(typo, word))


def _same_unknown_word(first: str, second: str) -> bool:
    """Either may be a name, or a word of another language (gato, pato), so little is forgiven."""
    shorter = min(len(first), len(second))
    if shorter >= 6 and _sound(first) == _sound(second):
        return True
    if shorter >= 6 and any(
        len(word) >= 7 and distance(word, second) == 1 for word in _rivals(first, second)
    ):
        return True
    one_edit = max(len(first), len(second)) >= 7 and distance(first, second) == 1
    return one_edit and (len(first) != len(second) or slipped(first, second))


def _other_compound(word: str, typo: str) -> bool:
    """Whether the two are compounds that differ in one real part, as snowcap and snowcat do."""
    for length in range(3, min(len(word), len(typo)) - 2):
        for shared, other, ours, theirs in (
            (word[:length], typo[:length], word[length:], typo[length:]),
            (word[-length:], typo[-length:], word[:-length], typo[:-length]),
        ):
            if shared == other and all(map(is_word, (shared, ours, theirs))):
                return _sound(ours) != _sound(theirs)
    return False


def _rivals(typo: str, word: str) -> Iterator[str]:
    """Other words that are one edit from the typo."""
    for index in range(len(typo) + 1):
        head, tail = typo[:index], typo[index:]
        nearby = [head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]]
        nearby += [head + letter + rest for letter in ascii_lowercase for rest in (tail, tail[1:])]
        yield from (rival for rival in nearby if is_word(rival) and not same_word(rival, word))


@lru_cache(maxsize=1024)
def _sound(word: str) -> str:
    for letters, sound in _SOUNDS:
        word = letters.sub(sound, word)
    return word


def _sounds(word: str) -> set[str]:
    """Each way that it might be said."""
    spellings = {word}
    for letters, respelt in _OTHER_SOUNDS:
        spellings |= {letters.sub(respelt, spelling) for spelling in spellings}
    return set(map(_sound, spellings))


def _consonants(sound: str) -> str:
    return re.sub(r"[aeiouAO]+(?=.)", "", sound)


def _stressed(word: str) -> str:
    """With its second syllable's vowel blurred, as the ear blurs it: lemon, lemun."""
    return re.sub(r"([aeiou][^aeiou]+)[aeiou]+", r"\1_", word)
