"""The host's own prompts (B15): gathered as they come, read by the authority, checked over, and then used."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from game.page.features import Feature
from game.page.lists import dialogs
from game.page.lists.shelf import Shelf
from game.page.widgets.controls import plural
from game.protocol.limits import LIST_BYTES
from game.protocol.text import tidy

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.page.app import App
    from game.page.model import Model
    from game.page.tree import Node
    from game.protocol.messages import Answer

_IN_USE = "list_in_use"
_TOO_LARGE = f"is larger than {LIST_BYTES // 2**20} MB. Use a shorter list."


class Lists(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.shelf = Shelf(app.platform)
        self.stage = "gather"  # then "review"; or "delete", to ask before a kept list goes
        self.raw = ""  # as typed or pasted
        self.lines = ""  # one prompt to a line
        self.name = ""
        self.kept_as = ""  # the kept list that is open
        self.kept: list[tuple[str, int]] = []  # names and sizes
        self.notes: list[str] = []
        self.problem = ""
        self.is_busy = False

    def dialog(self, model: Model) -> Node:
        return dialogs.STAGES[self.stage](self) if model.is_host else None

    def on_open(self, _: str) -> None:
        """Work that was left unfinished comes first, then the list that this room is using."""
        self.app.dialog, self.problem, self.is_busy = "lists", "", False
        visit, in_use = self.app.visit, self.app.platform.load_for_tab(_IN_USE)
        if self.stage == "review" or self.raw:
            self._go("review" if self.stage == "review" else "gather")
        elif visit and in_use and in_use["room"] == visit.code:
            self._review(in_use["lines"], in_use["name"], [])
        else:
            self._go("gather")

    def on_gather(self, _: str) -> None:
        self._go("gather")

    def on_type(self, text: str) -> None:
        self.raw, self.problem = text, ""

    def on_edit(self, text: str) -> None:
        self.lines, self.problem = text, ""

    def on_name(self, name: str) -> None:
        self.name, self.problem = name, ""

    def on_check(self, _: str) -> None:
        self._read(self.raw, "")

    def on_file(self, _: str) -> None:
        self.app.platform.load_module("lists", self._open_file)

    def on_take(self, name: str) -> None:
        self._review(self.shelf.lists().get(name, ""), name, [])

    def on_ask_delete(self, name: str) -> None:
        self.stage, self.kept_as = "delete", name

    def on_delete(self, _: str) -> None:
        self.shelf.put(self.kept_as, None)
        self._go("gather")

    def on_use(self, _: str) -> None:
        name = self.app.platform.normalise(tidy(self.name))
        if not self.lines.strip():
            self.problem = "The list is empty. Write one prompt on each line."
        elif name:
            self.problem = self.shelf.problem(name, self.lines, self.kept_as)
        if self.lines.strip() and not (name and self.problem):
            self._ask("use_list", self.lines, self.lines, lambda prompts: self._used(prompts, name))

    def take_file(self, name: str, size: int, text: str | None) -> None:
        if size > LIST_BYTES:
            self.problem = f"“{name}” {_TOO_LARGE}"
        elif text is None:
            self.problem = (
                f"“{name}” could not be read as text. Save it as a .txt or .csv file, or paste its words."
            )
        else:
            self._read(text, name)
        self.app.refresh()

    def _open_file(self, has_loaded: bool) -> None:
        if has_loaded:
            from game.page.browser.lists import read_chosen_file

            read_chosen_file(dialogs.FILE_INPUT, LIST_BYTES, self.take_file)
        else:
            self.problem = "Opening files needs a connection the first time. Paste the prompts instead."
            self.app.refresh()

    def _go(self, stage: str) -> None:
        self.stage, self.problem = stage, ""
        self.kept = sorted((name, lines.count("\n") + 1) for name, lines in self.shelf.lists().items())

    def _review(self, lines: str, name: str, notes: list[str]) -> None:
        self.lines, self.name, self.kept_as, self.notes = lines, name, name, notes
        self._go("review")

    def _read(self, text: str, file_name: str) -> None:
        def show(value: object) -> None:
            reading = cast("dict[str, list[str]]", value)
            self._review("\n".join(reading["prompts"]), "", reading["notes"])

        self._ask("read_list", [text, file_name], text, show)

    def _used(self, value: object, name: str) -> None:
        prompts = cast("list[str]", value)
        lines = "\n".join(prompts)
        if name:
            self.shelf.put(name, lines)
        if self.app.visit:
            self.app.platform.save_for_tab(
                _IN_USE, {"room": self.app.visit.code, "name": name, "lines": lines}
            )
        self.stage, self.raw, self.app.dialog = "gather", "", ""
        self.app.say(f"Using your list of {plural(len(prompts), 'prompt')}.")

    def _ask(self, action: str, value: object, text: str, on_value: Callable[[object], None]) -> None:
        """The authority judges a list. Only what would not even reach it is refused here."""

        def answered(answer: Answer) -> None:
            self.is_busy = False
            if answer["refusal"]:
                self.problem = str(answer["value"])
            else:
                on_value(answer["value"])

        if len(text) > LIST_BYTES:
            self.problem = "This list " + _TOO_LARGE
        elif self.app.visit and not self.is_busy:
            self.is_busy, self.problem = True, ""
            self.app.visit.client.request(action, value, "", answered)
