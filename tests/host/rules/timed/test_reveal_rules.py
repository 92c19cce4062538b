"""T8 to T11, each at every size of table."""

import json

import pytest

from game.protocol.timed import NO_SPARK
from tests.evening import Evening


def all_pass(evening, but=()):
    for player in evening.players:
        if player not in but and not player.is_asleep:
            player.do("vote", NO_SPARK)


def vote_through(evening, ballots):
    """`ballots` gives each album's chosen links, cast by whoever may. Everybody else passes."""
    while evening.host.game["phase"] == "reveal":
        voters = list(evening.players)
        for link in ballots.get(evening.host.game["showing"], ()):
            voter = next(voter for voter in voters if link in voter.task["links"])
            voters.remove(voter)
            voter.do("vote", link)
        for voter in voters:
            voter.do("vote", NO_SPARK)
        evening.wait(4)
    return evening.host.view["results"]


def tallies_of(results):
    return [score["tally"] for score in results["albums"]]


def winners_of(results):
    return {award["code"]: award["winners"] for award in results["awards"]}


def on_show(evening):
    return {player.game["showing"] for player in evening.players if not player.is_asleep}


def test_t8_albums_are_shown_one_at_a_time_to_all_for_18_seconds_at_most(revealing):
    revealing.wait(18 - 0.15)
    for album in range(1, len(revealing.players)):
        assert on_show(revealing) == {album}
        revealing.wait(17.999)
        assert on_show(revealing) == {album}
        revealing.wait(0.001)
    assert revealing.host.game["phase"] == "finale"


def test_t8_an_album_closes_once_all_have_chosen_but_not_before_4_seconds(revealing):
    all_pass(revealing)
    revealing.wait(3.849)
    assert on_show(revealing) == {0}
    revealing.wait(0.001)
    assert on_show(revealing) == {1}
    all_pass(revealing, but=[revealing.host])
    revealing.wait(9)
    assert on_show(revealing) == {1}
    revealing.host.do("vote", NO_SPARK)
    assert on_show(revealing) == {2}


def test_t8_only_the_host_may_move_on_and_only_from_4_seconds(revealing):
    revealing.wait(3.8)
    assert revealing.host.ask("continue")["refusal"]
    revealing.wait(0.2)
    assert revealing.host.game["may_continue"]
    assert revealing.players[1].ask("continue")["refusal"] == "host_only"
    turn = revealing.host.client.turn()
    revealing.host.do("continue")
    revealing.wait(5)
    assert revealing.host.ask("continue", turn=turn)["refusal"] == "late"
    assert on_show(revealing) == {1}


def test_t8_a_player_who_is_away_holds_nobody_up_and_has_missed(revealing):
    gone = revealing.players.pop()
    gone.close_tab()
    results = vote_through(revealing, {})
    assert {(tally["passes"], tally["missed"]) for tally in tallies_of(results)} == {
        (len(revealing.players), 1)
    }


def test_t8_a_player_with_nothing_to_vote_for_holds_nobody_up_and_has_passed(drawing):
    count = len(drawing.players)
    while drawing.host.game["phase"] == "passing":
        drawing.wait(0.5)
    drawing.wait(4 * count)
    tallies = tallies_of(drawing.host.view["results"])
    assert {(tally["passes"], tally["missed"]) for tally in tallies} == {(count, 0)}


def test_t8_the_clock_waits_5_seconds_for_a_player_whom_nothing_reaches(choosing):
    for _ in range(len(choosing.players) - 1):
        choosing.all_take_turn()
    slow = choosing.players[1]
    slow.take_turn()
    slow.is_asleep = True
    for player in choosing.players:
        if player is not slow:
            player.take_turn()
    choosing.wait(4.9)
    waiting = {"left_ms": 18_000, "total_ms": 18_000, "running": False, "awaits": "delivery"}
    assert choosing.host.client.clock() == waiting
    choosing.wait(1.1)
    assert choosing.host.client.clock() == {"left_ms": 17_000, "total_ms": 18_000, "running": True}


def test_t9_a_spark_goes_to_another_players_link_and_never_the_scene(revealing):
    links = revealing.host.albums[0]["links"]
    for player in revealing.players:
        own = next(place for place, link in enumerate(links) if link["author"] == player.seat)
        assert player.task["links"] == [place for place in range(1, len(links)) if place != own]
        for bad in (0, own, len(links), -2, True, "1"):
            assert player.ask("vote", bad)["refusal"]
        player.do("vote", player.task["links"][0])


def test_t9_a_choice_is_final_and_watchers_have_none(revealing):
    player = revealing.players[1]
    first, second = player.task["links"][:2]
    player.do("vote", first)
    assert player.task["chosen"] == first
    assert player.ask("vote", second)["refusal"] == "already_voted"
    assert player.ask("vote", NO_SPARK)["refusal"] == "already_voted"
    watcher = revealing.arrive("Watcher")
    assert watcher.task is None
    assert watcher.ask("vote", first)["refusal"]


def test_t9_an_unused_spark_lapses(revealing):
    turn = revealing.host.client.turn()
    revealing.wait(18)
    assert revealing.host.ask("vote", revealing.host.task["links"][0], turn=turn)["refusal"] == "late"
    revealing.host.do("finish")
    assert set(revealing.host.view["results"]["points"].values()) == {0}


