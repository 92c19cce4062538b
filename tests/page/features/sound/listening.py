"""Pages with a synthesiser that only remembers."""

import json

from game.page.features.sound import cues


def _shape(notes):
    return tuple((voice, length_ms, peak) for voice, _, _, length_ms, peak in notes)


_CUES = {_shape(cues.notes_of(cue, 0, 0)): cue for cue in cues._LINES}


class FakeSynth:
    """static/js/sound/index.js"""

    def __init__(self, evening):
        self._evening = evening
        self.cues, self.bars = [], []  # a name with its delay; a start with its length
        self.level, self._until_ms = 1, 0

    def learn(self, voices):
        pass

    def cue(self, text):
        notes = json.loads(text)
        self.cues.append((_CUES[_shape(notes)], min(note[1] for note in notes)))

    def aheadMs(self):
        return max(0, self._until_ms - self._evening.now)

    def addBar(self, notes, seconds):
        self.bars.append((self._evening.now + self.aheadMs(), round(1000 * seconds)))
        self._until_ms = sum(self.bars[-1])
        return True

    def stopMusic(self):
        self._until_ms = 0

    hush = stopMusic

    def setLevel(self, level):
        self.level = level


def with_sound(open_tab, evening, *arguments, **options):
    tab = open_tab(evening, *arguments, modules={"sound": FakeSynth(evening)}, **options)
    tab.synth = tab.glue._modules["sound"]
    return tab


def wait(evening, seconds):
    """With pages that tick as often as in a browser."""
    for _ in range(round(4 * seconds)):
        evening.wait(0.25)


def heard(tab):
    """The cues since this was last asked."""
    names, tab.synth.cues = [name for name, _ in tab.synth.cues], []
    return names


def playing(*tabs):
    """Those whose music is on, once the room has settled."""
    wait(tabs[0].evening, 1)
    return [tab for tab in tabs if tab.synth.aheadMs()]
