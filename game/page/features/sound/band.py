"""Hands cues and bars to the browser's synthesiser, a little before they are due."""

from collections.abc import Callable

from game.page.features.sound import arranging, cues
from game.page.features.sound.cues import Cue
from game.page.features.sound.notes import VOICES
from game.page.features.sound.senses import Synth
from game.page.features.sound.tunes import TUNES, Mood
from game.protocol.messages import to_json
from game.protocol.views import ClockView

# Several ticks, so that a busy page leaves no gap.
_AHEAD_MS = 1_200
_LONGEST_TENSION_MS = 30_000
_DUCKED = 0.35
# The music makes way for a cue that lasts this long.
_LONG_CUE_MS = 1_000
# A crowd that does the same thing at once is heard once.
_AGAIN_MS = 200


def tension(clock: ClockView | None, ahead_ms: int) -> float:
    """It rises through the second half of a clock, or its last 30 seconds."""
    if not (clock and clock["running"]):
        return 0
    span_ms = max(1, min(clock["total_ms"] // 2, _LONGEST_TENSION_MS))
    return min(1, max(0, 1 - (clock["left_ms"] - ahead_ms) / span_ms))


class Band:
    def __init__(self, synth: Synth, now: Callable[[], int]) -> None:
        self._synth, self._now = synth, now
        self._mood: Mood | None = None
        self._bars: dict[Mood, int] = {}  # each tune goes on from where it was left
        self._key = self._ducks_until_ms = 0
        self._tension: float = 0
        self._level: float = 1
        self._played_ms: dict[Cue, int] = {}
        synth.learn(to_json(VOICES))

    def play(self, cue: Cue, after_ms: int = 0) -> None:
        now = self._now()
        if now < self._played_ms.get(cue, -_AGAIN_MS) + _AGAIN_MS:
            return
        self._played_ms[cue] = now
        notes = cues.notes_of(cue, self._key, after_ms)
        ends_ms = max([note[1] + note[3] for note in notes])
        if ends_ms - after_ms >= _LONG_CUE_MS:
            self._ducks_until_ms = now + ends_ms
        self._synth.cue(to_json(notes))

    def keep_playing(self, mood: Mood | None, clock: ClockView | None, is_speaking: bool) -> None:
        synth = self._synth
        if mood != self._mood or (self._tension and not tension(clock, _AHEAD_MS)):
            self._stop()
            self._mood = mood
        if mood is None:
            return
        ahead_ms = synth.aheadMs()
        if ahead_ms < _AHEAD_MS:
            tune, number, tense = TUNES[mood], self._bars.get(mood, 0), tension(clock, ahead_ms)
            tense *= tune.most_tension
            notes, length_ms = arranging.bar(tune, number, tense)
            if not synth.addBar(to_json(notes), length_ms / 1000):
                return
            self._bars[mood], self._key, self._tension = number + 1, arranging.key_of(tune, number), tense
        level = _DUCKED if is_speaking or self._now() < self._ducks_until_ms else 1
        if level != self._level:
            self._level = level
            synth.setLevel(level)

    def hush(self) -> None:
        self._stop()
        self._mood, self._level = None, 1
        self._synth.hush()

    def _stop(self) -> None:
        """It comes back at the start of a phrase."""
        if self._mood:
            bars = self._bars.get(self._mood, 0)
            self._bars[self._mood] = bars + -bars % arranging.PHRASE_BARS
            self._synth.stopMusic()
        self._key = self._tension = 0
