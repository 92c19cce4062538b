"""Finished pictures, as elements for any screen.

A tree names a picture by a number. Its element asks for the layers when it first comes into view, so rendering
a screen again sends no picture to the browser and repaints none. Its words take pixels to find, so the
element asks for those only once the painting is done.
"""

from collections.abc import Callable, Sequence

from game.page.pictures.accounts import in_artists_words, with_accounts
from game.page.pictures.ink import Ink
from game.page.ui.tree import Node, h
from game.page.ui.words import N_, _, language

DAMAGED = N_("This picture could not be shown")
UNNAMED = N_("A picture")

# Packed, about forty stamps or ten strokes: few enough to survey with no delay that a player would notice.
_SIMPLE_BYTES = 1000
SURVEY_SLICE_MS = 20

# Each of the cache's two generations holds this much, which is more than any one screen shows.
CACHED_PICTURES = 1000
CACHED_BYTES = 8 * 1024 * 1024


def read_picture(ink: Ink, packed: object) -> list[str] | None:
    """The checked marks of whatever a host or a file gave as a packed picture."""
    text = ink.unpack(packed) if isinstance(packed, str) and ink.is_sound(packed) else None
    return text.split("\n") if text else None


class _Picture:
    def __init__(self, number: int, layers: tuple[str, ...], is_damaged: bool) -> None:
        self.number, self.layers, self.is_damaged = number, layers, is_damaged
        self.accounts: tuple[str, ...] = ()
        self.words = _(DAMAGED) if is_damaged else ""
        self.survey: Callable[[int], str | None] | None = None  # while it is under way


class _Generation:
    def __init__(self) -> None:
        self.by_layers: dict[tuple[tuple[str, ...], tuple[str, ...]], _Picture] = {}  # and accounts
        self.by_number: dict[int, _Picture] = {}
        self.size = 0


class Easel:
    def __init__(self, ink: Ink) -> None:
        self._ink = ink
        self._count, self._language = 0, language()
        self._newer, self._older = _Generation(), _Generation()
        ink.supply_pictures(self._layers, self._words)

    def picture(self, layers: list[str], replay_ms: int = 0, accounts: Sequence[str] = ()) -> Node:
        """A square as wide as its container. With `replay_ms`, its top layer draws itself when it first appears.

        `accounts` are the artists' own, one for each layer.
        """
        found = self._look_up(tuple(layers), accounts)
        if found.is_damaged:
            about = {"class": "picture damaged", "role": "img", "aria-label": found.words}
            return h("div", about, found.words)
        label = found.words or in_artists_words(found.accounts) or _(UNNAMED)
        attributes = {"class": "picture", "role": "img", "aria-label": label}
        number = str(found.number)
        attributes |= {"key": "picture" + number, "data-picture": number, "data-replay": str(replay_ms)}
        if not found.words:
            attributes["data-to-name"] = "simple" if sum(map(len, layers)) <= _SIMPLE_BYTES else "detailed"
        return h("ink-picture", attributes)

    def sketch(self, layers: list[str], label: str) -> Node:
        """A picture that will soon be out of date, and so is not worth finding words for."""
        found = self._look_up(tuple(layers))
        if found.is_damaged:
            return self.picture(layers)
        about = {"class": "picture", "role": "img", "aria-label": label, "data-picture": str(found.number)}
        return h("ink-picture", about | {"key": "picture" + str(found.number)})

    def describe(self, *layers: str, accounts: Sequence[str] = ()) -> str:
        """What can be seen. That can take seconds to find, so call `try_to_describe` until it answers first."""
        while not (words := self.try_to_describe(*layers, accounts=accounts)):
            pass
        return words

    def try_to_describe(self, *layers: str, accounts: Sequence[str] = ()) -> str:
        """Looks at the picture for a moment more. Returns "" until it has the words."""
        found = self._look_up(layers, accounts)
        if not found.words:
            found.survey = found.survey or self._ink.begin_survey(layers)
            survey = found.survey(SURVEY_SLICE_MS)
            if survey is not None:
                self._words(found.number, survey)
        return found.words

    def keep(self, layers: list[str]) -> None:
        """For a picture whose element stays in a tree without being asked for again."""
        self._look_up(tuple(layers))

    def is_damaged(self, packed: str) -> bool:
        return self._look_up((packed,)).is_damaged

    def marks(self, packed: str) -> str:
        """Checked marks, or none if the picture is damaged."""
        return "" if self.is_damaged(packed) else self._ink.unpack(packed) or ""

    def pack(self, marks: str) -> str:
        return self._ink.pack(marks)

    def _look_up(self, layers: tuple[str, ...], accounts: Sequence[str] = ()) -> _Picture:
        if not all(isinstance(layer, str) for layer in layers):
            return _Picture(0, (), True)
        if self._language != language():  # under a new number, a picture's element asks for its words again
            self._newer, self._older, self._language = _Generation(), _Generation(), language()
        key = layers, tuple(accounts) if any(accounts) else ()
        found = self._newer.by_layers.get(key)
        if found is None:
            found = self._older.by_layers.get(key) or self._check(layers)
            found.accounts = key[1]
            if len(self._newer.by_layers) >= CACHED_PICTURES or self._newer.size >= CACHED_BYTES:
                self._newer, self._older = _Generation(), self._newer
            self._newer.by_layers[key] = self._newer.by_number[found.number] = found
            # Each layer is also there by itself, and counts once however many pictures it is part of.
            self._newer.size += len(layers[0]) if len(layers) == 1 else 0
        return found

    def _check(self, layers: tuple[str, ...]) -> _Picture:
        if len(layers) == 1:
            is_damaged = not self._ink.is_sound(layers[0])
        else:
            is_damaged = any(self.is_damaged(layer) for layer in layers)
        self._count += 1
        return _Picture(self._count, layers, is_damaged)

    def _numbered(self, number: int) -> _Picture | None:
        return self._newer.by_number.get(number) or self._older.by_number.get(number)

    def _layers(self, number: int) -> tuple[str, ...]:
        found = self._numbered(number)
        return found.layers if found else ()

    def _words(self, number: int, survey: str) -> str:
        found = self._numbered(number)
        if found is None:
            return _(UNNAMED)
        found.words, found.survey = found.words or with_accounts(survey, found.accounts), None
        return found.words
