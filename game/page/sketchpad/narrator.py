"""What is on the sketchpad, in words, for a screen reader."""

from collections.abc import Generator, Iterator

from game.page.pictures.accounts import with_accounts
from game.page.pictures.easel import SURVEY_SLICE_MS
from game.page.pictures.ink import Ink
from game.page.pictures.sight import is_partial, visible
from game.page.pictures.words import describe, in_words
from game.page.sketchpad.area import Area
from game.page.sketchpad.draft import ink_of
from game.page.ui.words import _, sentences

# The drawing area is described by its picture while that is this simple, and any picture is told on request.
SIMPLE_MARKS = 30
_SIMPLE_INK = 16_000


class Narrator:
    """`under` and `ghost` are packed. Marks that are unseen are not told either."""

    def __init__(self, ink: Ink, area: Area, under: list[str], ghost: str, is_unseen: bool) -> None:
        self._is_unseen = is_unseen
        self._ink, self._area, self._under, self._ghost = ink, area, under, ghost
        self.accounts: list[tuple[str, str]] = []  # packed pictures in hand, each with its account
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
            self._area.announce(words)
        else:
            self._area.soon(lambda: self._carry_on(telling))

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
        frame, detailed = "", _("a detailed picture (D describes it)")
        if self._ghost:
            is_told = self._is_ghost_simple or not is_brief
            told = self._accounts_of([self._ghost])[-1:]
            survey = (yield from self._surveying([self._ghost], [])) if is_told else ""
            if any(told):
                frame = _("Last frame: {picture}", picture=with_accounts(survey, told))
            else:
                frame = _("Last frame: {picture}.", picture=in_words(survey) if is_told else detailed)
        below = self._accounts_of(self._under)[: len(self._under)]
        marks, ink = self._under_size
        if self._is_unseen:
            given = ""
            if self._under:
                is_told = _is_simple(marks, ink) or not is_brief
                survey = (yield from self._surveying(self._under, [])) if is_told else ""
                words = in_words(survey) if is_told else detailed
                given = _("Already there: {picture}.", picture=words)
                given = _already(with_accounts(survey, below)) if any(below) else given
            yield sentences(frame, given, _("Your own marks are a secret until the reveal."))
            return
        if is_brief and not _is_simple(marks + len(own), ink + ink_of(own)):
            words = detailed
        else:
            # Each layer is judged with the others in place: one may cover another, or show only against it.
            survey = (yield from self._surveying(self._under, own)) if self._under or own else ""
            if self._under and not is_partial(survey):
                yield sentences(frame, _layer_by_layer(survey, len(self._under), below))
                return
            words = in_words(survey)
        frame = sentences(frame, _already(with_accounts("", below)) if any(below) else None)
        yield sentences(frame, _("So far: {picture}.", picture=words) if self._under else _yours(words))

    def _accounts_of(self, layers: list[str]) -> list[str]:
        return [account for packed, account in self.accounts if packed in layers]

    def _surveying(self, layers: list[str], marks: list[str]) -> Generator[str, None, str]:
        work = self._ink.begin_survey(layers, "\n".join(marks))
        while (survey := work(SURVEY_SLICE_MS)) is None:
            yield ""
        return survey


def _layer_by_layer(survey: str, own_layer: int, accounts: list[str]) -> str:
    seen = visible(survey)
    given = describe([one for one in seen if one.layer < own_layer]) or _("nothing")
    added = describe([one for one in seen if one.layer == own_layer]) or _("nothing")
    if any(accounts):
        return sentences(_already(with_accounts(survey, accounts)), _yours(added))
    return sentences(_("Already there: {picture}.", picture=given), _yours(added))


def _already(told: str) -> str:
    return _("Already there: {picture}", picture=told)


def _yours(words: str) -> str:
    return _("Yours so far: {picture}.", picture=words)


def _is_simple(marks: int, ink: int) -> bool:
    return marks <= SIMPLE_MARKS and ink <= _SIMPLE_INK
