"""The rules for replacing a release, and for what is fetched unasked."""

import pytest

from game.page.features.offline.kept_site import KeptSite, Status
from tests.page.features.offline.fake_worker import FakeWorker


def kept(**facts):
    worker, status = FakeWorker(**facts), Status()
    return KeptSite(worker, status, lambda: None), worker, status


def prepare_update(site):
    with pytest.raises(StopIteration) as end:
        site.prepare_update().send(None)
    return end.value.value


@pytest.mark.parametrize(
    ("facts", "outcome", "in_charge"),
    [
        ({}, "none", "first"),
        ({"is_online": False}, "unreachable", "first"),
        ({"served": "next"}, "ready", "next"),
        ({"served": "next", "has_room": False}, "failed", "first"),
        ({"served": "next", "is_playing_elsewhere": True}, "playing", "first"),
        ({"waiting": "next", "is_online": False}, "ready", "next"),
        ({"active": "next", "is_online": False}, "ready", "next"),
        ({"active": "next", "is_playing_elsewhere": True}, "playing", "next"),
    ],
)
def test_an_update_comes_whole_and_never_under_a_game(facts, outcome, in_charge):
    site, worker, _ = kept()
    vars(worker).update(facts)
    assert (prepare_update(site), worker.active) == (outcome, in_charge)


@pytest.mark.parametrize(
    ("facts", "why"), [({"inability": "http"}, "http"), ({"is_refused": True}, "browser")]
)
def test_with_no_copy_a_reload_is_all_that_an_update_takes(facts, why):
    site, worker, status = kept(**facts)
    assert (status.unable, prepare_update(site)) == (why, "none")
    worker.served = "next"
    assert prepare_update(site) == "ready"


def test_a_game_pins_its_release_until_it_is_over_even_if_it_is_left():
    site, worker, _ = kept()
    for state, pin, is_locked in (("playing", "first", True), ("left", "first", False), ("over", "", False)):
        site.set_game(state)
        assert (worker.pin, worker.is_locked) == (pin, is_locked)


@pytest.mark.parametrize(
    ("facts", "lets_go"), [({}, True), ({"is_online": False}, False), ({"is_playing_elsewhere": True}, False)]
)
def test_an_address_that_has_no_game_any_more_is_given_back(facts, lets_go):
    site, worker, status = kept()
    vars(worker).update(facts, served="")
    site.check(lambda _: None)
    assert (worker.active, status.unable) == (("", "gone") if lets_go else ("first", ""))


def test_a_failure_spoils_only_what_was_being_fetched_and_a_newer_release_is_looked_for():
    site, worker, status = kept()
    worker.is_online = False
    site.keep(to_host=True)
    assert (status.play, status.host, worker.asked[-1]) == ("ready", "failed", "update")
    worker.is_online = True
    worker.give_chance()
    assert status.host == "ready"


@pytest.mark.parametrize("facts", [{"is_thrifty": True}, {"is_served": False}, {"is_online": False}])
def test_the_hosts_part_is_not_fetched_unasked_where_that_would_be_waste(facts):
    site, worker, _ = kept(**facts)
    site.prefetch()
    assert "prefetch" not in worker.asked
