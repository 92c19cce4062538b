"""The timed game's house rules in words: which are offered, and in what order."""

from game.page.rules.timed import exhibition_lobby, times
from game.page.screens.flow_words import flow_words
from game.page.screens.model import Model
from game.page.screens.widgets import choices
from game.page.screens.widgets.choices import Choice, chosen
from game.page.ui.words import _
from game.protocol.groups import MOST_IN_GROUPS
from game.protocol.settings import (
    Artists,
    Cap,
    Clock,
    Ending,
    GroupReveal,
    Groups,
    Meaning,
    Pace,
    Passing,
    Prompt,
    Reveal,
    Size,
    Sparks,
    Start,
    Unseen,
)
from game.protocol.timed import PLAYERS, POINTS_FOR_MEANING, SHORTEST_CHAIN

_CAPS: tuple[Cap, ...] = ("4", "6", "8", "10", "12")


def offered(model: Model) -> list[Choice[str]]:
    """As they stand in the lobby, or outside a room the standard ones."""
    the_game = [_start, _prompt, _artists, _passing, _cap, _ending, choices.tools, _unseen]
    time = [_pace, _clock, choices.take_back, _reveal]
    scoring = [_sparks, _meaning, choices.audience]
    the_room = [_size, _groups, _group_reveal, choices.word_filter, choices.preview, choices.overview]
    in_order: list[Choice[str]] = [
        make(model) for part in (the_game, time, scoring, the_room) for make in part
    ]
    return [choice for choice in in_order if has_meaning(model, choice.name)]


def has_meaning(model: Model, name: str) -> bool:
    """Whether a setting makes any difference, the others being as they are."""
    has_clock, has_tables = chosen(model, "pace") != "untimed", chosen(model, "groups") == "on"
    needs = {
        "artists": exhibition_lobby.is_chosen(model),
        "clock": has_clock,
        "reveal": has_clock,  # with none, it is presented
        "meaning": not model.room["plan"].get("wordless"),
        "size": not has_tables,
        "group_reveal": has_tables,
        "packs": chosen(model, "prompt") == "each",
    }
    return needs.get(name, True) and name not in flow_words(chosen(model, "flow")).ignores


def _start(model: Model) -> Choice[Start]:
    if chosen(model, "prompt") == "each":
        return choices.start(model, _("Our scenes"))
    return Choice(
        model,
        "start",
        _("Starts"),
        ("app", _("One of ours"), ""),
        ("own", _("Write your own"), exhibition_lobby.source("own")),
        ("list", _("Host’s list"), exhibition_lobby.source("list")),
    )


def _prompt(model: Model) -> Choice[Prompt]:
    return Choice(
        model,
        "prompt",
        _("Prompt"),
        ("each", _("One each"), ""),
        ("question", _("One question for all"), ""),
        ("theme", _("One theme for all"), ""),
    )


def _artists(model: Model) -> Choice[Artists]:
    what = _("Everyone guesses who drew which before the artists are unveiled.")
    return Choice(model, "artists", _("Artists"), ("named", _("Named"), ""), ("guessed", _("Guessed"), what))


def _passing(model: Model) -> Choice[Passing]:
    return Choice(
        model,
        "passing",
        _("Passing"),
        ("ring", _("Round a ring"), ""),
        ("mixed", _("Mixed"), _("With enough players, the order changes each pass.")),
        ("own", _("Keep your own"), _("Each album stays with its owner, who makes every page.")),
    )


def _cap(model: Model) -> Choice[Cap]:
    caps = [(cap, cap, "") for cap in _CAPS]
    if chosen(model, "passing") == "own":
        return Choice(model, "cap", _("Pages each"), ("none", str(SHORTEST_CHAIN), ""), *caps)
    return Choice(model, "cap", _("Most passes"), ("none", _("No limit"), ""), *caps)


def _ending(model: Model) -> Choice[Ending]:
    return Choice(
        model, "ending", _("Last page"), ("any", _("Either kind"), ""), ("text", _("Always words"), "")
    )


def _unseen(model: Model) -> Choice[Unseen]:
    what = _("Nobody can see what they are drawing or writing.")
    return Choice(model, "unseen", _("Your own work"), ("off", _("In sight"), ""), ("on", _("Unseen"), what))


def _pace(model: Model) -> Choice[Pace]:
    def allowed(pace: Pace) -> str:
        return "" if chosen(model, "clock") == "late" else times.in_full(model, pace)

    return Choice(
        model,
        "pace",
        _("Pace"),
        ("normal", _("Normal"), allowed("normal")),
        ("faster", _("Faster"), allowed("faster")),
        ("slower", _("Slower"), allowed("slower")),
        (
            "untimed",
            _("No clock"),
            _("Take your time: the host leads the reveal. Players can share a device."),
        ),
    )


def _clock(model: Model) -> Choice[Clock]:
    pace = _pace(model).value
    return Choice(
        model,
        "clock",
        _("Clock"),
        ("steady", _("Same every pass"), ""),
        ("shrinking", _("Shrinks"), times.once_shrunk(model, pace)),
        ("late", _("Starts late"), times.once_most_are_done(model, pace)),
    )


def _reveal(model: Model) -> Choice[Reveal]:
    usual = _("The standard game and tables are timed. The rest are presented.")
    return Choice(
        model,
        "reveal",
        _("Reveal"),
        ("usual", _("As suits the game"), usual),
        ("timed", _("Timed"), _("The pages turn against the clock.")),
        ("host", _("Presented"), _("The host turns each page for everyone.")),
    )


def _sparks(model: Model) -> Choice[Sparks]:
    if exhibition_lobby.is_guessed(model):
        return Choice(model, "sparks", _("Points for guesses"), ("on", _("On"), ""), ("off", _("Off"), ""))
    return Choice(model, "sparks", _("Sparks"), ("on", _("On"), ""), ("off", _("Off"), _("No votes.")))


def _meaning(model: Model) -> Choice[Meaning]:
    what = _("{points} points each when a description keeps the gist.", points=POINTS_FOR_MEANING)
    return Choice(model, "meaning", _("Points for the gist"), ("off", _("No"), ""), ("on", _("Yes"), what))


def _size(model: Model) -> Choice[Size]:
    def option(size: Size) -> tuple[Size, str, str]:
        return size, _("{fewest} to {most}", fewest=PLAYERS[size][0], most=PLAYERS[size][1]), ""

    return Choice(model, "size", _("Players"), option("standard"), option("any"))


def _groups(model: Model) -> Choice[Groups]:
    what = _("Up to {most} play at once, at tables of about 4 to 6.", most=MOST_IN_GROUPS)
    return Choice(
        model, "groups", _("Tables"), ("off", _("All together"), ""), ("on", _("Split into tables"), what)
    )


def _group_reveal(model: Model) -> Choice[GroupReveal]:
    return Choice(
        model,
        "group_reveal",
        _("Tables’ reveal"),
        ("own", _("Each table’s own"), _("Every table watches its own albums at the same time.")),
        ("best", _("Then each table’s best"), _("Every table watches its own, and picks one for the room.")),
    )
