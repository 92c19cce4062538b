"""How long a step lasts. The game and the lobby's estimate both ask here, and nowhere else works it out."""

from game.host.chains.schedule import Schedule, Step
from game.protocol.accounts import ACCOUNT_MS
from game.protocol.settings import Settings
from game.protocol.timed import step_seconds


def step_ms(settings: Settings, steps: Schedule, step: int, is_described: bool = False) -> int:
    account_ms = ACCOUNT_MS if is_described and has_account(settings, steps[step]) else 0
    return 1000 * _full_seconds(settings, steps, step) + account_ms


def has_account(settings: Settings, step: Step) -> bool:
    """While pictures are being described."""
    return step.kind == "picture" and settings["tools"] != "stamps"


def _full_seconds(settings: Settings, steps: Schedule, step: int) -> int:
    return step_seconds(settings["pace"], steps[step].kind)
