"""The music. A phrase is four bars of eight steps, in the notation of notes.py."""

from typing import Literal, TypeAlias

from game.page.features.sound.notes import Voice

Mood: TypeAlias = Literal["lobby", "timed", "untimed", "reveal", "finale"]

# Semitones above C: the root, third, fifth, and a sixth or seventh.
CHORDS = {
    "C": (0, 4, 7, 9),
    "Dm": (2, 5, 9, 0),
    "D7": (2, 6, 9, 0),
    "Em": (4, 7, 11, 2),
    "E7": (4, 8, 11, 2),
    "F": (5, 9, 0, 2),
    "Fm": (5, 8, 0, 2),
    "G": (7, 11, 2, 5),
    "Am": (9, 0, 4, 7),
    "A7": (9, 1, 4, 7),
}


class Tune:
    def __init__(
        self,
        beats_a_minute: int,
        swing: float,
        volume: float,
        form: str,
        phrases: tuple[tuple[str, str], ...],
        leads: tuple[Voice | None, ...],
        grooves: tuple[str, ...],
        most_tension: float = 0,
    ) -> None:
        """`form` orders the `phrases`, each of which has its chords and its melody.

        The `leads` take the melody in turn, and at None it rests. A groove is a bar each of bass, chords and drums.
        The bass has places in the chord, and ">" for a step towards the next. The drums are kick, snare, hat and tick.
        """
        self.beats_a_minute, self.swing, self.volume = beats_a_minute, swing, volume
        self.form, self.phrases, self.leads, self.grooves = form, phrases, leads, grooves
        self.most_tension = most_tension


# For the last seconds of any clock.
PRESSING = "0.0.2.0> .x...x.. k.thk.th"
URGENT = "0020020> x..x..x. kthtktht"

TUNES: dict[Mood, Tune] = {
    "lobby": Tune(
        104, 0.3, 1, "01032343",
        (
            ("C Am Dm G", "E.G.A.GE C-..a.CE D.F.A.FD G--.D-.."),
            ("C A7 Dm G", "E.G.A.GE A-..G.E. F.ED.aD. G-.F.D.b"),
            ("F Fm Em A7", "A-.GA.C. D-.CD.F. G-.ED.b. E--.G-.."),
            ("Dm G C C", "F.A.F.D. b.D.G.F. E-.DC--. ........"),
            ("F G Em Am", "a.C.D-.. D.b.g-.. b.D.G-E. C--.a-.."),
        ),
        ("wood", "flute", None, "bell", "wood"),
        ("0...2... ..x...x. k.h.s.hh", "0.1.2.>. ..x..x.. k.hhs.h.", "0..02..> x..x.... k.h.s.h."),
    ),
    "timed": Tune(
        96, 0, 0.9, "01230213",
        (
            ("Am Am Dm E7", "a..C..E. D.C.a... D..F..A. E-..b..."),
            ("Am F Dm G", "a..C..E. A..G.F.. F..D..a. b-..D..."),
            ("F G Em Am", "C.a.C.D. D.b.D.G. E.b.E.G. A-..E..."),
            ("Dm Am E7 Am", "F.E.D... E.D.C... b.D.E.D. C.b.a-.."),
        ),
        ("wood", None, "flute", "wood", None),
        ("0..02... ..x..... k...h.h.", "0...2..> ...x..x. k.h...h.", "0..2..0. x.....x. k..hh..."),
        most_tension=1,
    ),
    "untimed": Tune(
        74, 0.2, 0.75, "01230321",
        (
            ("C Em F G", "E---G--- b---D-.. C---a-C. D-----.."),
            ("Am Em F C", "C---E--- G---E-D. C-a-C-D- E-----.."),
            ("Dm G Em A7", "F---A--- G---D-.. E-G-B-G- A-----.."),
            ("F Fm C G", "A---C--- D---C--- E---g-a. b---D---"),
        ),
        ("flute", None, "bell", None, "wood"),
        ("0---2--. x---..x- ..h...h.", "0-----2> x-..x--- k.h...hh", "0--2--0. ..x---.. ..h.k.h."),
    ),
    # People talk over this one, so it leaves gaps.
    "reveal": Tune(
        112, 0.33, 0.8, "012103",
        (
            ("C C D7 D7", "g.a.C... ....E.C. D.a..... ....E.D."),
            ("Dm G C G", "F.D.a... b.D.G... E.C..... ........"),
            ("F F C A7", "a.C.D... ....F.D. E.C.g... ....a.E."),
            ("F Fm C C", "A.F.C... D.F.D... E.g.C... ........"),
        ),
        (None, "wood", None, "bell", "wood"),
        ("0...2... ..x...x. ..h...hh", "0.1.2.>. ...x.... k.h...h.", "0...2.>. ..x..x.. ..hh..h."),
        most_tension=0.6,
    ),
    "finale": Tune(
        122, 0, 0.9, "0102",
        (
            ("C F G C", "C.EG-.EG A-.FA-.. G.DG-.AB G-E-C-.."),
            ("Am F Dm G", "A.EA-.GE F-.CF-.. D.FA-.FD G---D-.."),
            ("F G C C", "A.FA-.FA B.GB-.DF E-G-C--- ........"),
        ),
        ("wood", "bell", "flute"),
        ("0.0.2.0. ..x...x. k.h.s.h.", "0..02.2> x..x..x. k.hks.hh"),
    ),
}  # fmt: skip
