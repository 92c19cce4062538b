"""The reveal as a player sees it."""

import re

import pytest

from game.protocol.languages import in_english
from tests.evening import Evening
from tests.host.rules.sketchbooks.play import way_on
from tests.page.sharing import shared_device_at_the_reveal
from tests.page.tab import Tab
from tests.page.trees import elements, text_of


def revealing(**settings):
    """The evening, the host's page and a guest's."""
    evening = Evening(1, **settings)
    evening.host.do("leave")
    tabs = Tab.host(evening), Tab.guest(evening)
    evening.players = [evening.arrive("Cy"), evening.arrive("Di")]
    evening.start().catch_up()
    while evening.host.game["phase"] == "passing":
        for tab in tabs:
            tab.take_turn(f"words {evening.host.game['step']}")
        evening.all_take_turn()
        evening.catch_up()
    return evening, *tabs


def main_of(tab):
    return tab.trees["page"][2]


def part(tab, style):
    return next(node for _, about, node in elements(main_of(tab)) if about.get("class") == style)


def pictures_in(node):
    return sum(tag == "ink-picture" for tag, _, _ in elements(node))


def sparks(tab):
    return [event[1:3] for event in tab.events() if event[1].startswith("Give Spark")]


@pytest.mark.parametrize("rules", ["timed", "sketchbooks"])
def test_one_page_holds_the_stage_beside_the_one_before_and_it_ends_on_the_first_beside_the_last(rules):
    evening, host, guest = revealing(rules=rules)
    evening.host.do("present", "host")
    links = evening.host.albums[0]["links"]
    names = {player["id"]: player["name"] for player in evening.host.view["players"]}
    marks = set()
    for page, link in enumerate(links):
        now, name = part(guest, "leaf now"), names[link["author"]]
        if link["kind"] == "picture":
            assert (text_of(now), pictures_in(now)) == (f"{name} drew…", 1)
            assert in_english(links[page - 1]["content"]) in text_of(part(guest, "leaf before"))
        else:
            assert text_of(now) == f"{name} {'saw' if page else 'began with'}…{in_english(link['content'])}"
            assert pictures_in(part(guest, "leaf before")) == bool(page)
        assert not any(in_english(later["content"]) in guest.text for later in links[page + 1 :])
        marks.add(main_of(guest)[1]["data-page"])
        host.press("Next page")
    assert len(marks | {main_of(guest)[1]["data-page"]}) == len(links) + 1
    assert text_of(part(guest, "leaf before")) == "It began as…" + in_english(links[0]["content"])
    assert names[links[-1]["author"]] in text_of(part(guest, "leaf now"))
    host.press("Previous page")
    assert "It began as" not in guest.text


def test_the_sparks_and_the_screen_stay_the_same_while_the_pages_turn():
    evening, _, guest = revealing()
    before = sparks(guest), main_of(guest)[1]["key"]
    assert len(before[0]) >= 2
    while not evening.host.game["is_ending"]:
        evening.wait(2)
        assert (sparks(guest), main_of(guest)[1]["key"]) == before


@pytest.mark.parametrize("rules", ["timed", "sketchbooks"])
@pytest.mark.parametrize("control", ["See all", "Enlarge the open page"])
def test_a_dialog_outlasts_a_page_but_not_its_album(rules, control):
    evening, _, guest = revealing(rules=rules)
    host = evening.host
    host.do("present", "host")
    evening.wait(4)
    guest.press(control)
    while host.game["showing"] == 0:
        assert guest.dialog
        host.do(*way_on(host.game))
    assert guest.dialog is None


def test_see_all_shows_the_whole_album_on_one_device_and_takes_a_spark():
    _, host, guest = revealing()
    guest.press("See all")
    assert "words 2" in text_of(guest.dialog) or "words number" in text_of(guest.dialog)
    assert (pictures_in(guest.dialog), pictures_in(host.trees["page"])) == (2, 0)
    guest.press(re.compile("Give Spark.*"), -1)
    assert "Spark given!" in guest.text


def test_one_tap_presents_and_the_host_can_hand_the_pages_on():
    evening, host, guest = revealing()
    host.press("Present")
    evening.wait(20)
    assert "The host is presenting." in guest.text and "Next page" not in guest.text
    for choice, presenter in (("Each owner", "owner"), ("They turn", "itself"), ("The clock", "clock")):
        host.press("Who turns")
        host.press(re.compile(choice + ".*"))
        evening.catch_up()
        assert (evening.host.game["presenter"], host.dialog) == (presenter, None)


@pytest.mark.parametrize(
    ("flow", "words", "is_the_prompt_in_sight"),
    [("add_on", "added…", True), ("flipbook", "drew…", False), ("story", "wrote…", False)],
)
def test_each_flow_tells_its_pages_its_own_way(flow, words, is_the_prompt_in_sight):
    evening, host, guest = revealing(flow=flow)
    for _ in range(2):
        host.press("Next page")
    assert words in text_of(part(guest, "leaf now"))
    assert (in_english(evening.host.albums[0]["links"][0]["content"]) in guest.text) == is_the_prompt_in_sight
    for _ in range(2):
        host.press("Next page")
    assert ("Play the flipbook" in guest.text) == (flow == "flipbook")


def test_those_who_share_a_device_watch_together_and_choose_behind_the_curtain():
    evening, tab = shared_device_at_the_reveal()
    while not evening.host.game["is_ending"]:
        assert (tab.screen, sparks(tab)) == ("reveal", [])
        evening.host.do(*way_on(evening.host.game))
    assert tab.screen == "curtain"
    tab.tap("uncover")
    assert sparks(tab)
