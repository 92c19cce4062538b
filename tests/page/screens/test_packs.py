import re

import pytest

from tests.evening import Evening
from tests.page.tab import Tab
from tests.page.trees import elements, text_of


def lobby(**settings):
    evening = Evening(1, **settings)
    evening.host.do("leave")
    return evening, Tab.host(evening), Tab.guest(evening)


def packs_on(tab):
    tab.evening.catch_up()
    return [
        text_of(pack).split()[0]
        for _, about, pack in elements(tab.trees["page"])
        if (about.get("class") or "").startswith("pack ") and about.get("aria-pressed") != "false"
    ]


def toggle(tab, *labels):
    for label in labels:
        tab.press(re.compile(label + " .*"))


@pytest.mark.parametrize("rules", ["timed", "sketchbooks"])
def test_the_host_mixes_packs_a_tap_at_a_time_and_guests_see_them(rules):
    _, host, guest = lobby(rules=rules)
    assert packs_on(host) == packs_on(guest) == ["Classic"]
    toggle(host, "Us", "Office", "Kids", "Classic", "Office")
    assert packs_on(host) == packs_on(guest) == ["Kids", "Us"]
    assert not [label for _, label, _, _ in guest.events() if label.startswith("Kids")]


def test_the_last_pack_stays_on_and_says_why():
    _, host, _ = lobby()
    with pytest.raises(AssertionError, match="is blocked: Turn another pack on first"):
        toggle(host, "Classic")


@pytest.mark.parametrize(
    "settings", [{"start": "own"}, {"start": "list"}, {"rules": "sketchbooks", "category": "Animals"}]
)
def test_packs_are_not_shown_when_none_would_be_dealt(settings):
    _, host, guest = lobby(packs="office", **settings)
    assert packs_on(host) == packs_on(guest) == []
