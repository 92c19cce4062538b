"""One loose :has() in any style sheet makes Chromium restyle the whole page whenever any element is added."""

import re
from pathlib import Path

import pytest

STYLES = Path(__file__).parents[2] / "static/css"
_ARGUMENTS = re.compile(r":has\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)")
# A part that could be any element: a star, a negation, or a pseudo-class by itself.
_LOOSE = re.compile(r"\*|:not\(|(^|[\s(,>+~]):(?!is\()")


def loose_arguments(css):
    return [argument for argument in _ARGUMENTS.findall(css) if _LOOSE.search(argument)]


def test_every_has_names_the_elements_that_it_looks_for():
    css = "".join(path.read_text("utf-8") for path in STYLES.glob("*.css"))
    assert _ARGUMENTS.search(css) and loose_arguments(css) == []


@pytest.mark.parametrize("argument", ["> *", ":checked", ".a > :nth-child(2)", "> .a:not(:empty)"])
def test_a_loose_one_is_noticed(argument):
    assert loose_arguments(f"li:has({argument}) {{}}") == [argument]
