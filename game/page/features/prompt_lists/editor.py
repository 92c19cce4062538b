"""A list on its way from a file or a text box to the room."""

from collections.abc import Callable
from typing import Any, Literal, Protocol, TypeAlias

from game.page.features.prompt_lists import words
from game.page.features.prompt_lists.store import ListStorage, ListStore
from game.page.session.refusals import reason_words, refusal_words
from game.page.session.tab import Tab
from game.page.ui.words import _
from game.protocol.limits import LIST_BYTES
from game.protocol.long_json import to_long_json
from game.protocol.messages import ActionName, Answer
from game.protocol.prompt_lists import Reading, Way
from game.protocol.text import tidy

Stage: TypeAlias = Literal["gather", "fetch", "review", "delete", "replace"]

FILE_INPUT = "list-file"


class Browser(ListStorage, Protocol):
    def read_file(
        self, input_id: str, most_bytes: int, on_read: Callable[[str, int, str | None], None]
    ) -> None:
        """`on_read` gets its name, its size, and its text unless it was too large or could not be read."""

    def fill_boxes(self, text: Callable[[], str]) -> None:
        """Each new `list-box` asks for its text."""

    def make_room(self, is_needed: bool) -> None:
        """In memory, for the longest text that a file or a box can hand over."""


class Editor:
    def __init__(
        self,
        tab: Tab,
        browser: Browser,
        normalise: Callable[[str], str],
        refresh: Callable[[], None],
        on_used: Callable[[int], None],
    ) -> None:
        self.stage: Stage = "gather"
        self.ways: list[Way] = []  # of reading the source
        self.way = ""
        self.count = 0
        self.edition = 0  # of the lines, as they were before any editing
        self.is_edited = False
        self.name = ""
        self.kept: list[tuple[str, int]] = []  # names and sizes
        self.asked_about = ""
        self.notes: list[str] = []
        self.problem = ""
        self.is_busy = False
        self._tab, self._browser, self._store = tab, browser, ListStore(browser)
        self._normalise, self._refresh, self._on_used = normalise, refresh, on_used
        self._raw = ""  # as typed or pasted
        self._lines = ""  # one prompt to a line
        self._source = "", ""  # the text that was read, and its file's name
        self._kept_as = ""  # the kept list that is open
        self._asked = 0
        browser.fill_boxes(lambda: self._raw if self.stage == "gather" else self._lines)

    def size_in_use(self) -> int:
        return self._tab.session.client.view["room"]["list_size"] if self._tab.session else 0

    def resume(self) -> None:
        """Work that was left unfinished comes first, then the list that this room is using."""
        self.go("review" if self.stage in ("review", "replace") else "gather")
        if self.stage == "gather" and not self._raw and self.size_in_use():
            self.fetch_in_use()

    def go(self, stage: Stage) -> None:
        self.stage, self.problem, self.is_busy = stage, "", False
        self._asked += 1
        if stage == "gather":
            self.kept = sorted((name, lines.count("\n") + 1) for name, lines in self._store.lists().items())

    def fetch_in_use(self) -> None:
        self.go("fetch")
        self._ask("show_list", None, self._show_in_use)

    def type_raw(self, text: str) -> None:
        self._raw, self.problem = text, ""

    def edit(self, text: str) -> None:
        self._set_lines(text)
        self.is_edited, self.problem = True, ""

    def type_name(self, name: str) -> None:
        self.name, self.problem = name, ""

    def check(self) -> None:
        self._read(self._raw, "")

    def read_file(self) -> None:
        self._browser.read_file(FILE_INPUT, LIST_BYTES, self._take_file)

    def pick_way(self, way: str) -> None:
        self.way = way
        self._ask("read_list", [self._source[0], self._source[1], way], self._show_reading)

    def take(self, name: str) -> None:
        self._review(self._store.lists().get(name, ""), name)

    def ask_to_delete(self, name: str) -> None:
        self.asked_about = name
        self.go("delete")

    def delete(self) -> None:
        self._store.put(self.asked_about, None)
        self.go("gather")

    def use(self) -> None:
        if self.is_busy:
            return
        name, lines = self._normalise(tidy(self.name)), self._lines
        if not self.count:
            self.problem = self.problem or _("The list is empty. Write one prompt on each line.")
            return
        self.problem = _unsendable(lines, "") or (name and self._store.problem(name, lines))
        if self.problem:
            return
        if name != self._kept_as and self._store.lists().get(name, lines) != lines:
            self.stage, self.asked_about = "replace", name
        else:
            self._ask("use_list", lines, lambda prompts: self._used(prompts, name))

    def replace(self) -> None:
        self.stage, self._kept_as = "review", self.asked_about
        self.use()

    def _set_lines(self, lines: str) -> None:
        self._lines, self.count = lines, len([line for line in lines.split("\n") if line.strip()])

    def _review(self, lines: str, name: str = "") -> None:
        self._set_lines(lines)
        self.name, self._kept_as, self.notes, self.ways, self.is_edited = name, name, [], [], False
        self.edition += 1
        self.go("review")

    def _show_in_use(self, prompts: list[str]) -> None:
        lines = "\n".join(prompts)
        names = [name for name, kept in self._store.lists().items() if kept == lines]
        self._review(lines, min(names or [""]))

    def _take_file(self, name: str, size: int, text: str | None) -> None:
        if text is None:
            self.problem = words.unsent(name, size > LIST_BYTES)
        else:
            self._read(text, name)
        self._refresh()

    def _read(self, text: str, file_name: str) -> None:
        self.go("gather")
        self.problem = _unsendable(text, file_name)
        if not self.problem:
            self._source, self.name = (text, file_name), ""
            self.pick_way("")

    def _show_reading(self, reading: Reading) -> None:
        name = self.name
        self._review("\n".join(reading["prompts"]))
        self.name, self.ways, self.way = name, reading["ways"], reading["way"]
        self.notes, self.problem = words.notes(reading), reason_words(reading["problem"], words.REFUSALS)

    def _used(self, prompts: list[str], name: str) -> None:
        if name:
            self._store.put(name, "\n".join(prompts))
        self.stage, self._raw, self._source = "gather", "", ("", "")
        self._on_used(len(prompts))

    def _ask(self, action: ActionName, value: object, on_value: Callable[[Any], None]) -> None:
        """A reading that the host has moved on from is dropped, but a list that was used must still be kept."""
        self._asked += 1
        asked = self._asked

        def answered(answer: Answer) -> None:
            if asked == self._asked or action == "use_list":
                self.is_busy = False
                if answer["refusal"]:
                    self.problem = refusal_words(answer, words.REFUSALS)
                else:
                    on_value(answer["value"])

        if self._tab.session:
            self.is_busy, self.problem = True, ""
            self._tab.session.client.request(action, value, "", answered)


def _unsendable(text: str, file_name: str) -> str:
    """The authority judges a list. Only what might not even reach it is refused here."""
    is_too_large = len(text) > LIST_BYTES
    # No character of real text takes more than three bytes in JSON, and control characters take six.
    if is_too_large or "\0" in text or len(to_long_json(text).encode()) > 3 * LIST_BYTES + 2:
        return words.unsent(file_name, is_too_large)
    return ""
