import json
from typing import Annotated, Literal, NotRequired, TypedDict

import pytest

from game.cli.build.erasure import erase_types
from game.cli.build.shape_tables import write_out_shapes
from game.page.net import client
from game.protocol.reflection import Between, Partial, shape_of
from game.protocol.shapes import fits, flaw
from tests.micropython import run_in_micropython


def as_built(source, module_name):
    return erase_types(
        write_out_shapes("from game.protocol.reflection import shape_of\n" + source, module_name)
    )


def is_even(number):
    return number % 2 == 0


class Pet(TypedDict):
    kind: Literal["cat", "owl"]
    legs: Annotated[int, Between(0, 8), is_even]
    name: NotRequired[Annotated[str, Between(1, 5)]]


class Home(TypedDict):
    pets: Annotated[list[Pet | None], Between(1, 2)]
    rooms: dict[str, tuple[int, bool]]


CAT = {"kind": "cat", "legs": 4}
# A type, values that fit it, and values that do not.
CASES = [
    (int, [0, -(10**8)], [True, 1.0, "1", None, 10**8 + 1]),
    (str, ["", "é" * 1000], ["é" * 1001, 1, []]),
    (bool, [False], [0, None]),
    (Literal[0, 1] | Literal["a"] | None, [0, "a", None], [True, 1.0, 2, "", [], {}]),
    (list[int], [[], [1] * 2000], [[1] * 2001, ["1"], {}, ""]),
    (tuple[int, ...], [[], [1, 2, 3]], [[None]]),
    (tuple[int, str], [[1, ""]], [[1], [1, "", ""], ["", 1], "ab"]),
    (dict[Literal["a"], int], [{}, {"a": 1}], [{"b": 1}, {"a": ""}, []]),
    (
        Pet,
        [CAT, {**CAT, "name": "Tom"}, {**CAT, "extra": [{"small": None}]}],
        [{}, [], {**CAT, "name": ""}, {**CAT, "legs": 3}, {**CAT, "legs": 10}, {**CAT, "legs": "4"}],
    ),
    (Pet, [], [{**CAT, "extra": extra} for extra in (1.5, "x" * 1001, [0] * 2001, [[[[[[[]]]]]]])]),
    (Annotated[Pet, Partial(legs=str)], [{}, {"legs": "four"}], [{"legs": 4}, {"kind": "dog"}]),
]


@pytest.mark.parametrize(("hint", "good", "bad"), CASES)
def test_a_shape_takes_what_its_type_says_and_nothing_else(hint, good, bad):
    assert [value for value in good + bad if fits(value, shape_of(hint))] == good


def test_an_exact_shape_takes_no_extra_part_at_any_depth():
    home = {"pets": [{**CAT, "extra": 1}], "rooms": {}}
    assert fits(home, shape_of(Home)) and not fits(home, shape_of(Home, exact=True))


def test_a_flaw_says_where_it_is():
    assert flaw({"pets": [None, {**CAT, "legs": 3}], "rooms": {}}, shape_of(Home)) == ("pets", 1, "legs")
    assert flaw({"pets": [], "rooms": {}}, shape_of(Home)) == ("pets",)
    assert flaw({"pets": [CAT], "rooms": {"hall": [1, 1]}}, shape_of(Home)) == ("rooms", "hall")


def test_a_type_that_json_cannot_hold_is_an_error():
    with pytest.raises(TypeError):
        shape_of(set[int])


def test_micropython_gives_the_same_answers_from_the_written_tables():
    source = "import json\nfrom game.protocol.shapes import fits\ndef is_even(n): return n % 2 == 0\n"
    for place, (_, good, bad) in enumerate(CASES):
        values = f"json.loads({json.dumps(good + bad, ensure_ascii=False)!r})"
        source += f"print([fits(value, shape_of(CASES[{place}][0])) for value in {values}])\n"
    printed = run_in_micropython(as_built(source, __name__))
    assert printed.splitlines() == [str([True] * len(good) + [False] * len(bad)) for _, good, bad in CASES]


def test_the_page_is_built_with_the_table_that_its_types_give():
    assert eval(as_built("shape_of(HostMessage)", client.__name__)) == client._HOST_MESSAGE
