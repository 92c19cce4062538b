"""The real synthesiser's output, measured. No test can say whether it is pleasant."""

from itertools import pairwise
from typing import get_args

import pytest

from game.page.features.sound import cues
from game.page.features.sound.tunes import TUNES
from tests.browser.recording import RATE, bars, decibels, record
from tests.browser.stage import Stage

CUES = [name for names in get_args(cues.Cue) for name in get_args(names)]


@pytest.fixture(scope="module")
def page(browser):
    opened = browser.new_page()
    yield opened
    opened.close()


def levels(samples, seconds):
    size = round(RATE * seconds)
    return [decibels(samples[at : at + size]) for at in range(0, len(samples) - size + 1, size)]


def steepest(samples):
    return max(abs(after - before) for before, after in pairwise(samples))


@pytest.mark.parametrize("mood", TUNES)
def test_each_tune_is_quiet_and_unbroken(page, mood):
    calls, seconds = bars(mood, [0, 0, 0, 0, 0.5, 1], first=6)
    samples = record(page, seconds, calls)
    assert max(map(abs, samples)) < 0.45
    assert -33 < decibels(samples) < -24
    assert min(levels(samples, 0.25)) > -48


def test_every_cue_can_be_heard_ends_in_time_and_leaves_room_for_the_music(page):
    samples = record(
        page, 3 * len(CUES), [["cue", cues.notes_of(cue, 0, 0), 3 * n] for n, cue in enumerate(CUES)]
    )
    for number, cue in enumerate(CUES):
        own = samples[3 * RATE * number : 3 * RATE * (number + 1)]
        heard = levels(own, 0.1)
        assert max(heard) > -32 and heard[-1] < -70 and max(map(abs, own)) < 0.65, cue


def test_the_busiest_moment_does_not_clip(page):
    """The host's device starts a game as somebody arrives, over the music."""
    notes = [note for cue in ("start", "turn", "arrival") for note in cues.notes_of(cue, 0, 0)]
    samples = record(page, 3, [*bars("timed", [0])[0], ["cue", notes, 0]])
    assert 0.5 < max(map(abs, samples)) < 1


def test_the_music_ducks_and_stops_without_a_click(page):
    note = [["flute", 0, 57, 9000, 100]]
    samples = record(page, 3, [["bar", note, 0], ["setLevel", 0.35, 1], ["stopMusic", 2]])
    before, ducked, stopped = levels(samples, 0.25)[3::4]
    assert before - ducked == pytest.approx(9, abs=1) and stopped < -70
    assert steepest(samples[RATE:]) < 1.1 * steepest(samples[RATE // 2 : RATE])


def test_a_big_screen_plays_after_its_tap_and_one_more_mutes_it(party):
    stage = Stage(party)
    screen = stage.big_screen()
    page = screen.page
    page.wait_for_function("() => 'sound' in glue")
    screen.press(page.locator("#bar .bar"))
    page.wait_for_function("() => glue.senses.canSound()")
    stage.wait(1)
    page.wait_for_function("() => glue.sound.aheadMs() > 1000")
    screen.press("Mute")
    assert page.evaluate("glue.sound.aheadMs()") == 0 and screen.button("Unmute").is_visible()
