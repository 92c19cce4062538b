"""The sketchpad, as the rest of the page uses it: a turn's life, its events and its screen."""

from collections.abc import Callable

from game.page.pictures.easel import read_picture
from game.page.pictures.ink import Ink
from game.page.sketchpad import controls, panels
from game.page.sketchpad.area import Area
from game.page.sketchpad.contact import Contact
from game.page.sketchpad.format import PAGE, Format
from game.page.sketchpad.keys import paper_key, shortcut
from game.page.sketchpad.layouts import key_names
from game.page.sketchpad.narrator import SIMPLE_MARKS, Narrator
from game.page.sketchpad.paper import Paper
from game.page.sketchpad.ruled_paper import RuledPaper, has_rules
from game.page.sketchpad.toolbox import Panel, Toolbox
from game.page.ui.tree import Node, h
from game.page.ui.words import _, language
from game.protocol.picture import GRID, RECTANGLE, STAMP, box_mark
from game.protocol.views import Task


class Sketchpad:
    def __init__(
        self, ink: Ink, area: Area, refresh: Callable[[], None], changed: Callable[[], None]
    ) -> None:
        self._ink, self._area, self._refresh, self._turn_changed = ink, area, refresh, changed
        self.toolbox = Toolbox(area)
        self._reset(False, [], "")
        area.listen(self._pointed, self._pressed)

    def _reset(
        self,
        stamps_only: bool,
        under: list[str],
        ghost: str,
        picture_format: Format = PAGE,
        task: Task | None = None,
    ) -> None:
        self._is_open, self._changed = False, self._turn_changed
        beneath = under
        if picture_format.ground:
            beneath = [self._ink.pack(box_mark(RECTANGLE, picture_format.ground, 0, 0, 0, GRID, GRID))]
        self._area.reset(ghost, *beneath)
        self._paper: Paper
        if task and has_rules(task):
            self._paper = RuledPaper(self._area, stamps_only, bool(beneath), self._drew, task)
        else:
            self._paper = Paper(self._area, stamps_only, bool(beneath), self._drew, picture_format)
        self.toolbox.begin(self._paper)
        self._narrator = Narrator(self._ink, self._area, under, ghost, self._paper.is_unseen)
        self._summary: tuple[int, str] | None = None  # with its language
        self._hints_language = language()
        self._rendered: tuple[object, ...] = ()

    def open(
        self,
        saved: str | None,
        stamps_only: bool,
        under: list[str],
        ghost: str | None,
        task: Task | None = None,
    ) -> None:
        """Starts a turn, from what `saved()` gave or from a packed picture. `under` and `ghost` are only shown."""
        self._narrator.hush()
        self._reset(stamps_only, under, ghost or "", task=task)
        self._begin(saved)

    def open_for(self, picture_format: Format, saved: str | None, changed: Callable[[], None]) -> None:
        """Starts a picture that is no turn, and whose changes are told to `changed` alone."""
        self._narrator.hush()
        self._reset(False, [], "", picture_format)
        self._changed = changed
        self._begin(saved)

    def _begin(self, saved: str | None) -> None:
        paper = self._paper
        if saved and not paper.draft.restore(saved, self._ink.are_sound):
            marks = read_picture(self._ink, saved)
            if marks is None:
                paper.say(_("Your draft could not be read, so this is a fresh page."))
            paper.draft.begin_with(marks or [])
        if paper.stamps_only:
            paper.board.choose_near(-1)
            paper.hint = paper.hint or ("" if paper.draft.marks else _("Add stamps to make your picture."))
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
        while len(packed) > self._paper.draft.format.packed_bytes:
            del marks[-1 - len(marks) // 100 :]
            packed = self._ink.pack("\n".join(marks))
        return packed

    def hear(self, accounts: list[tuple[str, str]]) -> None:
        """Each packed picture that the turn was given, with its artist's account or ""."""
        self._narrator.accounts, self._summary = accounts, None

    def lift(self) -> None:
        """The paper is about to leave the screen, and will not be told when a finger does."""
        self.toolbox.pointers.lift_all()
        self.toolbox.panel = ""

    def needs_account(self) -> bool:
        """Stamps read in full by themselves."""
        return any(mark[0] != STAMP for mark in self._paper.draft.marks)

    def tree(self, heading: Node, done: Node, guides: Node = None) -> Node:
        box, paper = self.toolbox, self._paper
        if self._hints_language != language():
            self._hints_language, paper.hint = language(), ""
        self._rendered = self._looks()
        if self._summary is None or self._summary[0] != language():
            self._summary = language(), self._narrator.summary(paper.draft.marks)
        return h(
            "div",
            {"class": "pad", "data-tool": paper.kit.tool, "data-panel": box.panel},
            h("div", {"class": "pad-heading", "id": "pad-heading"}, heading),
            controls.stage(box, self._summary[1], guides),
            # Done is the next stop after the paper. The grid keeps it away from the tools on the screen.
            h("div", "pad-done", done),
            controls.dock(box),
            panels.stamps(box) if box.panel == "stamps" else None,
            panels.keys(box) if box.panel == "keys" else None,
        )

    def show_panel(self, panel: Panel) -> None:
        self.toolbox.show_panel(panel)

    def _drew(self) -> None:
        self._summary = None
        if self._is_open:
            self._changed()

    def _looks(self) -> tuple[object, ...]:
        """All that a pointer can change in the tree. Most strokes change none of it, and cost no render."""
        paper = self._paper
        draft = paper.draft
        few_marks = draft.marks[:] if len(draft.marks) <= SIMPLE_MARKS else None
        history = bool(draft.undos), bool(draft.redos)
        on_paper = paper.hint, self.toolbox.pointers.offers_finger, paper.lens.zoom > 1, paper.ink_left()
        return self.toolbox.panel, paper.kit.colour, on_paper, history, few_marks, paper.tally()

    def _pointed(self, event: str) -> None:
        if not self._is_open:
            return
        if event == "focus":
            self.toolbox.panel = ""
        elif event == "resize":
            self._paper.resized()
        else:
            contact, may_draw = Contact(event), not self.toolbox.panel
            if contact.phase == "down":
                # A tap that puts a panel away leaves no dot.
                self.toolbox.panel, self._paper.shows_cursor = "", False
            history = len(self._paper.draft.undos)
            self.toolbox.pointers.handle(contact, may_draw)
            if contact.phase == "move" and history == len(self._paper.draft.undos):
                return
        if self._looks() != self._rendered:
            self._refresh()

    def _pressed(self, key: str, code: str, held: str, is_on_paper: bool) -> bool:
        return self._is_open and any(self._obey(name, is_on_paper) for name in key_names(key, code, held))

    def _obey(self, key: str, is_on_paper: bool) -> bool:
        if key == "Escape":
            self._paper.abandon()
            self.show_panel("")
        elif self.toolbox.is_covered():
            return False
        elif key == "d":
            self._narrator.tell(self._paper.draft.marks)
        elif not (
            shortcut(self.toolbox, key) or paper_key(self._paper, key, is_on_paper, self._area.announce)
        ):
            return False
        self._refresh()
        return True
