"""The forms that one English word can take: singular, plural and accepted spellings."""

from game.host.matching.english.names import NAMES
from game.host.matching.lexicon import look_up


def _pairs(text: str) -> list[tuple[str, str]]:
    return [(pair.partition("/")[0], pair.partition("/")[2]) for pair in text.split()]


# Spellings that follow no pattern, or that one dictionary lists both ways.
_SPELLINGS = dict(
    _pairs(
        """
        adaptor/adapter advisor/adviser aeroplane/airplane ageing/aging aluminium/aluminum ambiance/ambience
        amoeba/ameba archaeologist/archeologist archaeology/archeology artefact/artifact axe/ax
        barbeque/barbecue bbq/barbecue blonde/blond bogeyman/boogeyman burnt/burned caddie/caddy
        camomile/chamomile cancelled/canceled carrousel/carousel catalogue/catalog catsup/ketchup cheque/check
        chequebook/checkbook chequered/checkered chequers/checkers chilli/chili cosy/cozy
        dialogue/dialog disc/disk doggie/doggy donut/doughnut draught/draft dreamt/dreamed duffle/duffel
        faerie/fairy flier/flyer gaol/jail glamour/glamor grey/gray gryphon/griffin hiccough/hiccup
        hippy/hippie jewellery/jewelry judgement/judgment kabob/kebab kerb/curb lasagne/lasagna leapt/leaped
        liquorice/licorice lollypop/lollipop manoeuvre/maneuver mediaeval/medieval mollusc/mollusk
        moustache/mustache mum/mom ok/okay omelette/omelet pedlar/peddler pickaxe/pickax
        plough/plow practise/practice
        programme/program pyjama/pajama pyjamas/pajamas racoon/raccoon racquet/racket sceptic/skeptic
        snowplough/snowplow speciality/specialty spilt/spilled storey/story sulphur/sulfur teepee/tepee
        theatre/theater tipi/tepee titbit/tidbit tv/television tyre/tire whisky/whiskey woollen/woolen
        wooly/woolly yoghurt/yogurt
        """
    )
)

# Singular and plural endings. They serve compounds too: snowmen, dormice, werewolves.
_COMPOUND_PLURALS = _pairs(
    """
    man/men child/children person/people foot/feet tooth/teeth goose/geese mouse/mice
    knife/knives wife/wives leaf/leaves loaf/loaves wolf/wolves shelf/shelves self/selves calf/calves
    half/halves hoof/hooves scarf/scarves dwarf/dwarves thief/thieves wharf/wharves sheaf/sheaves
    eau/eaux saurus/sauri
    """
)
_IRREGULAR_PLURALS = _pairs(
    """
    ox/oxen louse/lice woodlouse/woodlice die/dice penny/pence life/lives elf/elves staff/staves
    cactus/cacti fungus/fungi octopus/octopi hippopotamus/hippopotami platypus/platypi nucleus/nuclei
    radius/radii abacus/abaci papyrus/papyri nautilus/nautili stylus/styli alumnus/alumni stimulus/stimuli
    alga/algae antenna/antennae larva/larvae pupa/pupae nebula/nebulae formula/formulae vertebra/vertebrae
    amoeba/amoebae supernova/supernovae bacterium/bacteria aquarium/aquaria stadium/stadia datum/data
    millennium/millennia phenomenon/phenomena criterion/criteria automaton/automata oasis/oases crisis/crises
    axis/axes thesis/theses analysis/analyses diagnosis/diagnoses index/indices appendix/appendices
    matrix/matrices vortex/vortices vertex/vertices helix/helices cherub/cherubim passerby/passersby
    quiz/quizzes fez/fezzes bus/busses paparazzo/paparazzi
    """
)
_PLURAL_OF = dict(_IRREGULAR_PLURALS)
_SINGULAR_OF = {plural: singular for singular, plural in _IRREGULAR_PLURALS}

# Each looks like another word's plural, and is not.
_NOT_PLURALS = frozenset(
    """
    alas as bellows besides bus corps gas goods has his is its lens mars means mrs news odds pants
    physics pus shorts tights us wales was yes amen omen ramen semen stamen pumice
    """.split()  # noqa: SIM905
)
# Plurals that mostly name another thing than their singular, each with any words that make it a plain plural.
_OWN_MEANINGS = {
    "glasses": "wine beer shot pint champagne cocktail drinking water magnifying looking hour",
    "braces": "neck knee back leg",
    "trunks": "tree elephant elephants car",
    "shades": "lamp window",
} | dict.fromkeys(
    """
    blinds blues briefs checkers chequers customs draughts greens manners rapids remains savings shingles
    slacks spectacles sweats woods
    """.split(),  # noqa: SIM905
    "",
)


def is_word(text: str) -> bool:
    return text in _SPELLINGS or text in _SINGULAR_OF or text in NAMES or look_up(text) is not None


def is_name(text: str) -> bool:
    """Whether it is known as a name and as nothing else."""
    listing = look_up(text)
    return listing.is_name if listing else text in NAMES


def plain_plural(before: str, word: str, after: str) -> str:
    """The singular of a plural like "glasses", if the words around it rule out its other meaning."""
    is_plain = word in _OWN_MEANINGS and (after == "of" or before in _OWN_MEANINGS[word].split())
    return word.removesuffix("es" if word.endswith("sses") else "s") if is_plain else word


def same_word(first: str, second: str) -> bool:
    """Whether the two differ only in number, or in how Britain and America spell them."""
    return not _roots(first).isdisjoint(_roots(second))


def forms(word: str) -> set[str]:
    """The known words that are the same word as this one, itself included."""
    roots = _roots(word) | _singulars(word)
    roots |= {variant for variant, usual in _SPELLINGS.items() if usual in roots}
    return {word} | set(filter(is_word, roots.union(*map(_plurals, roots))))


def _roots(word: str) -> set[str]:
    spelt = {word, _usual_spelling(word)}
    return {_usual_spelling(singular) for form in spelt for singular in _singulars(form)}


def _usual_spelling(word: str) -> str:
    listing = look_up(word)
    word = _SPELLINGS.get(word) or (listing.usual if listing else word)
    return _SPELLINGS.get(word, word)


def _singulars(word: str) -> set[str]:
    """The word, and whatever it could be the plural of. A known word's singular must be known too."""
    guesses = {word[:-1], word[:-2], word[:-3] + "y", _SINGULAR_OF.get(word, word)}
    guesses |= {word.removesuffix(many) + one for one, many in _COMPOUND_PLURALS if word.endswith(many)}
    singulars = {guess for guess in guesses if word in _plurals(guess)}
    return {word} | (set(filter(is_word, singulars)) or singulars)


def _plurals(word: str) -> set[str]:
    if len(word) < 2:
        return set()
    plurals = {word.removesuffix(one) + many for one, many in _COMPOUND_PLURALS if word.endswith(one)}
    if word in _PLURAL_OF:
        plurals.add(_PLURAL_OF[word])
    if not word.endswith("s"):
        plurals.add(word + "s")
    if word.endswith(("s", "x", "z", "ch", "sh")) or (word.endswith("o") and len(word) > 3):
        plurals.add(word + "es")
    if word.endswith("y") and word[-2] not in "aeo":
        plurals.add(word[:-1] + "ies")
    return plurals - _NOT_PLURALS - _OWN_MEANINGS.keys()
