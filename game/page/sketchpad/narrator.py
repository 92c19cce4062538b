"""What is on the sketchpad, in words, for a screen reader."""

from collections.abc import Callable, Iterator

from game.page.pictures.easel import SURVEY_SLICE_MS
from game.page.pictures.ink import Ink
from game.page.pictures.sight import is_partial, visible
from game.page.pictures.words import describe, in_words
from game.page.sketchpad.draft import ink_of

# The drawing area is described by its picture while that is this simple, and any picture is told on request.
SIMPLE_MARKS = 30
_SIMPLE_INK = 16_000
_DETAILED = "a detailed picture (D describes it)"


class Narrator:
    """`under` and `ghost` are packed. No turn has both."""

    def __init__(self, ink: Ink, under: list[str], ghost: str) -> None:
        self._ink, self._under, self._ghost = ink, under, ghost
        self._telling: Iterator[str] | None = None
        self._under_size = self._size(under)
        self._is_ghost_simple = _is_simple(*self._size([ghost] if ghost else []))

    def summary(self, own: list[str]) -> str:
        return "".join(self._wording(own, is_brief=True))

    def tell(self, own: list[str]) -> None:
        """Says it all, as soon as the words are found."""
        self._telling = self._wording(own[:], is_brief=False)
        self._carry_on(self._telling)

    def hush(self) -> None:
        self._telling = None

    def _carry_on(self, telling: Iterator[str]) -> None:
        if telling is not self._telling:
            return
        words = next(telling)
        if words:
            self._ink.announce(words)
        else:
            self._ink.soon(lambda: self._carry_on(telling))

    def _size(self, layers: list[str]) -> tuple[int, int]:
        """Their marks and their ink, counted only as far as they are simple."""
        marks = ink = 0
        for layer in layers:
            if _is_simple(marks, ink):
                text = self._ink.unpack(layer) or ""
                marks, ink = marks + len(text[:_SIMPLE_INK].splitlines()), ink + len(text)
        return marks, ink

    def _wording(self, own: list[str], is_brief: bool) -> Iterator[str]:
        """Yields "" wherever it can pause, and then the words."""
        given = ""
        if self._ghost and is_brief and not self._is_ghost_simple:
            given = f"Last frame: {_DETAILED}. "
        elif self._ghost:
            work: Callable[[int], str | None] = self._ink.begin_survey([self._ghost])
            while (survey := work(SURVEY_SLICE_MS)) is None:
                yield ""
            given = f"Last frame: {in_words(survey)}. "
        marks, ink = self._under_size
        if is_brief and not _is_simple(marks + len(own), ink + ink_of(own)):
            yield f"{given}{'So far' if self._under else 'Yours so far'}: {_DETAILED}."
            return
        survey = ""
        if self._under or own:
            # Each layer is judged with the others in place: one may cover another, or show only against it.
            work = self._ink.begin_survey(self._under, "\n".join(own))
            while (survey := work(SURVEY_SLICE_MS)) is None:
                yield ""
        yield self._over_layers(survey) if self._under else f"{given}Yours so far: {in_words(survey)}."

    def _over_layers(self, survey: str) -> str:
        if is_partial(survey):
            return f"So far: {in_words(survey)}."
        seen = visible(survey)
        given = describe([one for one in seen if one.layer < len(self._under)], "nothing")
        added = describe([one for one in seen if one.layer == len(self._under)], "nothing")
        return f"Already there: {given}. Yours so far: {added}."


def _is_simple(marks: int, ink: int) -> bool:
    return marks <= SIMPLE_MARKS and ink <= _SIMPLE_INK
