"""English words as players type them: cut from a text, and with or without their endings. No dictionary is asked."""

# Singular and plural endings, which serve compounds too: snowmen, werewolves.
_IRREGULAR = [
    pair.split("/")
    for pair in """man/men child/children foot/feet tooth/teeth goose/geese mouse/mice knife/knives wife/wives
    leaf/leaves loaf/loaves thief/thieves lf/lves scarf/scarves cactus/cacti fungus/fungi
    """.split()  # noqa: SIM905
]
# Endings that are read as plurals, but would be wrong to write for every noun that fits.
_ALSO_PLURAL = [["ox", "oxen"], ["person", "people"], ["pus", "pi"], ["mus", "mi"], ["y", "ies"], ["", "s"]]
_UNCHANGING = ("sheep", "fish", "deer", "bison", "dice")
_TAKING_ES = ("s", "x", "ch", "sh", "ato", "cano", "ito", "hero")
_VERB_ENDINGS = (("ing", ""), ("ing", "e"), ("ed", ""), ("ed", "e"), ("ied", "y"))


def words_of(text: str) -> list[str]:
    """In lower case, without punctuation or possessives."""
    plain = (text.lower().replace("’", "'") + " ").replace("'s ", " ")
    return "".join([c if "a" <= c <= "z" or "0" <= c <= "9" or c > "\xbf" else " " for c in plain]).split()


def plural(noun: str) -> str:
    if noun.endswith(_UNCHANGING):
        return noun
    for one, many in _IRREGULAR:
        if noun.endswith(one):
            return noun[: -len(one)] + many
    return with_s(noun)


def with_s(word: str) -> str:
    """A regular noun's plural, or a verb's third person."""
    if word.endswith("y") and word[-2:-1] not in "aeou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(_TAKING_ES) else "s")


def singulars(word: str) -> list[str]:
    """What the word may be the plural of. Some guesses are no words at all."""
    guesses = [word[: -len(many)] + one for one, many in _ALSO_PLURAL + _IRREGULAR if word.endswith(many)]
    if word.endswith("es") and word[:-2].endswith(_TAKING_ES + ("o",)):
        guesses.append(word[:-2])
    return [guess for guess in guesses if len(guess) > 1 and not (word.endswith("ss") and guess == word[:-1])]


def verb_stems(word: str) -> list[str]:
    """What the word may be a participle of."""
    stems = []
    for ending, replacement in _VERB_ENDINGS:
        if word.endswith(ending) and len(word) > len(ending) + 1:
            stem = word[: -len(ending)]
            stems.append(stem + replacement)
            if stem[-1] == stem[-2]:
                stems.append(stem[:-1])
    return stems
