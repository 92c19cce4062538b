"""The sketchpad, as the rest of the page uses it: a turn's life, its events and its screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.pictures.easel import checked_marks, read_picture
from game.page.sketchpad import controls, panels
from game.page.sketchpad.contact import Contact
from game.page.sketchpad.keys import SHORTCUTS, paper_key
from game.page.sketchpad.layouts import key_names
from game.page.sketchpad.narrator import SIMPLE_MARKS, Narrator
from game.page.sketchpad.paper import Paper
from game.page.sketchpad.pointers import Pointers, Stylus
from game.page.sketchpad.stamp_search import search
from game.page.ui.tree import h
from game.protocol.limits import PICTURE_PACKED_BYTES
from game.protocol.stamps import CATEGORIES

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.page.browser.ink import Ink
    from game.page.ui.tree import Node

_ZOOMS = {"in": 2, "out": 0.5, "whole": 0}


class Sketchpad:
    def __init__(self, ink: Ink, refresh: Callable[[], None], changed: Callable[[], None]) -> None:
        self._ink = ink
        self._refresh = refresh
        self._changed = changed
        self._stylus = Stylus()
        self._reset(False, [], "")
        ink.listen(self._on_pointer, self._on_key)

    def _reset(self, stamps_only: bool, under: list[str], ghost: str) -> None:
        self._is_open = False
        self._ink.reset(under, ghost)
        self._paper = Paper(self._ink, stamps_only, bool(under), self._on_change)
        self._pointers = Pointers(self._paper, self._stylus)
        self._narrator = Narrator(self._ink, under, ghost)
        self._summary = ""
        self._panel, self._category, self._query = "", CATEGORIES[0], ""
        self._rendered: tuple[object, ...] = ()

    def open(self, saved: str | None, stamps_only: bool, under: list[str], ghost: str | None) -> None:
        """Starts a turn, from what `saved()` gave or from a packed picture. `under` and `ghost` are only shown."""
        self._narrator.hush()
        self._reset(stamps_only, under, ghost or "")
        paper = self._paper
        if saved and not paper.draft.restore(saved, lambda text: checked_marks(self._ink, text)):
            marks = read_picture(self._ink, saved)
            if marks is None:
                paper.say("Your draft could not be read, so this is a fresh page.")
            paper.draft.begin_with(marks or [])
        if stamps_only:
            paper.board.choose_near(-1)
            paper.hint = paper.hint or ("" if paper.draft.marks else "Add stamps to make your picture.")
        paper.show()
        self._is_open = True

    def close(self) -> None:
        self._narrator.hush()
        self._reset(False, [], "")

    def saved(self) -> str:
        return self._paper.draft.saved()

    def packed(self) -> str | None:
        """The picture as it stands, even in mid-stroke, or None if it changes nothing that can be seen."""
        marks = self._paper.marks_now()
        if not marks:
            return None
        packed = self._ink.pack("\n".join(marks))
        # The draft's ink is set so that drawing never gets here. Thousands of marks in random colours could.
        while len(packed) > PICTURE_PACKED_BYTES:
            del marks[-1 - len(marks) // 100 :]
            packed = self._ink.pack("\n".join(marks))
        return packed

    def is_blank(self) -> bool:
        return not self._paper.marks_now()

    def tree(self, heading: Node, done: Node) -> Node:
        paper = self._paper
        self._rendered = self._looks()
        self._summary = self._summary or self._narrator.summary(paper.draft.marks)
        return h(
            "div",
            {"class": "pad", "data-tool": paper.kit.tool, "data-panel": self._panel},
            h("div", {"class": "pad-heading", "id": "pad-heading"}, heading),
            controls.stage(paper, self._summary, self._pointers.offers_finger),
            # Done is the next stop after the paper. The grid keeps it away from the tools on the screen.
            h("div", {"class": "pad-done"}, done),
            controls.dock(paper, self._panel),
            panels.stamps(self._category, self._query) if self._panel == "stamps" else None,
            panels.keys() if self._panel == "keys" else None,
        )

    def on_tool(self, tool: str) -> None:
        self._paper.take(tool)
        self._close_panel()

    def on_colour(self, colour: str) -> None:
        self._paper.dip(colour)
        self._close_panel()

    def on_any_colour(self, css_colour: str) -> None:
        self._paper.dip(css_colour[1:].lower())

    def on_size(self, size: str) -> None:
        self._paper.kit.size = int(size)
        self._paper.show()

    def on_undo(self, _: str) -> None:
        self._paper.step_history(backwards=True)

    def on_redo(self, _: str) -> None:
        self._paper.step_history(backwards=False)

    def on_clear(self, _: str) -> None:
        self._paper.clear()

    def on_zoom(self, way: str) -> None:
        self._paper.zoom_by(_ZOOMS[way])
        if way == "whole":
            self._ink.focus("ink-pad")

    def on_finger(self, _: str) -> None:
        self._pointers.take_finger()
        self._ink.focus("ink-pad")

    def on_read(self, _: str) -> None:
        self._narrator.tell(self._paper.draft.marks)

    def show_panel(self, panel: str) -> None:
        if panel in ("", self._panel):
            self._close_panel()
            return
        self._panel, self._query = panel, ""
        # Stamps that are already there can then be rearranged without adding another.
        if panel == "stamps" and self._paper.board.indexes():
            self._paper.take("stamp")
        self._ink.focus(".pad-" + panel)

    def on_category(self, category: str) -> None:
        self._category, self._query = category, ""

    def on_search(self, query: str) -> None:
        self._query = query

    def on_first_stamp(self, _: str) -> None:
        found = search(self._query).names
        if found:
            self.on_stamp(found[0])

    def on_stamp(self, name: str) -> None:
        self._paper.add_stamp(name)
        self._close_panel()

    def on_arrange(self, action: str) -> None:
        self._paper.arrange(action)

    def _on_change(self) -> None:
        self._summary = ""
        if self._is_open:
            self._changed()

    def _close_panel(self) -> None:
        if self._panel:
            self._panel = ""
            self._ink.focus("ink-pad")

    def _looks(self) -> tuple[object, ...]:
        """All that a pointer can change in the tree. Most strokes change none of it, and cost no render."""
        paper = self._paper
        draft = paper.draft
        few_marks = draft.marks[:] if len(draft.marks) <= SIMPLE_MARKS else None
        history = bool(draft.undos), bool(draft.redos)
        return (
            self._panel,
            paper.hint,
            self._pointers.offers_finger,
            paper.kit.colour,
            paper.lens.zoom > 1,
            paper.ink_left(),
            history,
            few_marks,
        )

    def _on_pointer(self, event: str) -> None:
        if not self._is_open:
            return
        if event == "focus":
            self._panel = ""
        elif event == "resize":
            self._paper.resized()
        else:
            contact, may_draw = Contact(event), not self._panel
            if contact.phase == "down":
                # A tap that puts a panel away leaves no dot.
                self._panel, self._paper.shows_cursor = "", False
            history = len(self._paper.draft.undos)
            self._pointers.handle(contact, may_draw)
            if contact.phase == "move" and history == len(self._paper.draft.undos):
                return
        if self._looks() != self._rendered:
            self._refresh()

    def _on_key(self, key: str, code: str, held: str, is_on_paper: bool) -> bool:
        return self._is_open and any(self._obey(name, is_on_paper) for name in key_names(key, code, held))

    def _obey(self, key: str, is_on_paper: bool) -> bool:
        if key == "Escape":
            self._paper.abandon()
            self._close_panel()
        elif self._panel in ("stamps", "keys"):
            return False
        elif key in SHORTCUTS:
            event, value = SHORTCUTS[key]
            getattr(self, "on_" + event)(value)
        elif not paper_key(self._paper, key, is_on_paper, self._ink.announce):
            return False
        self._refresh()
        return True
