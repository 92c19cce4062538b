"""What the host chooses in the lobby, and the game that those choices would make."""

from collections.abc import Mapping, Sequence

from game.host.prompts.deck import categories
from game.host.prompts.hands import MIXES
from game.protocol.accounts import ACCOUNT_MS, LISTENING_MS
from game.protocol.refusals import reason
from game.protocol.settings import Settings
from game.protocol.sketchbooks import ANY_CATEGORY, FEWEST_PLAYERS, MOST_PLAYERS, SCORED_ROUNDS, page_count
from game.protocol.views import Plan

# Only for the lobby's estimate.
_CHOOSING_S = 20
_SKETCH_AND_GUESS_S = 110
_SHOWING_A_PAGE_S = 5


def choices() -> Mapping[str, Sequence[str]]:
    return {"category": (ANY_CATEGORY, *categories()), "packs": MIXES}


def is_scored(settings: Settings) -> bool:
    return settings["scoring"] != "none"


def plan(settings: Settings, players: int, list_size: int, describes: bool = False) -> Plan:
    players = min(max(players, FEWEST_PLAYERS), MOST_PLAYERS)
    rounds = SCORED_ROUNDS if is_scored(settings) else 1
    pages = page_count(players)
    round_s = _CHOOSING_S + pages // 2 * _SKETCH_AND_GUESS_S + players * (pages + 2) * _SHOWING_A_PAGE_S
    if describes and settings["tools"] != "stamps":
        round_s += pages // 2 * (ACCOUNT_MS + players * LISTENING_MS) // 1000
    blocker = None
    if settings["start"] == "list" and list_size < players * rounds:
        blocker = reason("list_short", needed=players, size=list_size)
        if rounds > 1:
            blocker = reason("list_short_for_rounds", needed=players * rounds, size=list_size, rounds=rounds)
    return {
        "fewest": FEWEST_PLAYERS,
        "most": MOST_PLAYERS,
        "minutes": round(rounds * round_s / 60),
        "untimed": True,
        "blocker": blocker,
        "categories": list(categories()),
    }
