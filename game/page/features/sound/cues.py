"""The sound of each beat of the game. A Spark has none: its timing would say which page it was for."""

from typing import Literal, TypeAlias

from game.page.features.sound.notes import Note, Voice, pitches
from game.protocol.reactions import ReactionKind

Cue: TypeAlias = (
    Literal[
        "turn", "done", "warning", "tick", "clock",
        "arrival", "start", "finisher", "pass", "album", "author", "words", "picture", "ending",
        "roll", "award", "place", "winner",
    ]
    | ReactionKind
)  # fmt: skip

VIBRATION_MS: dict[Cue, int] = {"turn": 60, "done": 20, "warning": 120, "tick": 15, "clock": 120}

# Lines that play together. Each has its voice, semitones from where it is written, milliseconds a step,
# milliseconds that a note rings on, and peak.
_LINES: dict[Cue, tuple[tuple[Voice, int, int, int, int, str], ...]] = {
    "turn": (("bell", 0, 110, 600, 160, "CG"),),
    "done": (("wood", 0, 70, 300, 170, "GEC"),),
    "warning": (("bell", 0, 150, 350, 190, "aa"),),
    "tick": (("wood", 0, 60, 100, 150, "A"),),
    "clock": (("wood", 0, 90, 120, 170, "AEAE"), ("bell", 0, 90, 700, 170, "....A")),
    "arrival": (("up", 0, 90, 20, 110, "c"), ("bell", 0, 90, 600, 130, ".GA")),
    "start": (
        ("horn", 0, 110, 200, 100, "g.gC-EG---"),
        ("keys", 0, 110, 600, 80, "e..e..C"),
        ("drum", -12, 110, 150, 170, "c..c..c"),
    ),
    "finisher": (("up", 0, 50, 30, 110, "g"), ("wood", 0, 60, 250, 110, ".D")),
    "pass": (("swish", 24, 140, 150, 300, "cdg"), ("drum", -12, 140, 100, 150, "...g")),
    "album": (("swish", 24, 100, 200, 200, "c"), ("bell", 0, 55, 700, 80, "..cegaCE")),
    "author": (("swish", 24, 60, 80, 150, "g"), ("wood", 0, 90, 200, 110, ".ga")),
    "words": (("drum", 0, 60, 100, 150, "c"), ("bell", 0, 60, 600, 140, "C")),
    "picture": (("brush", 36, 70, 50, 130, "cgdaeg"), ("wood", 0, 70, 300, 100, "CDEGA")),
    "ending": (
        ("horn", 0, 130, 250, 100, "gC---"),
        ("horn", 0, 130, 250, 70, "de---"),
        ("brush", 48, 130, 900, 80, ".c"),
    ),
    "roll": (("brush", 24, 55, 110, 260, "g" * 26), ("drum", -12, 220, 150, 110, "ccccggg")),
    "award": (
        ("bell", 0, 70, 800, 110, "CEGA"),
        ("horn", 0, 70, 300, 80, "c------"),
        ("brush", 48, 70, 1100, 100, "c"),
    ),
    "place": (("horn", 0, 130, 250, 130, "gC-"), ("drum", -12, 130, 150, 170, ".c")),
    "winner": (
        ("horn", 0, 115, 250, 100, "gggC--E-CEG-----"),
        ("horn", 0, 115, 250, 60, "eeee--g-egE-----"),
        ("bass", -24, 115, 400, 100, "...c--g---c-----"),
        ("brush", 48, 115, 1200, 90, "...c......c"),
    ),
    "laugh": (("down", 0, 95, 0, 70, "GEC"),),
    "love": (("flute", 0, 110, 150, 70, "EA"),),
    "shock": (("down", 0, 260, 40, 70, "A"),),
    "puzzled": (("up", 0, 130, 20, 100, "eg"),),
    "applause": (("brush", 24, 65, 40, 300, "eg.aeg"),),
}


def notes_of(cue: Cue, key: int, after_ms: int) -> list[Note]:
    return [
        (voice, after_ms + step * step_ms, pitch + shift + key, steps * step_ms + ring_ms, peak)
        for voice, shift, step_ms, ring_ms, peak, line in _LINES[cue]
        for step, pitch, steps in pitches(line)
    ]
