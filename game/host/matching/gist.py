"""Proposes whether a description keeps the meaning of a whole scene, by the key words that the two share."""

import re
from functools import lru_cache
from itertools import pairwise

from game.host.matching.english import is_word, same_word
from game.host.matching.phrase import read_phrase
from game.host.matching.typos import misspelt
from game.host.matching.verdict import matches

# They say little about what is in a picture.
_MINOR_WORDS = frozenset(
    """
    a an the this that these those some any each every another other own one two three
    i me my you your he him his she her it its we us our they them their himself herself itself themselves
    who whose which what where when while why how and or but so if as than then because
    am is are was were be been being has have had having do does did doing will would
    get gets getting got go goes going make makes making made take takes taking try tries trying
    use uses using wear wears wearing look looks looking hold holds holding play plays playing
    at by for from in inside into of off on onto out over to under up down with without about through near next
    behind beside very too really just not no there here like maybe something someone somebody thing
    big small little tiny giant huge large picture drawing
    """.split()  # noqa: SIM905
)
# Words that a drawing cannot tell apart. The first of each stands for the rest.
_ALIKE = """
    grandma/granny/grandmother/gran/nan grandpa/grandad/granddad/grandfather child/kid/boy/girl
    man/guy/person/bloke woman/lady cat/kitten/kitty dog/puppy/doggy rabbit/bunny pig/piglet horse/pony
    chicken/hen/rooster frog/toad mouse/rat monkey/ape/chimp/gorilla crocodile/alligator turtle/tortoise
    dinosaur/dino cow/bull sheep/lamb bicycle/bike plane/airplane/aeroplane/jet boat/ship rocket/spaceship
    truck/lorry sofa/couch jumper/sweater trousers/pants bin/trash/dustbin sea/ocean house/home cup/mug
    rock/stone/boulder bath/bathtub/tub chef/cook thief/robber/burglar police/policeman/cop phone/telephone
    eat/ate/nibble/chew/swallow/dine/munch/bite sleep/asleep/nap/slept cry/weep/sob jump/leap/hop
    run/ran/jog fly/flew ride/rode steal/stole/rob scared/afraid/frightened
"""
_USUAL = {word: group.partition("/")[0] for group in _ALIKE.split() for word in group.split("/")}
_ENDINGS = (
    ("ing", ""),
    ("ing", "e"),
    ("ed", ""),
    ("ed", "e"),
    ("ied", "y"),
    ("ies", "y"),
    ("es", ""),
    ("s", ""),
)
_UNSPACED = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]{2}")
_SHORTEST_STEM = 3
_ENOUGH = 3  # of the scene's key words, however many it has


@lru_cache(maxsize=1024)
def keeps_the_gist(scene: str, description: str) -> bool:
    """It needs half of the scene's key words, and two if there are two. A long list of guesses will not do."""
    wanted, offered = _key_words(scene), _key_words(description)
    if not (wanted and offered):
        return matches(scene, description)
    shared = _found(wanted, offered)
    needed = min(max((len(wanted) + 1) // 2, 2), _ENOUGH, len(wanted))
    return shared >= needed and len(offered) <= 4 * shared


def _key_words(text: str) -> list[str]:
    """In a script that has no spaces, each pair of characters stands for a word."""
    words: list[str] = []
    for word in read_phrase(text).words:
        words += map("".join, pairwise(word.plain)) if _UNSPACED.search(word.plain) else [word.plain]
    return [word for word in dict.fromkeys(words) if not _is_minor(word)]


def _is_minor(word: str) -> bool:
    """The shortest words are minor in other languages too."""
    return word in _MINOR_WORDS or (len(word) < 3 and word.isascii() and word not in ("ox", "tv"))


def _found(wanted: list[str], offered: list[str]) -> int:
    """Either side may have written one word as two: "lawn mower"."""
    found = {word for word in wanted if any(_alike(word, other) for other in offered)}
    found.update(word for word in wanted for pair in pairwise(offered) if same_word(word, "".join(pair)))
    for pair in pairwise(wanted):
        if any(same_word("".join(pair), other) for other in offered):
            found.update(pair)
    return len(found)


def _alike(first: str, second: str) -> bool:
    if not _stems(first).isdisjoint(_stems(second)) or same_word(first, second):
        return True
    return first[0] == second[0] and misspelt(first, second)


@lru_cache(maxsize=512)
def _stems(word: str) -> frozenset[str]:
    stems = {word}
    for ending, replacement in _ENDINGS:
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            undoubled = stem[:-1] if ending in ("ing", "ed") and stem[-1:] == stem[-2:-1] else stem
            stems.update(
                s for s in (stem + replacement, undoubled) if len(s) >= _SHORTEST_STEM and is_word(s)
            )
    return frozenset(_USUAL.get(stem, stem) for stem in stems)
