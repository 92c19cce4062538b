"""The chains on their own, for what whole games rarely meet."""

from dataclasses import replace
from random import Random

import pytest

from game.host.actions import ActionOf, Refusal
from game.host.chains import passing, views
from game.host.chains.schedule import make_schedule, mixed, to_the_left, to_the_right
from game.host.chains.state import Chains
from game.host.link import Link
from game.host.pictures import pack
from game.host.prompts.dealer import Dealer
from game.host.prompts.scenes import KINDS, scenes
from game.host.rule_set import Moment
from game.protocol.picture import stamp_mark

RING = ("c", "a", "d", "b")


def moment():
    rng, nobody = Random(1), frozenset()
    return Moment(
        0, rng, Dealer(rng, {}), (), RING, nobody, nobody, nobody, nobody, {}, (), lambda album: True
    )


def writing(stamps_only=False):
    return Chains(make_schedule(RING, "write", ["picture", "text"], 0), {}, "guess", stamps_only)


def act(chains, name, value=None, seat=""):
    return passing.apply(chains, ActionOf(name, seat, True, value), moment(), may_skip_present=True)


def pass_on(chains):
    return passing.settle(act(chains, "skip", list(RING)), moment())


@pytest.mark.parametrize(
    ("route", "makers"), [(to_the_left, "abcde"), (to_the_right, "aedcb"), (mixed, "abecd")]
)
def test_a_chain_goes_round_the_ring_in_the_order_of_its_route(route, makers):
    steps = make_schedule("abcde", "write", ["text"] * 5, 0, route)
    assert "".join(step.makers[0] for step in steps[1:]) == makers


def test_the_list_of_those_still_working_does_not_give_the_ring_away():
    assert act(writing(), "submit", "kite", "d").outstanding() == ["a", "b", "c"]


def test_every_task_is_private_and_one_for_text_names_its_rule():
    chains = writing()
    assert views.task(chains, "a") == {"kind": "write", "private": True, "text_rule": "guess"}
    describing = views.task(pass_on(pass_on(chains)), "a")
    assert (describing["private"], describing["text_rule"]) == (True, "guess")
    choosing = Chains(make_schedule(RING, "choose", [], 0), {"a": ("kite", "owl")}, "guess", False)
    assert views.task(choosing, "a") == {"kind": "choose", "private": True, "options": ["kite", "owl"]}


def test_chains_that_were_ended_early_wait_for_nobody_and_move_no_further():
    ended = act(pass_on(writing()), "finish")
    assert (ended.outstanding(), views.task(ended, "a")) == ([], None)
    assert passing.settle(ended, moment()) is ended


def test_one_stroke_among_stamps_is_refused_only_in_a_game_of_stamps():
    both = pack(stamp_mark("cat", 10, 10, 300, "000000") + "\np 000000 8 M10 10l90 90")
    assert act(pass_on(writing()), "submit", both, "c").chain(0)[1].content == both
    with pytest.raises(Refusal, match="stamps_only"):
        act(pass_on(writing(stamps_only=True)), "submit", both, "c")


def rescues_beside_first_scenes(are_automatic):
    """All but two scenes of each pile were offered, and the first of the two is in another chain."""
    offers = {"b": tuple(scene for kind in KINDS for scene in scenes(kind)[2:])}
    links = {f"{n}.0": Link(RING[n], scenes(kind)[0], "", are_automatic) for n, kind in enumerate(KINDS)}
    chains = replace(writing(), offers=offers, links=links)
    found = set()
    for seed in range(30):
        rng = Random(seed)
        settled = passing.settle(chains, replace(moment(), rng=rng, dealer=Dealer(rng, {})), time_is_up=True)
        found.add(settled.chain(3)[0].content)
    return found


def test_a_rescue_is_never_a_scene_that_was_offered_or_an_earlier_rescue():
    assert rescues_beside_first_scenes(are_automatic=True) == {scenes(kind)[1] for kind in KINDS}


def test_what_players_wrote_has_no_bearing_on_a_rescue():
    assert rescues_beside_first_scenes(are_automatic=False) == {
        scene for kind in KINDS for scene in scenes(kind)[:2]
    }


@pytest.mark.parametrize("flow", ["exquisite_corpse", "missing_piece"])
def test_a_cut_picture_can_still_be_sent_to_a_player_whose_turn_has_just_been_ended(flow):
    chains = replace(writing(), schedule=make_schedule(RING, "write", ["picture"] * 3, 1), flow_name=flow)
    drafts = {seat: pack(f"p 000000 8 M{100 * n} 10l0 1000") for n, seat in enumerate(RING, 2)}
    while chains.step < 2:
        chains = passing.settle(chains, replace(moment(), drafts=drafts), time_is_up=True)
    keys = views.task(chains, "a")["pictures"]
    skipped = passing.apply(chains, ActionOf("skip", "", True, ["a"]), moment(), may_skip_present=True)
    assert keys and [views.picture([skipped], key) for key in keys] == [
        views.picture([chains], key) for key in keys
    ]
