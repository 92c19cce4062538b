"""What a teacher may do about the work of a pass: see protocol/overview.py.

A page that is withheld stays in its chain until the pass ends, so that the teacher can think again. Nobody else is
sent a page before then, and by then chains/passing.py has put an automatic one in its place.
"""

from dataclasses import replace

from game.host.actions import Action, Refusal
from game.host.chains.state import Chains
from game.host.room import reopening
from game.host.room.connections import Connection
from game.host.room.live_room import LiveRoom
from game.host.room.state import Oversight


def oversee(live: LiveRoom, sender: Connection, action: Action, turn: str) -> None:
    if not live.is_teacher(sender):
        raise Refusal("host_only")
    if turn != live.turn():
        raise Refusal("late")
    chains, oversight = live.overseen(), live.oversight()
    if chains is None or chains.step_kind == "choose":
        raise Refusal("out_of_turn")
    if action.name == "withhold":
        seat, withholds = action.value
        _require_pupil(chains, seat)
        others = set(oversight.withheld) - {seat}
        oversight = replace(oversight, withheld=tuple(sorted({*others, seat} if withholds else others)))
    elif action.name == "send_back":
        _require_pupil(chains, action.value)
        _send_back(live, action.value, action)
        oversight = replace(oversight, sent_back=(*oversight.sent_back, action.value))
    elif action.name == "keep_looking":
        oversight = replace(oversight, is_kept=True)
    else:
        oversight = _passed(live, oversight)
    live.state = replace(live.state, oversight=oversight)


def _require_pupil(chains: Chains, seat: str) -> None:
    if seat not in chains.owners:
        raise Refusal("malformed")


def _send_back(live: LiveRoom, seat: str, action: Action) -> None:
    if seat in live.away():
        raise Refusal("pupil_away")
    if seat not in live.working():
        reopening.reopen(live, seat, "host")
    game = live.state.game
    if game and game.rules.timer(game.state):
        live.act(action)  # for the time to do it in


def _passed(live: LiveRoom, oversight: Oversight) -> Oversight:
    """Not in a pause, when the pages could still change before they went."""
    if live.working():
        raise Refusal("still_working")
    if live.state.paused:
        raise Refusal("out_of_turn")
    return replace(oversight, is_passed=True)
