import pytest

from game.cli.build.erasure import ErasureError, erase_types
from tests.micropython import run_in_micropython

TYPED = '''"""Ünïcödé."""
from collections.abc import Callable
from typing import Generic, Literal, Protocol, TypeAlias, TypedDict, TypeVar, assert_never, cast

from nowhere import OnlyInAnnotations
from math import (
    ceil,
    floor,
)

T = TypeVar("T")
Way: TypeAlias = Literal["up", "down"]


class Spot(TypedDict):
    x: int


class Named(Spot):
    name: str


class Mover(Protocol):
    def move(self) -> None: ...


class Box(Generic[T]):
    held: Callable[[], T] | None = None


class Crate(Box[int]):
    pass


def turn(way: Way, extra: OnlyInAnnotations = None) -> int:
    if way == "up":
        return len("é") + cast(
            "int",
            ceil(1.5),
        )
    assert_never(way)


print(turn("up"), Crate().held)
try:
    turn("sideways")
except ValueError as error:
    print(error)
'''


def test_micropython_runs_typed_code_once_it_is_erased():
    assert run_in_micropython(erase_types(TYPED)).split("\n")[:2] == ["3 None", "sideways"]


def test_every_line_keeps_its_number():
    before, after = TYPED.split("\n"), erase_types(TYPED).split("\n")
    assert len(before) == len(after)
    assert before.index("try:") == after.index("try:")
    assert "from math import ceil" in after


@pytest.mark.parametrize("use", ["Spot(x=1)", "print(Way)", "Literal"])
def test_a_type_that_the_running_code_needs_stops_the_build(use):
    with pytest.raises(ErasureError, match="only a type"):
        erase_types(TYPED + use)


def test_a_name_that_is_imported_late_is_imported_only_then():
    source = "from late import Part\n\ndef make() -> Part:\n    from late import Part\n    return Part()\n"
    assert erase_types(source) == source.removeprefix("from late import Part")
