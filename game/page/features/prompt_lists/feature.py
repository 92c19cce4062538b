"""The host's own prompts (B15): gathered as they come, read by the authority, checked over, and then used."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from game.page.features.feature import Feature
from game.page.features.prompt_lists import dialogs
from game.page.features.prompt_lists.store import ListStore
from game.page.ui.controls import plural
from game.protocol.limits import LIST_BYTES
from game.protocol.long_json import to_long_json
from game.protocol.text import tidy

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.page.app import App
    from game.page.browser.lists import ListBrowser
    from game.page.screens.model import Model
    from game.page.ui.tree import Node
    from game.protocol.messages import Answer

_TOO_LARGE = f"is larger than {LIST_BYTES // 2**20} MB. Use a shorter list."
_NOT_TEXT = "could not be read as text. Save it as a UTF-8 .txt or .csv file, or paste its words."


class Lists(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.stage = "gather"  # one of dialogs.STAGES
        self.raw = ""  # as typed or pasted
        self.ways: list[tuple[str, str]] = []  # of reading the source, each with its label
        self.way = ""
        self.lines = ""  # one prompt to a line
        self.count = 0
        self.edition = 0  # of the lines, as they were before any editing
        self.is_edited = False
        self.name = ""
        self.kept: list[tuple[str, int]] = []  # names and sizes
        self.asked_about = ""
        self.notes: list[str] = []
        self.problem = ""
        self.is_busy = False
        self._source = "", ""  # the text that was read, and its file's name
        self._kept_as = ""  # the kept list that is open
        self._asked = 0
        self._open_browser: ListBrowser | None = None

    def dialog(self, model: Model) -> Node:
        return dialogs.STAGES[self.stage](self) if model.is_host else None

    def tick(self) -> None:
        if self.app.dialog != "lists":
            self._open_browser = None  # it holds a lot of memory

    def size_in_use(self) -> int:
        return self.app.session.client.view["room"]["list_size"] if self.app.session else 0

    def on_open(self, _: str) -> None:
        """Work that was left unfinished comes first, then the list that this room is using."""
        self.app.dialog = "lists"
        self._go("review" if self.stage in ("review", "replace") else "gather")
        if self.stage == "gather" and not self.raw and self.size_in_use():
            self.on_in_use("")

    def on_in_use(self, _: str) -> None:
        self._go("fetch")
        self._ask("show_list", None, self._show_in_use)

    def on_gather(self, _: str) -> None:
        self._go("gather")

    def on_review(self, _: str) -> None:
        self._go("review")

    def on_fill(self, _: str) -> None:
        self._browser().fill(dialogs.TEXT_BOX, self.raw if self.stage == "gather" else self.lines)

    def on_type(self, text: str) -> None:
        self.raw, self.problem = text, ""

    def on_edit(self, text: str) -> None:
        self._set_lines(text)
        self.is_edited, self.problem = True, ""

    def on_name(self, name: str) -> None:
        self.name, self.problem = name, ""

    def on_check(self, _: str) -> None:
        self._read(self.raw, "")

    def on_file(self, _: str) -> None:
        self._browser().read_file(dialogs.FILE_INPUT, LIST_BYTES, self._take_file)

    def on_way(self, way: str) -> None:
        self.way = way
        self._ask("read_list", [self._source[0], self._source[1], way], self._show_reading)

    def on_take(self, name: str) -> None:
        self._review(self._store().lists().get(name, ""), name)

    def on_ask_delete(self, name: str) -> None:
        self.asked_about = name
        self._go("delete")

    def on_delete(self, _: str) -> None:
        self._store().put(self.asked_about, None)
        self._go("gather")

    def on_use(self, _: str) -> None:
        if self.is_busy:
            return
        name = self.app.platform.normalise(tidy(self.name))
        if not self.count:
            self.problem = self.problem or "The list is empty. Write one prompt on each line."
            return
        self.problem = _unsendable(self.lines, "") or (name and self._store().problem(name, self.lines))
        if self.problem:
            return
        if name != self._kept_as and self._store().lists().get(name, self.lines) != self.lines:
            self.stage, self.asked_about = "replace", name
        else:
            self._ask("use_list", self.lines, lambda prompts: self._used(prompts, name))

    def on_replace(self, _: str) -> None:
        self.stage, self._kept_as = "review", self.asked_about
        self.on_use("")

    def _browser(self) -> ListBrowser:
        if self._open_browser is None:
            from game.page.browser.lists import ListBrowser

            self._open_browser = ListBrowser()
        return self._open_browser

    def _store(self) -> ListStore:
        return ListStore(self._browser())

    def _go(self, stage: str) -> None:
        self.stage, self.problem, self.is_busy = stage, "", False
        self._asked += 1
        if stage == "gather":
            self.kept = sorted((name, lines.count("\n") + 1) for name, lines in self._store().lists().items())

    def _set_lines(self, lines: str) -> None:
        self.lines, self.count = lines, len([line for line in lines.split("\n") if line.strip()])

    def _review(self, lines: str, name: str = "") -> None:
        self._set_lines(lines)
        self.name, self._kept_as, self.notes, self.ways, self.is_edited = name, name, [], [], False
        self.edition += 1
        self._go("review")

    def _show_in_use(self, prompts: Any) -> None:
        lines = "\n".join(prompts)
        self._review(
            lines, min([name for name, kept in self._store().lists().items() if kept == lines] or [""])
        )

    def _take_file(self, name: str, size: int, text: str | None) -> None:
        if text is None:
            self.problem = f"“{name}” {_TOO_LARGE if size > LIST_BYTES else _NOT_TEXT}"
        else:
            self._read(text, name)
        self.app.refresh()

    def _read(self, text: str, file_name: str) -> None:
        self._go("gather")
        self.problem = _unsendable(text, file_name)
        if not self.problem:
            self._source, self.name = (text, file_name), ""
            self.on_way("")

    def _show_reading(self, reading: Any) -> None:
        name = self.name
        self._review("\n".join(reading["prompts"]))
        self.name, self.ways, self.way = name, reading["ways"], reading["way"]
        self.notes, self.problem = reading["notes"], reading["problem"]

    def _used(self, value: object, name: str) -> None:
        prompts = cast("list[str]", value)
        if name:
            self._store().put(name, "\n".join(prompts))
        self.stage, self.raw, self._source, self.app.dialog = "gather", "", ("", ""), ""
        self.app.say(f"Using your list of {plural(len(prompts), 'prompt')}.")

    def _ask(self, action: str, value: object, on_value: Callable[[object], None]) -> None:
        """A reading that the host has moved on from is dropped, but a list that was used must still be kept."""
        self._asked += 1
        asked = self._asked

        def answered(answer: Answer) -> None:
            if asked == self._asked or action == "use_list":
                self.is_busy = False
                if answer["refusal"]:
                    self.problem = str(answer["value"])
                else:
                    on_value(answer["value"])

        if self.app.session:
            self.is_busy, self.problem = True, ""
            self.app.session.client.request(action, value, "", answered)


def _unsendable(text: str, file_name: str) -> str:
    """The authority judges a list. Only what might not even reach it is refused here."""
    subject = f"“{file_name}” " if file_name else "This list "
    if len(text) > LIST_BYTES:
        return subject + _TOO_LARGE
    # No character of real text takes more than three bytes in JSON, and control characters take six.
    if "\0" in text or len(to_long_json(text).encode()) > 3 * LIST_BYTES + 2:
        return subject + _NOT_TEXT
    return ""
