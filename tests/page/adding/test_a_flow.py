"""A new flow is one file, flows/half.py here, and its words."""

import compileall
import shutil
import sys
from pathlib import Path

import pytest

from game.host import flows
from game.host.pictures import pack
from game.page.rules.timed import modes
from game.page.screens.flow_words import FLOW_WORDS, FlowWords
from tests.evening import Evening
from tests.page.tab import Tab
from tests.page.trees import elements

WORDS = FlowWords("half", "Half", "Only half of each picture is passed on.", "Finish the picture")
SEEN, UNSEEN = "p 000000 8 M10 10l90 90", "p 000000 8 M500 10l90 90"


@pytest.fixture(autouse=True)
def half(monkeypatch, tmp_path):
    """Compiled and without its source, as the browser has it."""
    source = Path(shutil.copy(Path(__file__).with_name("flows") / "half.py", tmp_path))
    compileall.compile_file(source, legacy=True, quiet=1)
    source.unlink()
    monkeypatch.setattr(flows, "__path__", [*flows.__path__, str(tmp_path)])
    monkeypatch.setitem(flows.FLOWS, "half", flows.find_flows()["half"])
    FLOW_WORDS.append(WORDS)
    monkeypatch.setattr(modes, "CARDS", modes.all_cards())
    yield
    FLOW_WORDS.remove(WORDS)
    del sys.modules["game.host.flows.half"]


def has_class(tab, name):
    return any(about.get("class") == name for _, about, _ in elements(tab.trees["page"]))


def test_it_is_played_to_its_reveal_on_the_real_page():
    evening = Evening(3, flow="half")
    tab = Tab.guest(evening)
    assert tab.chosen_game == "Half Only half of each picture is passed on."
    evening.start().catch_up()
    asked = []
    while tab.screen != "reveal":
        asked.append("Finish the picture" in tab.text and has_class(tab, "to-copy"))
        tab.take_turn()
        for player in evening.players:
            player.take_turn(pack(SEEN) if player.task["kind"] == "draw" else None)
        evening.catch_up()
    assert asked == [False, False, True, True]
    tab.press("See all")
    assert has_class(tab, "frames")


def test_what_it_does_not_show_is_not_sent_and_its_own_check_holds():
    evening = Evening(flow="half").start()
    evening.all_take_turn()
    assert evening.host.ask("submit", pack("\n".join([SEEN] * 3)))["refusal"] == "picture_large"
    whole = pack(SEEN + "\n" + UNSEEN)
    for player in evening.players:
        player.take_turn(whole)
    evening.catch_up()
    for player in evening.players:
        assert [player.client.parcels[key] for key in player.task["pictures"]] == [pack(SEEN)]
        assert whole not in "".join(player.received)
