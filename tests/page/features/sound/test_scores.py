"""The music as it is written."""

import pytest

from game.page.features.sound import arranging
from game.page.features.sound.notes import pitches
from game.page.features.sound.tunes import CHORDS, TUNES


@pytest.mark.parametrize("mood", TUNES)
def test_every_bar_is_full_and_no_note_on_a_strong_beat_grates_against_its_chord(mood):
    for chords, melody in TUNES[mood].phrases:
        assert [len(bar) for bar in melody.split()] == [8] * 4
        for chord, bar in zip(chords.split(), melody.split(), strict=True):
            strong = {pitch % 12 for step, pitch, held in pitches(bar) if step % 4 == 0 or held > 1}
            assert not {(tone + 1) % 12 for tone in CHORDS[chord]} & strong, (chord, bar)


@pytest.mark.parametrize("mood", TUNES)
def test_no_eight_bars_come_again_within_ten_minutes(mood):
    passages, elapsed_ms = [], 0
    while elapsed_ms < 600_000:
        bars = [arranging.bar(TUNES[mood], 8 * len(passages) + number, 0) for number in range(8)]
        passages.append(str(bars))
        elapsed_ms += sum(length_ms for _, length_ms in bars)
    assert len(set(passages)) == len(passages)
