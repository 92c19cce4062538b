import pytest

from tests.evening import Evening
from tests.page.tab import Tab
from tests.page.trees import elements, text_of


def found(tab, name):
    tab.evening.catch_up()
    shown = elements(tab.trees["page"])
    return next(element for _, attributes, element in shown if attributes.get("class") == name)


def children(tab, name, tag):
    return [(attributes, element) for kind, attributes, element in elements(found(tab, name)) if kind == tag]


def books_in_hand(tab):
    return [attributes.get("class") == "in-hand" for attributes, _ in children(tab, "travelling", "i")]


def test_arrivals_fill_the_empty_seats():
    evening = Evening(2)
    screen = Tab.big_screen(evening)
    assert text_of(found(screen, "line-up")).count("Empty seat") == 2
    evening.arrive("Zuri")
    assert "Zuri" in text_of(found(screen, "line-up"))
    assert text_of(found(screen, "line-up")).count("Empty seat") == 1


def test_a_book_goes_to_the_pile_when_its_holder_is_done_and_all_are_dealt_again():
    evening = Evening(4)
    screen = Tab.big_screen(evening)
    evening.host.do("start")
    assert books_in_hand(screen) == [True] * 4
    evening.players[2].take_turn()
    assert books_in_hand(screen) == [True, True, False, True]
    for player in evening.players:
        if player.game["step"] == 0 and player.task:
            player.take_turn()
    assert books_in_hand(screen) == [True] * 4


def test_nothing_on_a_book_tells_it_from_the_others_between_passes():
    evening = Evening(5)
    screen = Tab.big_screen(evening)
    evening.host.do("start")
    deals = []
    for _ in range(4):
        deals.append(children(screen, "travelling", "i"))
        for player in evening.players:
            player.take_turn()
    assert deals == [deals[0]] * 4


@pytest.mark.parametrize("count", [4, 5, 13, 30])
def test_every_player_has_a_place_of_their_own(count):
    screen = Tab.big_screen(Evening(count, size="any"))
    places = [attributes["style"].split(";")[:2] for attributes, _ in children(screen, "line-up", "li")]
    assert len(set(map(tuple, places))) == count
