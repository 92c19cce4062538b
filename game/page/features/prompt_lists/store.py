"""The prompt lists that a host keeps on their device, by name."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.page.browser.lists import ListBrowser

NAME_CHARACTERS = 40
# Drafts share the browser's small store, and must always find room in it.
SHELF_CHARACTERS = 1_000_000


class ListStore:
    """Read afresh each time, since another tab may have changed it."""

    def __init__(self, browser: ListBrowser) -> None:
        self._browser = browser

    def lists(self) -> dict[str, str]:
        """Each list has a prompt on each line."""
        return self._browser.load_kept()

    def problem(self, name: str, text: str) -> str:
        """Why the list cannot be kept under this name, or ""."""
        others = self.lists()
        if len(name) > NAME_CHARACTERS:
            return f"That name is too long. Use {NAME_CHARACTERS} characters or fewer."
        others[name] = text
        if sum(len(kept) for kept in others.values()) > SHELF_CHARACTERS:
            return "There is no room to keep this list. Delete another, or use this one without a name."
        return ""

    def put(self, name: str, text: str | None) -> None:
        """None deletes."""
        lists = self.lists()
        if text is None:
            lists.pop(name, None)
        else:
            lists[name] = text
        self._browser.save_kept(lists)
