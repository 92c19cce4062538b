"""Asks the host about words as they are typed, so that a writer hears of the filter before time runs out."""

from collections.abc import Callable

from game.page.features.feature import Feature
from game.page.session.drafts import Drafts
from game.page.session.refusals import refusal_words
from game.page.session.tab import Tab
from game.protocol.messages import Answer

# Long enough that the start of an innocent word is seldom judged.
_PAUSE_MS = 700


class WordWarnings(Feature):
    def __init__(self, tab: Tab, now: Callable[[], int], refresh: Callable[[], None]) -> None:
        self._tab, self._now, self._refresh = tab, now, refresh
        self._typed, self._typed_ms, self._is_judged = "", 0, True

    def tick(self) -> None:
        session = self._tab.session
        table = session.client.view["table"] if session else None
        if not (session and table and table["settings"].get("filter") == "on" and session.client.is_live()):
            return
        drafts, text = session.drafts, session.drafts.text
        if text != self._typed:
            self._typed, self._typed_ms, self._is_judged = text, self._now(), not text
        elif not self._is_judged and self._now() - self._typed_ms >= _PAUSE_MS:
            self._is_judged = True
            session.client.request(
                "try_words", text, on_answer=lambda answer: self._tell(drafts, text, answer)
            )

    def _tell(self, drafts: Drafts, text: str, answer: Answer) -> None:
        if answer["refusal"] == "rude_word" and drafts.text == text:
            drafts.problem = refusal_words(answer)
            self._refresh()
