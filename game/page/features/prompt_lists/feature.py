from collections.abc import Callable

from game.page.features.feature import Feature
from game.page.features.prompt_lists.dialog import ListDialog
from game.page.features.prompt_lists.editor import Browser, Editor
from game.page.screens.model import Model
from game.page.session.tab import Tab
from game.page.ui.dialogs import Dialogs
from game.page.ui.words import ngettext


class PromptLists(Feature):
    def __init__(
        self,
        tab: Tab,
        browser: Browser,
        normalise: Callable[[str], str],
        dialogs: Dialogs[Model],
        say: Callable[[str], None],
        refresh: Callable[[], None],
    ) -> None:
        self._browser, self._dialogs, self._say = browser, dialogs, say
        self._editor = Editor(tab, browser, normalise, refresh, self._used)

    def open_lists(self) -> None:
        self._browser.make_room(True)
        self._dialogs.open(ListDialog(self._editor))
        self._editor.resume()

    def tick(self) -> None:
        if not isinstance(self._dialogs.current, ListDialog):
            self._browser.make_room(False)

    def _used(self, count: int) -> None:
        self._dialogs.close()
        self._say(
            ngettext("Using your list of {count} prompt.", "Using your list of {count} prompts.", count)
        )
