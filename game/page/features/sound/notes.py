"""The instruments, and the notation that tunes and cues are written in.

A line has a character for each step. Lower-case letters are the octave from middle C and capitals the one above,
"-" holds the last note, and "." rests. Everything is written in C.
"""

from typing import Literal, TypeAlias

Voice: TypeAlias = Literal[
    "wood", "flute", "bell", "keys", "pad", "bass", "horn", "drum", "brush", "swish", "up", "down"
]
# Its start in milliseconds, its MIDI pitch, its length in milliseconds, and its peak in thousandths.
Note: TypeAlias = tuple[Voice, int, int, int, int]

# The strength of each harmonic, the attack in milliseconds, the share of the length before it fades, and what its
# frequency is multiplied by on the way. With no harmonics it is noise around the pitch.
VOICES: dict[Voice, tuple[tuple[float, ...], int, float, float]] = {
    "wood": ((1, 0, 0, 0.12), 4, 0, 1),
    "flute": ((1, 0.2, 0.08), 45, 0.35, 1),
    "bell": ((1, 0.3, 0, 0.08, 0, 0.03), 4, 0, 1),
    "keys": ((1, 0.3, 0.1, 0.04), 10, 0.05, 1),
    "pad": ((1, 0.15, 0.05), 400, 0.65, 1),
    # A phone's speaker has no low notes, so the ear must find them from the harmonics.
    "bass": ((1, 0.6, 0.35, 0.2, 0.1), 10, 0.2, 1),
    "horn": ((1, 0.6, 0.4, 0.25, 0.12, 0.06), 25, 0.4, 1),
    "drum": ((1, 0.2), 4, 0, 0.35),
    "brush": ((), 4, 0, 1),
    "swish": ((), 90, 0, 2.5),
    "up": ((1, 0.15), 8, 0.3, 1.5),
    "down": ((1, 0.3, 0.1), 8, 0.3, 0.6),
}
_MIDDLE_C = 60
_SEMITONES = "c_d_ef_g_a_bC_D_EF_G_A_B"


def held(line: str, step: int) -> int:
    """For how many steps the note there lasts."""
    rest = line[step + 1 :]
    return 1 + len(rest) - len(rest.lstrip("-"))


def pitches(line: str) -> list[tuple[int, int, int]]:
    """Each note's step, its pitch, and for how many steps it is held."""
    notes = [(step, sign) for step, sign in enumerate(line) if sign not in ".-"]
    return [(step, _MIDDLE_C + _SEMITONES.index(sign), held(line, step)) for step, sign in notes]
