"""Looks English words up in the bots' tables."""

from game.languages.en import verbs
from game.languages.en.nouns import NOUNS
from game.languages.en.word_forms import singulars, verb_stems
from game.page.features.bots.looks import read_rows
from game.protocol.stamps import STAMP_NAMES, STAMPS

things = {name: name for name in STAMP_NAMES}
signs: dict[str, str] = {}
relations: dict[str, str] = {}
prepositions: dict[str, str] = {}
poses: dict[str, str] = {}
settings: dict[str, str] = {}
sizes: dict[str, str] = {}
counts: dict[str, str] = {}
hints: dict[str, str] = {}  # the stamps' search words, which are looser than the rest

_unread = [(things, table) for table in NOUNS] + [(signs, table) for table in verbs.SIGNS]
_unread += [
    (relations, verbs.RELATIONS),
    (prepositions, verbs.PREPOSITIONS),
    (poses, verbs.POSES),
    (settings, verbs.SETTINGS),
    (sizes, verbs.SIZES),
    (counts, verbs.COUNTS),
]


def learn_more() -> bool:
    """Reads one more table, as all at once would hold a phone's page up. False once there are none left."""
    if _unread:
        meanings, table = _unread.pop()
        meanings.update(read_rows(table))
    elif not hints:
        pictorial = [stamp for stamp in reversed(STAMPS) if stamp.category != "Arrows"]
        hints.update({word: stamp.name for stamp in pictorial for word in stamp.name.split("-")})
        hints.update({word: stamp.name for stamp in pictorial for word in stamp.words})
        del hints["and"]
    else:
        return False
    return True


def forms(word: str) -> list[str]:
    """The word, then what it may be an inflection of."""
    return [word] + singulars(word) + verb_stems(word)


def look_up(meanings: dict[str, str], spellings: list[str]) -> str:
    for spelling in spellings:
        if spelling in meanings:
            return meanings[spelling]
    return ""
