import ast
from typing import get_args

import pytest

from game.cli.build.page_code import split_modules
from game.cli.build.tools import ROOT
from game.page.features.prompt_lists.words import REFUSALS as LIST_WORDS
from game.page.session import play_refusals
from game.page.session.refusals import WORDS, reason_words, refusal_words
from game.protocol.refusals import RefusalCode, reason
from tests.evening import Evening
from tests.micropython import run_in_micropython
from tests.page.tab import Tab

CODES = get_args(RefusalCode)
LATER_WORDS = {**play_refusals.WORDS, **LIST_WORDS}
NOT_TAKEN = "The host could not take that. Please try again."
TEXT_VALUES = ("word", "name", "file", "text", "first", "second")
NONSENSE = [
    ("unheard_of", {}),
    ("list_large", {}),
    ("full", {}),
    ("full", None),
    ("full", {"most": [8]}),
    ("full", {"most": 8, "more": 1}),
    ("name_taken", {"name": 7}),
    ("name_taken", {"name": "x" * 5000}),
    ("text_long", {"count": 101}),
]


def reasons_in_the_source():
    """Each code that a call names, with made-up values of the names that it gives."""
    for path in [*ROOT.glob("game/host/**/*.py"), *ROOT.glob("game/protocol/*.py")]:
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and ast.unparse(call.func) in ("Refusal", "reason"):
                names = [keyword.arg for keyword in call.keywords]
                codes = [node.value for node in ast.walk(call.args[0]) if isinstance(node, ast.Constant)]
                if all(names):
                    values = {name: "Bo" if name in TEXT_VALUES else 3 for name in names}
                    yield from (reason(code, **values) for code in codes if code in CODES)


def test_every_code_has_its_words_once():
    assert sorted([*WORDS, *play_refusals.WORDS, *LIST_WORDS]) == sorted(CODES)


def test_the_words_fit_the_values_that_the_host_gives():
    reasons = list(reasons_in_the_source())
    assert len(reasons) > len(CODES)
    assert [given for given in reasons if reason_words(given, LATER_WORDS) == NOT_TAKEN] == []


@pytest.mark.parametrize(("code", "values"), NONSENSE, ids=lambda value: str(value)[:20])
def test_a_refusal_that_makes_no_sense_still_gets_words(code, values):
    assert refusal_words({"refusal": code, "value": values}) == NOT_TAKEN


def test_micropython_words_them_alike():
    answers = [{"refusal": code, "value": values} for code, values in NONSENSE]
    answers += [{"refusal": given["code"], "value": given["values"]} for given in reasons_in_the_source()]
    large = reason("too_many_lines", most=20_000)
    printed = run_in_micropython(
        "from game.page.features.prompt_lists.words import REFUSALS\n"
        "from game.page.session.refusals import reason_words, refusal_words\n"
        f"for answer in {answers!r}: print(refusal_words(answer))\n"
        f"print(reason_words({large!r}, REFUSALS))"
    )
    assert printed.splitlines() == [*map(refusal_words, answers), reason_words(large, LIST_WORDS)]


def test_the_words_of_a_game_under_way_load_after_the_lobby():
    assert "play_refusals.py" not in [path.name for path in split_modules()[0]]


def test_the_page_names_a_big_screen():
    evening = Evening()
    host = Tab.host(evening)
    evening.host.do("guard", True)
    Tab.big_screen(evening)
    evening.wait(1)
    assert "Big screen wants to connect." in host.text
    host.press("Let in")
    host.press("Menu")
    host.press("Players")
    assert "Remove Big screen" in [event[1] for event in host.events()]
