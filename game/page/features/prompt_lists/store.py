"""The prompt lists that a host keeps on their device, by name."""

from typing import Protocol

from game.page.session.refusals import reason_words
from game.page.ui.words import _
from game.protocol.refusals import reason

NAME_CHARACTERS = 40
# Drafts share the browser's small store, and must always find room in it.
STORE_CHARACTERS = 1_000_000


class ListStorage(Protocol):
    def load_kept(self) -> dict[str, str]: ...
    def save_kept(self, lists: dict[str, str]) -> None: ...


class ListStore:
    """Read afresh each time, since another tab may have changed it."""

    def __init__(self, storage: ListStorage) -> None:
        self._storage = storage

    def lists(self) -> dict[str, str]:
        """Each list has a prompt on each line."""
        return self._storage.load_kept()

    def problem(self, name: str, text: str) -> str:
        """Why the list cannot be kept under this name, or ""."""
        others = self.lists()
        if len(name) > NAME_CHARACTERS:
            return reason_words(reason("name_long", most=NAME_CHARACTERS))
        others[name] = text
        if sum(len(kept) for kept in others.values()) > STORE_CHARACTERS:
            return _("There is no room to keep this list. Delete another, or use this one without a name.")
        return ""

    def put(self, name: str, text: str | None) -> None:
        """None deletes."""
        lists = self.lists()
        if text is None:
            lists.pop(name, None)
        else:
            lists[name] = text
        self._storage.save_kept(lists)
