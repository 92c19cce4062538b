"""The timed game's cards. Every flow has one, whose picture is named after it."""

from game.page.rules.timed.words import WORDS
from game.page.screens.flow_words import FLOW_WORDS
from game.page.screens.mode import Mode
from game.page.ui.words import N_

# What one card may change, and so every other puts back. Who is playing is not a matter of taste.
_STANDARD = {
    "flow": "classic",
    "start": "app",
    "prompt": "each",
    "artists": "named",
    "pace": "normal",
    "reveal": "usual",
    "sparks": "on",
    "ending": "any",
    "cap": "none",
    "passing": "ring",
    "unseen": "off",
    "take_back": "off",
    "clock": "steady",
    "meaning": "off",
}
# What is the host's own affair, unless a card has set it: then it is put back on leaving that card.
_OWN_AFFAIRS = {"size": "standard", "venue": "party", "filter": "off", "preview": "off", "groups": "off"}
_OWN_AFFAIRS |= {"audience": "off", "overview": "off", "packs": "standard", "group_reveal": "own"}
_BY_FLOW = {
    "flipbook": {"pace": "faster"},
    "backdrop": {"size": "any"},
    "single": {"size": "any"},
    "squiggle": {"size": "any"},
    "exquisite_corpse": {"size": "any"},
    "missing_piece": {"size": "any"},
}


def _variant(art: str, name: str, line: str, marks: dict[str, str], more: dict[str, str]) -> Mode:
    marks = marks if "venue" in marks else {"flow": "classic"} | marks
    undone = {
        setting: usual for setting, usual in _OWN_AFFAIRS.items() if setting in marks or setting in more
    }
    return Mode(art, name, line, marks, _STANDARD | more, undone)


_OWN_WORDS = _variant(
    "own_words", N_("Own words"), N_("You write the start."), {"start": "own"}, {"ending": "text"}
)
_ALONE_OR_UNSEEN = [
    _variant(
        "solo_cartoon",
        N_("Solo cartoon"),
        N_("A whole flipbook of your own."),
        {"flow": "flipbook", "passing": "own"},
        {"pace": "faster", "cap": "6", "size": "any"},
    ),
    _variant(
        "invisible_ink",
        N_("Invisible ink"),
        N_("Your own work is hidden from you."),
        {"unseen": "on"},
        {"size": "any"},
    ),
]
_BY_PACE_AND_SIZE = [
    _variant(
        "quickfire", N_("Quickfire"), N_("Short clocks, short albums."), {"pace": "faster", "cap": "4"}, {}
    ),
    _variant(
        "laid_back",
        N_("Laid-back"),
        N_("No clock, no points."),
        {"pace": "untimed", "sparks": "off", "meaning": "off"},
        {"take_back": "on"},
    ),
    _variant(
        "big_crowd",
        N_("Big crowd"),
        N_("Room for a whole party."),
        {"size": "any", "cap": "6"},
        {"passing": "mixed"},
    ),
]

_CLOCKS_AND_POINTS = [
    _variant(
        "gist",
        N_("Get the gist"),
        N_("Score when the meaning survives."),
        {"meaning": "on", "passing": "ring"},
        {"sparks": "off", "ending": "text", "size": "any"},
    ),
    _variant(
        "shrinking_clock",
        N_("Shrinking clock"),
        N_("Less and less time."),
        {"clock": "shrinking", "pace": "normal"},
        {"size": "any"},
    ),
    _variant(
        "late_clock",
        N_("Catch up"),
        N_("No clock until most are done."),
        {"clock": "late", "pace": "normal"},
        {"size": "any"},
    ),
]

_ONE_PICTURE_EACH = [
    _variant(
        "icebreaker",
        N_("Icebreaker"),
        N_("Draw your answer. Guess who drew which."),
        {"flow": "single", "prompt": "question", "artists": "guessed"},
        {"size": "any"},
    ),
    _variant(
        "masterpiece",
        N_("Masterpiece"),
        N_("One theme, one long drawing, no clock."),
        {"flow": "single", "prompt": "theme", "pace": "untimed"},
        {"size": "any", "take_back": "on"},
    ),
]

_CLASSROOM = _variant(
    "classroom",
    N_("Classroom"),
    N_("For a teacher and a class."),
    {"venue": "classroom"},
    {"filter": "on", "sparks": "off", "size": "any", "groups": "on", "cap": "4"}
    | {"overview": "on", "packs": "children", "take_back": "on", "group_reveal": "own"},
)

_STREAM = _variant(
    "stream",
    N_("Stream"),
    N_("For playing to an audience."),
    {"venue": "stream"},
    {"filter": "on", "preview": "on", "audience": "on", "size": "any"},
)


def all_cards() -> list[Mode]:
    classic = FLOW_WORDS[0]
    standard = Mode(classic.name, WORDS.name, classic.explanation, {"flow": classic.name}, _STANDARD)
    flows = [
        _variant(flow.name, flow.label, flow.explanation, {"flow": flow.name}, _BY_FLOW.get(flow.name, {}))
        for flow in FLOW_WORDS[1:]
    ]
    by_house_rules = _ONE_PICTURE_EACH + _ALONE_OR_UNSEEN + _CLOCKS_AND_POINTS + _BY_PACE_AND_SIZE
    return [standard, _OWN_WORDS] + flows + by_house_rules + [_CLASSROOM, _STREAM]


CARDS = all_cards()


def modes() -> list[Mode]:
    return CARDS
