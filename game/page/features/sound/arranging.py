"""Makes one bar of a tune. Lead, groove and key each change at their own pace, so that little comes round again."""

from game.page.features.sound.notes import Note, Voice, held, pitches
from game.page.features.sound.tunes import CHORDS, PRESSING, URGENT, Tune

PHRASE_BARS = 4
_STEPS = 8
# Semitones from C, for each time through the form.
_KEYS = (0, -5, -2, -7, -3, 2, -4)
_MOST_HASTE = 0.3
_PRESSING_FROM, _URGENT_FROM = 0.25, 0.65
_LOWEST_BASS, _LOWEST_CHORD = 38, 57
_RING_MS = 450
# The voice, pitch, length and peak of each.
_DRUMS: dict[str, tuple[Voice, int, int, int]] = {
    "k": ("drum", 48, 200, 90),
    "s": ("brush", 94, 190, 85),
    "h": ("brush", 115, 70, 50),
    "t": ("wood", 91, 70, 34),
}


def key_of(tune: Tune, number: int) -> int:
    return _KEYS[number // (PHRASE_BARS * len(tune.form)) % len(_KEYS)]


def _written(tune: Tune, number: int) -> tuple[list[int], str]:
    """A bar's chord, in its key, and its melody."""
    chords, melody = tune.phrases[int(tune.form[number // PHRASE_BARS % len(tune.form)])]
    chord = CHORDS[chords.split()[number % PHRASE_BARS]]
    return [tone + key_of(tune, number) for tone in chord], melody.split()[number % PHRASE_BARS]


def _from(lowest: int, tone: int) -> int:
    """Within one octave, so that each chord moves to the next by small steps."""
    return lowest + (tone - lowest) % 12


def bar(tune: Tune, number: int, tension: float) -> tuple[list[Note], int]:
    """Its notes and its length in milliseconds. `tension` goes from 0 to 1 as time runs out."""
    step_ms = 30_000 / tune.beats_a_minute / (1 + _MOST_HASTE * tension)
    chord, melody = _written(tune, number)
    groove = tune.grooves[number // (3 * PHRASE_BARS) % len(tune.grooves)]
    if tension >= _PRESSING_FROM:
        groove = URGENT if tension >= _URGENT_FROM else PRESSING
    bass, strums, drums = groove.split()
    notes: list[Note] = []

    def add(voice: Voice, step: int, pitch: int, length_ms: float, peak: float) -> None:
        start_ms = (step + step % 2 * tune.swing * (1 - tension)) * step_ms
        accent = 0.8 if step % 2 else 1
        notes.append((voice, int(start_ms), pitch, int(length_ms), int(peak * accent * tune.volume)))

    for tone in (chord[0], chord[2]):
        add("pad", 0, _from(_LOWEST_CHORD - 7, tone), _STEPS * step_ms + _RING_MS, 12)
    for step in range(_STEPS):
        if bass[step] == ">":
            add("bass", step, _from(_LOWEST_BASS, _written(tune, number + 1)[0][0]) - 1, step_ms, 50)
        elif bass[step].isdigit():
            add(
                "bass",
                step,
                _from(_LOWEST_BASS, chord[int(bass[step])]),
                held(bass, step) * step_ms + 300,
                70,
            )
        if strums[step] == "x":
            for tone in chord[1:]:
                add("keys", step, _from(_LOWEST_CHORD, tone), held(strums, step) * step_ms + _RING_MS, 34)
        if drums[step] != ".":
            voice, pitch, length_ms, peak = _DRUMS[drums[step]]
            add(voice, step, pitch, length_ms, peak)

    lead = tune.leads[number // (2 * PHRASE_BARS) % len(tune.leads)]
    rising = sorted([_from(_LOWEST_CHORD + 10, tone) for tone in chord])
    if tension >= _URGENT_FROM:
        for step in range(_STEPS):
            add("wood", step, rising[step % len(rising)], 260, 60)
    elif lead:
        length_ms, peak = (150, 48) if lead == "flute" else (_RING_MS, 75)
        for step, pitch, steps in pitches(melody):
            add(lead, step, pitch + key_of(tune, number), steps * step_ms + length_ms, peak)
    elif number % 2:
        for place, step in enumerate((2, 3, 6)):  # a murmur, while the melody rests
            add("bell", step, rising[(number // 2 + place) % len(rising)], 900, 34)
    return notes, int(_STEPS * step_ms)
