"""Stands in for code that is still to be downloaded, and remembers what was asked of it."""

from collections.abc import Callable
from typing import Literal


class _Call:
    def __init__(self, name: str, note: Callable[[str, tuple[object, ...]], None]) -> None:
        self.__name__, self._note = name, note

    def __call__(self, *arguments: object) -> None:
        self._note(self.__name__, arguments)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Call) and other.__name__ == self.__name__


class Deferred:
    """Callers see it as a protocol that the real thing satisfies, so mypy has checked every name that comes here."""

    features = ()

    def __init__(self) -> None:
        self.state: Literal["absent", "loading", "failed"] = "absent"
        self.calls: list[tuple[str, tuple[object, ...]]] = []
        self._real: object = None

    def __getattr__(self, name: str) -> _Call:
        return _Call(name, self._call)

    def hand_over(self, real: object) -> None:
        """A screen that was drawn before now still names this, until the next render."""
        self._real = real
        while self.calls:
            self._call(*self.calls.pop(0))

    def _call(self, name: str, arguments: tuple[object, ...]) -> None:
        if self._real is None:
            self.calls.append((name, arguments))
        else:
            getattr(self._real, name)(*arguments)
