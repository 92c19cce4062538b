from random import Random

import pytest

from game.host.prompts.dealer import Dealer

PILE = list("abcdefg")


@pytest.fixture(params=range(5))
def dealer(request):
    return Dealer(Random(request.param), {})


def test_the_last_fresh_items_are_dealt_before_any_comes_again(dealer):
    first, second = dealer.deal("pile", PILE, 5), dealer.deal("pile", PILE, 4)
    assert len(set(second)) == 4
    assert set(first + second) == set(PILE)


def test_items_that_came_again_count_as_seen_on_the_next_way_through(dealer):
    first, second = dealer.deal("pile", PILE, 5), dealer.deal("pile", PILE, 4)
    assert set(dealer.deal("pile", PILE, 5)) == set(PILE) - (set(first) & set(second))


def test_an_item_that_has_been_seen_is_dealt_sooner_than_one_to_avoid(dealer):
    seen = dealer.deal("pile", PILE, 3)
    assert sorted(dealer.deal("pile", PILE, 3, avoid=set(PILE) - set(seen))) == sorted(seen)


def test_items_to_avoid_are_dealt_when_there_are_too_few_others(dealer):
    assert sorted(dealer.deal("pile", PILE, 7, avoid="ab")) == PILE


def test_each_pile_is_remembered_apart_even_after_it_is_edited(dealer):
    seen = dealer.deal("pile", PILE, 4)
    dealer.deal("other", PILE, 7)
    edited = ["new", *reversed(PILE)]
    assert set(Dealer(Random(0), dealer.seen).deal("pile", edited, 4)) == set(edited) - set(seen)
