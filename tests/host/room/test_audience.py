"""Watchers, and their vote."""

import pytest

from game.page.features.archive.saved.checks import check_game
from game.page.features.archive.saved.saved_game import saved_game
from tests.evening import Device, Evening
from tests.host.rules.sketchbooks.play import play_until, table


def revealing(watchers=3, **settings):
    evening = Evening(4, audience="on", **settings)
    audience = [evening.arrive(f"Watcher {number}", "spectate") for number in range(watchers)]
    return evening.start().play_passes(), audience


def winners(evening):
    if evening.host.game["phase"] == "reveal":
        evening.host.do("finish")
    awards = evening.host.view["results"]["awards"]
    return next(award["winners"] for award in awards if award["code"] == "audience_pick")


def test_a_watcher_takes_no_seat_in_this_game_or_the_next_until_they_ask_for_one():
    evening, (watcher,) = revealing(1)
    assert evening.players[1].ask("sit_out", True)["refusal"] == "out_of_turn"
    assert Device(evening, "Copy").ask("join", watcher.name)["refusal"] == "claimable"
    evening.host.do("finish")
    evening.wait(6)
    evening.host.do("play_again")
    assert watcher.seat not in watcher.view["table"]["players"]
    evening.host.do("finish")
    watcher.do("sit_out", False)
    evening.players[1].do("sit_out", True)
    evening.start()
    assert watcher.task and not evening.players[1].task


@pytest.mark.parametrize("sparks", ["on", "off"])
def test_the_most_votes_win_an_award_and_no_points(sparks):
    evening, audience = revealing(sparks=sparks)
    for watcher, page in zip(audience, (1, 2, 2)):
        assert watcher.view["you"]["pick"] == -1
        watcher.do("pick", [0, page])
        assert watcher.view["you"]["pick"] == page
    assert audience[0].view["results"] is None and winners(evening) == [[0, 2]]
    view = evening.host.view
    assert view["results"]["albums"][0]["picks"] == [0, 1, 2, 0]
    assert not any(view["results"]["points"].values()) and not any(view["room"]["totals"].values())
    assert list(check_game(saved_game(view, evening.host.albums, "2027-01-02T18:30:00")))
    evening.host.do("hide", [0, 2])
    assert winners(evening) == [[0, 1]]


def test_only_those_who_are_not_playing_vote_once_on_the_album_on_show():
    evening, (watcher,) = revealing(1)
    latecomer, screen, quitter = evening.arrive("Latecomer"), evening.arrive("", "screen"), evening.players[2]
    quitter.do("leave")
    quitter.do("spectate", "Somebody else")
    for device in (evening.host, evening.players[1], screen, quitter, Device(evening, "Stranger")):
        assert device.ask("pick", [0, 1])["refusal"] == "not_in_audience" and "pick" not in device.view["you"]
    evening.host.do("hide", [0, 3])
    for value, refusal in (
        ([0, 0], "not_for_audience"),
        ([0, 3], "not_for_audience"),
        ([0, -1], "not_for_audience"),
        ([1, 1], "late"),
    ):
        assert watcher.ask("pick", value)["refusal"] == refusal
    latecomer.do("pick", [0, 1])
    latecomer.do("pick", [0, 1])
    latecomer.do("leave")
    latecomer.do("spectate", "Another name")
    assert latecomer.ask("pick", [0, 2])["refusal"] == "already_voted"


def test_there_is_no_vote_without_the_house_rule_or_before_the_album_is_checked():
    evening, (watcher,) = revealing(1, preview="on")
    assert watcher.ask("pick", [0, 1])["refusal"] and "pick" not in watcher.view["you"]
    evening = Evening().start().play_passes()
    assert evening.arrive("Watcher").ask("pick", [0, 1])["refusal"] == "out_of_turn"


def test_the_reveal_does_not_wait_for_the_audience_and_with_no_votes_there_is_no_award():
    evening, _ = revealing()
    for player in evening.players:
        player.do("vote", -1)
    evening.wait(4.2)
    assert evening.host.game["showing"] == 1
    evening.host.do("finish")
    assert len(evening.host.view["results"]["awards"]) == 3


def test_a3_nobody_can_tell_who_voted_for_what():
    def told(pages):
        evening, audience = revealing()
        for watcher, page in zip(audience, pages):
            watcher.do("pick", [0, page])
            evening.wait(1)
        winners(evening)
        return [player.received for player in evening.players], audience[2].received

    assert told((1, 2)) == told((2, 1))


def test_votes_outlast_the_hosts_reload():
    evening, (watcher,) = revealing(1)
    watcher.do("pick", [0, 3])
    evening.reload_host()
    evening.wait(3)
    assert watcher.view["you"]["pick"] == 3 and winners(evening) == [[0, 3]]


def test_sketchbooks_has_an_audience_too():
    evening = table(4, audience="on")
    watcher = evening.arrive("Watcher", "spectate")
    play_until(evening.start(), "reveal").catch_up()
    watcher.do("pick", [0, 1])
    assert winners(play_until(evening, "finale")) == [[0, 1]]


def test_with_tables_the_audience_votes_on_the_album_that_it_is_shown():
    evening = Evening(8, groups="on", audience="on")
    watcher = evening.arrive("Watcher", "spectate")
    evening.start().play_passes().host.do("follow", 1)
    evening.catch_up()
    assert watcher.game["showing"] == 1 and watcher.ask("pick", [0, 1])["refusal"] == "late"
    watcher.do("pick", [1, 1])
    assert winners(evening) == [[1, 1]]
