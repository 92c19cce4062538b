"""A double tap, which must do no more than one."""

import itertools
import time

from tests.browser.party import UNSTEADY_S

GAPS_S = (0.1, 0.25, 0.4)
_gaps = itertools.cycle(GAPS_S)
_PAPER = """() => [
    document.querySelector("#pad-help")?.textContent,
    /where it ends/.test(document.querySelector(".pad-hint")?.textContent),
]"""


def centre(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(actor, control, gap_s=None, spot=None):
    """Fails if the first tap does nothing, or if the second does anything that the first did not."""
    label, gap_s = control.evaluate("e => e.ariaLabel ?? e.textContent"), gap_s or next(_gaps)
    control.tap(trial=True)
    time.sleep(UNSTEADY_S)
    spot, at_s = spot or centre(control), time.time()
    first = _tap(actor, spot, at_s)
    assert first, f"{actor.name}: a tap on {label!r} did nothing"
    before = _state(actor)
    time.sleep(max(at_s + gap_s - time.time(), 0))
    second = _tap(actor, spot, at_s + gap_s)
    where = f"{actor.name}, {actor.page.viewport_size}, {gap_s} s after {label!r}"
    assert second in ([], first), f"{where}: the second tap did {second}"
    assert _state(actor) == before, f"{where}: the second tap changed the game or the paper"


def _tap(actor, spot, at_s):
    """The events that it led to."""
    actor.page.evaluate("stage.events.length = 0")
    actor.tap(spot, at_s)
    return actor.page.evaluate("stage.events")


def _state(actor):
    live = actor.stage.room.live
    return live.turn(), (live.game_view() or {}).get("page"), actor.screen, actor.page.evaluate(_PAPER)
