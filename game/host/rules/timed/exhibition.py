"""A game of single pictures: what is on the wall, and how long each part of the show takes.

Its artists are guessed before the reveal, or else its pictures are judged after it. Each is one turn, which the
players take in private and at their own speed.
"""

from collections.abc import Sequence

from game.host.chains.state import Chains
from game.host.flows import FLOWS
from game.host.link import Link
from game.host.rule_set import Hidden
from game.protocol.settings import Settings
from game.protocol.timed import PICTURE_PAGE, paced_seconds

_ON_SHOW_MS = 8_000
_SUSPENSE_MS = 5_000
_SETTLING_IN_S = 15
_GUESS_S = 8
_SECOND_LOOK_S = 3
# With no clock, a theme is given about this long.
_LONG_DRAWING_MS = 10 * 60_000


def is_on(settings: Settings) -> bool:
    return FLOWS[settings["flow"]].style == "single"


def is_guessed(settings: Settings) -> bool:
    return is_on(settings) and settings["artists"] == "guessed"


def is_judged(settings: Settings) -> bool:
    return is_on(settings) and settings["artists"] == "named" and settings["sparks"] == "on"


def is_by_hand(links: Sequence[Link]) -> bool:
    return len(links) > PICTURE_PAGE and not links[PICTURE_PAGE].automatic


def entries(chains: Chains, hidden: Hidden) -> dict[int, str]:
    """The artists by album, of the pictures that can be guessed at or given a Spark."""
    return {
        album: artist
        for album, artist in enumerate(chains.owners)
        if is_by_hand(chains.chain(album)) and (album, PICTURE_PAGE) not in hidden
    }


def first_page(settings: Settings, links: Sequence[Link]) -> int:
    """The prompt has no page of its own. The ending names the artist, so only a mystery has a page before it."""
    if not is_on(settings):
        return 0
    return PICTURE_PAGE if is_guessed(settings) and is_by_hand(links) else len(links)


def timetable(settings: Settings, links: Sequence[Link]) -> list[int]:
    """As in house_rules.py."""
    ending_ms = _SUSPENSE_MS if first_page(settings, links) < len(links) else 0
    return [*[0] * len(links), ending_ms, ending_ms + _ON_SHOW_MS]


def choosing_ms(settings: Settings, players: int) -> int:
    """For the guessing or the judging, whichever the game has."""
    if not (is_guessed(settings) or is_judged(settings)):
        return 0
    each_s = _GUESS_S if is_guessed(settings) else _SECOND_LOOK_S
    return 1000 * paced_seconds(settings["pace"], _SETTLING_IN_S + each_s * (players - 1))


def estimate_ms(settings: Settings, players: int, passing_ms: int) -> int:
    """Up to the finale."""
    if settings["pace"] == "untimed" and settings["prompt"] == "theme":
        passing_ms = max(passing_ms, _LONG_DRAWING_MS)
    each_ms = _ON_SHOW_MS + _SUSPENSE_MS * is_guessed(settings)
    return passing_ms + choosing_ms(settings, players) + players * each_ms
