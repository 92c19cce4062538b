"""A sketchpad on fake canvases, with a player's hands."""

from game.host.pictures import unpack
from game.page.sketchpad.pad import Sketchpad
from game.protocol.picture import Placed
from tests.page.sketchpad.fake_ink import FakeInk

SHORTCUTS = [*"pefmlbosc?1234zxd", "Shift+b", "Shift+o", "Ctrl+z", "Ctrl+Shift+z", "Ctrl+y"]


class Hands:
    def __init__(self, saved=None, stamps_only=False, under=(), ghost=None):
        self.ink = FakeInk()
        self.changes = self.refreshes = self.ms = 0
        self.pad = Sketchpad(self.ink, self.ink.area, self._refresh, self._changed)
        self.box = self.pad.toolbox
        self.pad.open(saved, stamps_only, list(under), ghost)

    def _refresh(self):
        self.refreshes += 1

    def _changed(self):
        self.changes += 1

    def point(self, phase, *spots, pointer=1, kind="touch", buttons=None, pressure=None, width=30):
        """Unless told otherwise, with the buttons and pressure that the Pointer Events standard gives a tip."""
        buttons = int(phase in ("down", "move")) if buttons is None else buttons
        pressure = 0.5 * bool(buttons) if pressure is None else pressure
        numbers = " ".join(f"{spot.real} {spot.imag}" for spot in spots)
        self.ms += 10
        self.ink.on_pointer(f"{phase} {pointer} {kind} {self.ms} {buttons} {pressure} {width} {numbers}")

    def wait(self, ms):
        self.ms += ms

    def draw(self, *spots, **who):
        self.point("down", spots[0], **who)
        self.point("move", *spots, **who)
        self.point("up", spots[-1], **who)

    def keys(self, *keys):
        """By such names as "Ctrl+z"."""
        return [self._key(key) for key in keys]

    def _key(self, name):
        held = "Control " * ("Ctrl+" in name) + "Shift" * ("Shift+" in name)
        return self.ink.on_key(name.replace("Ctrl+", "").replace("Shift+", ""), "", held, True)

    @property
    def screen(self):
        return str(self.pad.tree(None, None))

    @property
    def marks(self):
        packed = self.pad.packed()
        return unpack(packed).split("\n") if packed else []

    @property
    def stamps(self):
        return [Placed(mark) for mark in self.marks if mark[0] == "s"]
