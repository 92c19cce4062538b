"""Which English words carry a scene's meaning, and which of them say the same in a drawing."""

from functools import lru_cache

from game.host.matching.english.forms import is_word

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
_SHORTEST_STEM = 3


def is_minor(word: str) -> bool:
    """The shortest words are minor in other languages too."""
    return word in _MINOR_WORDS or (len(word) < 3 and word.isascii() and word not in ("ox", "tv"))


@lru_cache(maxsize=512)
def stems(word: str) -> frozenset[str]:
    found = {word}
    for ending, replacement in _ENDINGS:
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            undoubled = stem[:-1] if ending in ("ing", "ed") and stem[-1:] == stem[-2:-1] else stem
            found.update(
                s for s in (stem + replacement, undoubled) if len(s) >= _SHORTEST_STEM and is_word(s)
            )
    return frozenset(_USUAL.get(stem, stem) for stem in found)
