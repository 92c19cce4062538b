"""A sketchpad on fake canvases, with a player's hands."""

from game.host.pictures import unpack
from game.page.sketchpad.pad import Sketchpad
from game.protocol.picture import Placed
from tests.page.sketchpad.fake_ink import FakeInk


class Hands:
    def __init__(self, saved=None, stamps_only=False, under=(), ghost=None):
        self.ink = FakeInk()
        self.changes = self.refreshes = 0
        self.pad = Sketchpad(self.ink, self._refresh, self._changed)
        self.pad.open(saved, stamps_only, list(under), ghost)

    def _refresh(self):
        self.refreshes += 1

    def _changed(self):
        self.changes += 1

    def point(self, phase, *spots, pointer=1, kind="touch"):
        numbers = " ".join(f"{spot.real} {spot.imag}" for spot in spots)
        self.ink.on_pointer(f"{phase} {pointer} {kind} {numbers}")

    def draw(self, *spots, **who):
        self.point("down", spots[0], **who)
        self.point("move", *spots, **who)
        self.point("up", spots[-1], **who)

    def keys(self, *keys):
        return [self.ink.on_key(key, True) for key in keys]

    @property
    def marks(self):
        packed = self.pad.packed()
        return unpack(packed).split("\n") if packed else []

    @property
    def stamps(self):
        return [Placed(mark) for mark in self.marks if mark[0] == "s"]
