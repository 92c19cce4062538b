"""One seat's avatar on the sketchpad, which is lent to it only while no game is on."""

from game.page.features.avatars import memory
from game.page.screens.widgets.people import coil_colour
from game.page.session.device import Storage
from game.page.sketchpad.format import Format
from game.page.sketchpad.pad import Sketchpad
from game.protocol.avatars import AVATAR_MARKS_BYTES, AVATAR_PACKED_BYTES, AVATAR_STAMPS
from game.protocol.views import PlayerView

# Bold enough to be seen at the size of a letter.
_NIBS = (14, 28, 52, 96)
_STAMP_SIZE = 640


class Editor:
    def __init__(
        self, pad: Sketchpad, storage: Storage, player: PlayerView, person: str, picture: str
    ) -> None:
        """It takes up a draft that was left, or else the player's `picture`."""
        self.pad, self.seat = pad, player["id"]
        self._storage, self._person = storage, person
        self._is_unkept = False
        small = Format(
            AVATAR_PACKED_BYTES,
            AVATAR_MARKS_BYTES,
            AVATAR_STAMPS,
            _NIBS,
            _STAMP_SIZE,
            coil_colour(player)[1:],
        )
        draft = memory.recall(storage, "avatar_drafts", person)
        pad.open_for(small, draft or picture or None, self._changed)
        self.is_touched = bool(draft)

    def keep(self) -> None:
        if self._is_unkept:
            self._is_unkept = False
            memory.remember(self._storage, "avatar_drafts", self._person, self.pad.saved())

    def close(self, keeps_draft: bool) -> None:
        if keeps_draft:
            self.keep()
        else:
            memory.remember(self._storage, "avatar_drafts", self._person, "")
        self.pad.close()

    def _changed(self) -> None:
        self._is_unkept = self.is_touched = True
