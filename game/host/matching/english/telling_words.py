"""Which English words could give a prompt away, and in which forms."""

from functools import lru_cache

from game.host.matching.english.forms import forms, is_word

_SMALL_WORDS = """
    a an the and or but nor so yet if as than that this these those there here not no of to for from with without by
    at is are was were be been being am has have had having do does did can will it its he him his she her hers they
    them their i me my we us our you your who whose which what while when where some any all each every both other
    another very too more most less many much few several just only about like
    one two three four five six seven eight nine ten eleven twelve half pair
"""
_SHAPES = """
    shape circle oval square rectangle triangle box line stick dot spot blob curve arc loop spiral zigzag squiggle
    scribble stripe point corner edge outline round rounded circular rectangular triangular straight curved curly wavy
    pointed pointy flat dotted striped solid big bigger large larger huge small smaller little tiny long longer short
    shorter medium tall taller wide narrow thick thin
"""
_COLOURS = """
    colour black white grey red orange yellow green blue purple pink brown turquoise dark light pale bright
"""
_POSITIONS = """
    in inside into on onto top bottom left right up down upside above below under underneath beneath over beside next
    near behind front back between around across along through against towards toward out outside off middle centre
    side upper lower high low
"""
PLAIN = frozenset((_SMALL_WORDS + _SHAPES + _COLOURS + _POSITIONS).split())
_SHORTEST_STEM = 3
# Past tenses that no ending gives away, of verbs that can be drawn.
_IRREGULAR = """
    blow/blew/blown break/broke/broken build/built catch/caught dig/dug draw/drew/drawn drink/drank/drunk
    drive/drove/driven eat/ate/eaten fall/fell/fallen feed/fed fight/fought fly/flew/flown freeze/froze/frozen
    grow/grew/grown hang/hung hide/hid/hidden hold/held lie/lying lose/lost ride/rode/ridden run/ran sell/sold
    sing/sang/sung sink/sank/sunk sit/sat sleep/slept spin/spun stand/stood steal/stole/stolen sweep/swept
    swim/swam/swum swing/swung teach/taught throw/threw/thrown tie/tying wear/wore/worn win/won write/wrote/written
"""
_VERB_OF = {form: row.split("/")[0] for row in _IRREGULAR.split() for form in row.split("/")[1:]}


def is_telling(word: str) -> bool:
    return not (word.isascii() and len(word) < 2) and PLAIN.isdisjoint(forms(word))


@lru_cache(maxsize=1024)
def roots(word: str) -> frozenset[str]:
    """Its singulars, plurals and spellings, and those of the verb that it may be a form of."""
    stems = {_VERB_OF.get(word, word)}
    for ending in ("ing", "ed"):
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) >= _SHORTEST_STEM:
            undoubled = stem[:-1] if stem[-1] == stem[-2] else stem
            with_y = stem[:-1] + "y" if stem[-1] == "i" else stem
            stems.update(filter(is_word, (stem, stem + "e", undoubled, with_y)))
    return frozenset(forms(word).union(*map(forms, stems)))
