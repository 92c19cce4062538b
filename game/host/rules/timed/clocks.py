"""How long a step lasts. The game and the lobby's estimate both ask here, and nowhere else works it out."""

from game.host.chains.schedule import Schedule, Step
from game.host.chains.state import Chains
from game.host.flows import FLOWS
from game.host.rule_set import Moment, Timer
from game.protocol.accounts import ACCOUNT_MS
from game.protocol.settings import Clock, Settings
from game.protocol.timed import short_seconds, step_seconds
from game.protocol.views import ClockState

# For a page that the teacher sends back.
ANOTHER_GO_MS = 30_000


def step_ms(settings: Settings, steps: Schedule, step: int, is_described: bool = False) -> int:
    """From when its clock starts."""
    account_ms = ACCOUNT_MS if is_described and has_account(settings, steps[step]) else 0
    return 1000 * _seconds(settings, steps, step) + account_ms


def has_account(settings: Settings, step: Step) -> bool:
    """While pictures are being described."""
    return step.kind == "picture" and settings["tools"] != "stamps"


def lead_in_ms(settings: Settings, steps: Schedule, step: int) -> int:
    """For the estimate: how long most players may take, before a late clock starts."""
    return 1000 * _full_seconds(settings, steps, step) if _way(settings) == "late" else 0


def state_of(settings: Settings, chains: Chains, started_in: int) -> ClockState | None:
    """`started_in` is the last step whose late clock has started."""
    if chains.finished or _way(settings) == "steady":
        return None
    if _way(settings) == "late":
        return "started" if started_in == chains.step else "waiting"
    place = settings, chains.schedule, chains.step
    return "shrunk" if _seconds(*place) < _full_seconds(*place) else None


def are_most_done(chains: Chains, moment: Moment) -> bool:
    """More than half of the people, or all but one. Bots do not count, nor does anybody absent who is not done."""
    if moment.away.issuperset(chains.owners):
        return False
    people, waited_for = set(chains.owners) - moment.bots - moment.removed, set(chains.outstanding())
    working, done = len((people & waited_for) - moment.absent), len(people - waited_for)
    return done > working or done == working <= 1


def _way(settings: Settings) -> Clock:
    return "steady" if settings["pace"] == "untimed" else settings.get("clock", "steady")


def _seconds(settings: Settings, steps: Schedule, step: int) -> int:
    full_s = _full_seconds(settings, steps, step)
    short_s = short_seconds(full_s, steps[step].kind)
    if _way(settings) == "shrinking" and step > 0:  # evenly, from the first pass to the last
        passes_left = len(steps) - 1 - step
        return full_s - (full_s - short_s) * (step - 1) // (len(steps) - 2) if passes_left else short_s
    return short_s if _way(settings) == "late" else full_s


def _full_seconds(settings: Settings, steps: Schedule, step: int) -> int:
    percent = FLOWS[settings["flow"]].time_percent(step)
    return step_seconds(settings["pace"], steps[step].kind) * percent // 100


def lacking_ms(timer: Timer | None, now_ms: int) -> int:
    """What a clock must be put back by to leave time for another go."""
    if timer is None or not timer.running:
        return 0
    return max(now_ms + min(ANOTHER_GO_MS, timer.total_ms) - timer.ends_ms, 0)
