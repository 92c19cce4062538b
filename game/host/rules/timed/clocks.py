"""How long a step lasts. The game and the lobby's estimate both ask here, and nowhere else works it out."""

from game.host.chains.schedule import Schedule
from game.protocol.settings import Settings
from game.protocol.timed import step_seconds


def step_ms(settings: Settings, steps: Schedule, step: int) -> int:
    return 1000 * _full_seconds(settings, steps, step)


def _full_seconds(settings: Settings, steps: Schedule, step: int) -> int:
    return step_seconds(settings["pace"], steps[step].kind)