def test_t10_nothing_is_totalled_before_the_finale(revealing):
    player = revealing.players[1]
    revealing.host.do("present", "host")
    revealing.wait(0.5)
    before = json.dumps(player.view)
    revealing.host.do("vote", revealing.host.task["links"][0])
    revealing.wait(1)
    assert json.dumps(player.view) == before
    assert player.view["results"] is None
    assert player.view["working"] == []


def test_t10_the_finale_gives_totals_and_100_points_a_spark(revealing):
    count, albums = len(revealing.players), revealing.host.albums
    results = vote_through(revealing, {0: [1, 1, 2], 1: [3]})
    assert tallies_of(results)[0] == {
        "sparks": [0, 2, 1] + [0] * (count - 3),
        "passes": count - 3,
        "missed": 0,
    }
    assert {sum(t["sparks"]) + t["passes"] + t["missed"] for t in tallies_of(results)} == {count}
    expected = {player.seat: 0 for player in revealing.players}
    for album, link, points in ((0, 1, 200), (0, 2, 100), (1, 3, 100)):
        expected[albums[album]["links"][link]["author"]] += points
    assert results["points"] == expected


def test_t11_most_sparks_wins_each_award(revealing):
    results = vote_through(revealing, {0: [1, 1], 1: [1, 2, 3], 2: [2, 2]})
    assert winners_of(results) == {"best_drawing": [[0, 1]], "best_writing": [[2, 2]], "best_chain": [[1]]}


def test_t11_ties_share_an_award_and_no_sparks_means_no_winner(revealing):
    results = vote_through(revealing, {0: [1], 2: [3]})
    assert winners_of(results) == {
        "best_drawing": [[0, 1], [2, 3]],
        "best_writing": [],
        "best_chain": [[0], [2]],
    }


def test_t11_albums_level_on_sparks_are_parted_by_how_many_pages_got_one(revealing):
    assert winners_of(vote_through(revealing, {0: [1, 1], 1: [1, 2], 2: [3]}))["best_chain"] == [[1]]


@pytest.mark.parametrize("when", ["finale", "over"])
def test_t11_a_hidden_page_wins_nothing_and_earns_nothing(revealing, when):
    vote_through(revealing, {0: [1, 1], 1: [3]})
    revealing.wait(0 if when == "finale" else 25)
    host = revealing.host
    host.do("hide", [0, 1])
    revealing.wait(25)
    results = host.view["results"]
    assert winners_of(results) == {"best_drawing": [[1, 3]], "best_writing": [], "best_chain": [[1]]}
    assert sum(results["points"].values()) == sum(host.view["room"]["totals"].values()) == 100
    host.do("unhide", [0, 1])
    assert sum(host.view["room"]["totals"].values()) == 300


def test_t9_a_hidden_page_takes_no_spark(revealing):
    voter = revealing.players[1]
    link = voter.task["links"][0]
    revealing.host.do("hide", [0, link])
    assert voter.ask("vote", link)["refusal"]
    assert link not in voter.task["links"]


def test_t10_nobody_missed_an_album_that_was_never_shown_or_shown_after_they_were_removed(revealing):
    host, count = revealing.host, len(revealing.players)
    revealing.wait(19)
    host.do("remove", revealing.players[-1].seat)
    revealing.wait(18)
    host.do("finish")
    missed = [tally["missed"] for tally in tallies_of(host.view["results"])]
    assert missed == [count, count - 1] + [0] * (count - 2)


def test_t11_no_retry_or_reconnection_adds_a_vote(revealing):
    player = revealing.players[1]
    link = player.task["links"][0]
    player.do("vote", link)
    player.do("vote", link)
    player.reload()
    player.do("vote", link)
    revealing.reload_host()
    revealing.wait(2)
    player.do("vote", link)
    revealing.wait(300)
    assert sum(player.view["results"]["points"].values()) == 100
    assert sum(player.view["room"]["totals"].values()) == 100


def test_t11_the_finale_lasts_25_seconds_and_leaves_the_results_in_the_lobby(revealing):
    results = vote_through(revealing, {0: [1]})
    revealing.wait(25 - 0.15 - 0.001)
    assert revealing.host.game["phase"] == "finale"
    revealing.wait(0.001)
    for player in revealing.players:
        assert (player.game["phase"], player.view["results"]) == ("over", results)
        assert len(player.albums) == len(revealing.players)


def test_t11_the_host_may_end_the_finale_from_5_seconds(revealing):
    revealing.host.do("finish")
    revealing.wait(4.999)
    assert revealing.host.ask("continue")["refusal"]
    revealing.wait(0.001)
    revealing.host.do("continue")
    assert revealing.players[-1].game["phase"] == "over"


def test_the_evenings_totals_add_up_over_games():
    evening = Evening(4)
    for _ in range(2):
        vote_through(evening.start().play_passes(), {0: [1, 1]})
        evening.wait(25)
    assert sum(evening.host.view["room"]["totals"].values()) == 400


def test_bots_win_no_award_and_take_no_place():
    evening = Evening(3)
    bot = evening.arrive("Bot", is_local=True, is_bot=True)
    evening.players.append(bot)
    albums = evening.start().play_passes().host.albums
    by_bot = {
        i: [link["author"] for link in album["links"]].index(bot.seat) for i, album in enumerate(albums)
    }
    ballots = {index: [place] if place else [1, 1] for index, place in by_bot.items()}
    results = vote_through(evening, ballots)
    own = next(index for index, place in by_bot.items() if place == 0)
    assert bot.seat not in results["points"]
    others = [[index] for index in range(4) if index != own]
    assert winners_of(results) == {"best_drawing": [[own, 1]], "best_writing": [], "best_chain": others}
