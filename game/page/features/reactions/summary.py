"""What a screen reader hears of the others' reactions: a few words, seldom, and only in a lull between pages."""

from game.page.net.client import Client
from game.page.ui.words import N_, _
from game.protocol.reactions import ReactionKind

# A page that has been out this long has been read. Pages on the clock turn sooner, so they are summed up together.
_LULL_MS = 4_000
_GAP_MS = 12_000
_WORDS: dict[ReactionKind, str] = {
    "laugh": N_("Laughter in the room."),
    "love": N_("Love from the room."),
    "shock": N_("Gasps in the room."),
    "puzzled": N_("Puzzled looks in the room."),
    "applause": N_("Applause in the room."),
}


class Summary:
    def __init__(self) -> None:
        self._counts: dict[ReactionKind, int] = {}
        self._place: tuple[str, int | None] = "", None
        self._quiet_until_ms = 0

    def note(self, kinds: list[ReactionKind]) -> None:
        for kind in kinds:
            self._counts[kind] = self._counts.get(kind, 0) + 1

    def due(self, client: Client | None, now_ms: int) -> str:
        """The commonest reaction since it last spoke, if now is the time. `client` is None while none are shown."""
        game = client.view["game"] if client else None
        place = (client.turn(), game["page"]) if client and game else ("", None)
        if place != self._place:
            if place[0] != self._place[0]:
                self._counts = {}  # they were for another album
            self._place, self._quiet_until_ms = place, max(self._quiet_until_ms, now_ms + _LULL_MS)
        if not self._counts or now_ms < self._quiet_until_ms:
            return ""
        kind = max(sorted(self._counts), key=lambda kind: self._counts[kind])
        self._counts, self._quiet_until_ms = {}, now_ms + _GAP_MS
        return _(_WORDS[kind])
