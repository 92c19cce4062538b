"""How far a game has got, as every rule set tells it: the phase, the step, and the reveal's cursor."""

from typing import Literal

from game.host.chains.state import Chains
from game.host.stored import Parts, stored
from game.protocol.views import GameView, Phase

# Drafts on players' devices are stored under the name of their turn, which begins with the phase's first name.
_FIRST_NAMES = {"passing": "relay"}


@stored("Cursor")
class Cursor:
    """What is on show in a reveal."""

    album: int  # among all the game's albums
    page: int | None = None  # 0 is the prompt, one past the last is the ending, and None is the whole album
    stand_in: Literal["", "absent", "stuck"] = ""  # why the album's owner is not waited for
    # Of a page that runs by itself, once it has begun to.
    stays_ms: int = 0
    ends_ms: int | None = None


def upgrade_phase(parts: Parts) -> None:
    """Up to version 2 a phase was saved under its first name."""
    parts["phase"] = {name: phase for phase, name in _FIRST_NAMES.items()}.get(parts["phase"], parts["phase"])


def game_view(phase: Phase, place: str, chains: Chains, cursor: Cursor | None) -> GameView:
    """`place` tells the turns of one phase apart."""
    return {
        "turn": _FIRST_NAMES.get(phase, phase) + place,
        "phase": phase,
        "step": chains.step,
        "steps": chains.last_step,
        "showing": cursor.album if cursor else -1,
        "page": cursor.page if cursor else None,
    }
