"""The build mends MicroPython's collector, which would destroy a small object that is alone in an area of the heap."""

import pytest

from game.cli.build.interpreter import MICROPYTHON, mended, page_wasm
from game.cli.build.site import write_runtime
from tests.micropython import run_in_micropython

_KEEP_THE_FIRST_PAIR_OF_A_NEW_AREA = """
import gc

def first_of_a_new_area(number):
    size = gc.mem_alloc() + gc.mem_free()
    last = id((number, number))
    while True:
        pair = (number, number)
        if id(pair) - last > 4096 and gc.mem_alloc() + gc.mem_free() > size:
            return pair
        last = id(pair)

kept = None
kept = first_of_a_new_area(7)
gc.collect()
"""
_FILL_THE_HEAP_AND_LOOK = """
filling = [(0,) * 1000 for _ in range(600)]
print("overwritten" if any(0 <= id(kept) - id(other) < 4000 for other in filling) else kept)
"""


def survivor(folder):
    sources = _KEEP_THE_FIRST_PAIR_OF_A_NEW_AREA, _FILL_THE_HEAP_AND_LOOK
    return run_in_micropython(*sources, wasm=folder / "micropython.wasm").strip()


def test_on_the_site_an_object_alone_at_the_start_of_an_area_outlives_a_collection(tmp_path):
    write_runtime(tmp_path / "runtime")
    assert survivor(tmp_path / "runtime") == "(7, 7)"


def test_the_pinned_interpreter_still_needs_mending():
    """Once this fails, ship it as it comes."""
    assert survivor(MICROPYTHON) == "overwritten"


def test_an_interpreter_that_the_build_does_not_know_is_refused():
    with pytest.raises(SystemExit, match="not the MicroPython"):
        mended(page_wasm())
