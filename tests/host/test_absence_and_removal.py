"""A1 and A2 in the timed game, at every size of table."""

import pytest

from tests.effort import examples
from tests.evening import Device, Evening, picture

SIZES = examples(range(4, 13), quick=(4, 7))


@pytest.fixture(params=SIZES, ids="{} players".format)
def drawing(request):
    evening = Evening(request.param).start()
    evening.all_take_turn()
    return evening


def made_by(evening, seat):
    return [link for album in evening.host.albums for link in album["links"] if link["author"] == seat]


def test_a1_the_host_may_stop_waiting_only_when_all_who_are_outstanding_are_away(drawing):
    away = drawing.players.pop()
    away.is_asleep = True
    drawing.wait(6)
    assert drawing.host.ask("skip", [away.seat])["refusal"]
    drawing.all_take_turn()
    assert drawing.players[1].ask("skip", [away.seat])["refusal"] == "host_only"
    assert drawing.host.game["step"] == 1
    drawing.host.do("skip", [away.seat])
    assert drawing.host.game["step"] == 2


@pytest.mark.parametrize("players", SIZES)
def test_a1_a_player_away_for_a_whole_step_is_not_waited_for_until_they_are_back(players):
    evening = Evening(players).start()
    away = evening.players.pop()
    away.take_turn()
    away.close_tab()
    evening.all_take_turn()
    evening.all_take_turn()
    assert evening.host.game["step"] == 1
    evening.host.do("skip", [away.seat])
    evening.all_take_turn()
    assert evening.host.game["step"] == 3
    away.reload()
    evening.all_take_turn()
    evening.catch_up()
    assert (evening.host.game["step"], evening.host.view["working"]) == (3, [away.seat])


def test_a1_with_everybody_away_the_game_does_not_race_to_its_end():
    evening = Evening(6, pace="untimed")
    evening.host.do("leave")
    evening.start()
    for player in evening.players[1:]:
        player.close_tab()
    for _ in range(2):
        evening.host.do("skip", evening.host.view["working"])
    assert evening.host.game["step"] == 2


def test_a2_a_removed_players_album_and_draft_stay_and_their_turns_are_rescued_at_once(drawing):
    removed = drawing.players.pop()
    seat = removed.seat
    removed.send_draft(picture(9001))
    drawing.host.do("remove", seat)
    assert removed.client.closed == "removed"
    assert seat not in drawing.host.view["working"]
    drawing.play_passes()
    assert seat in [album["owner"] for album in drawing.host.albums]
    assert sorted(link["automatic"] for link in made_by(drawing, seat)) == [False, False] + [True] * (
        len(drawing.players) - 1
    )
    assert picture(9001) in drawing.host.client.parcels.values()
    assert removed.name in [player["name"] for player in drawing.host.view["players"]]


def test_a2_the_game_goes_on_with_however_few_are_left(drawing):
    while len(drawing.players) > 1:
        drawing.host.do("remove", drawing.players.pop().seat)
    drawing.play_passes().wait(300)
    assert drawing.host.game["phase"] == "over"


def test_a2_after_a_removal_newcomers_need_approval_and_the_removed_stay_out(drawing):
    removed = drawing.players.pop()
    drawing.host.do("remove", removed.seat)
    removed.reload()
    assert removed.client.closed == "removed"
    for answer, standing in (("turn_away", "refused"), ("admit", "inside")):
        newcomer = Device(drawing, "Newcomer")
        newcomer.do("join", "Newcomer")
        drawing.catch_up()
        assert (newcomer.view["you"]["standing"], newcomer.view["players"]) == ("knocking", [])
        (knock,) = drawing.host.view["you"]["knocks"]
        drawing.host.do(answer, knock["id"])
        drawing.catch_up()
        assert newcomer.view["you"]["standing"] == standing


def test_a1_the_host_may_stop_waiting_when_every_guest_has_dropped_at_once(drawing):
    for guest in drawing.players[1:]:
        guest.is_asleep = True
    drawing.host.take_turn()
    drawing.wait(7)
    drawing.host.do("skip", drawing.host.view["working"])
    assert drawing.host.game["step"] == 2


def test_a1_sleeping_through_a_demonstration_costs_nobody_a_turn():
    evening = Evening(rules="sketchbooks", demonstration="on").start()
    asleep = evening.players.pop()
    asleep.close_tab()
    while evening.host.game["phase"] == "demo":
        evening.host.do("continue")
    evening.all_take_turn()
    evening.catch_up()
    assert (evening.host.game["step"], evening.host.view["working"]) == (0, [asleep.seat])
