"""Limits, ends and rare turns of Sketchbooks, which need only one size of table."""

import pytest

from game.host.pictures import pack
from game.host.prompts.deck import categories
from game.host.room.state import complete_settings
from game.host.rules.sketchbooks import options, rounds
from tests.host.rules.sketchbooks.play import play_books, play_until, score, sheet, table, totals


def hands(evening):
    return {prompt for player in evening.players for prompt in player.task["options"]}


def plan(players, list_size=0, **settings):
    return options.plan(complete_settings({"rules": "sketchbooks", **settings}), players, list_size)


def test_b7_a_book_is_on_show_only_in_the_reveal():
    evening = table().start()
    assert evening.host.game["showing"] == -1
    assert play_until(evening, "finale").host.game["showing"] == -1


def test_b13_a_first_round_has_not_been_restarted():
    assert not table().start().host.game["is_restarted"]


def test_b7_an_owners_task_is_no_secret_and_offers_no_favourites_before_the_back():
    evening = play_books(table(scoring="friendly").start())
    assert evening.host.task == {"kind": "show", "private": False, "links": []}
    assert evening.host.ask("favourite", 1)["refusal"] == "out_of_turn"


def test_b8_an_unscored_game_is_on_its_last_round_and_judges_no_guess():
    game = play_books(table().start()).host.game
    assert (game["is_last"], game["score"]["verdicts"]) == (True, [])


def test_b8_a_round_joins_the_sheet_only_once_its_books_have_been_shown():
    evening = play_books(table(scoring="competitive").start())
    assert evening.host.view["results"] is None


def test_b8_a_second_round_like_the_first_is_not_announced_and_numbers_its_books_on():
    evening = play_until(table(scoring="competitive").start(), "scores")
    evening.host.do("continue")
    game = evening.host.game
    assert (game["phase"], game["is_restarted"], game["score"]) == ("passing", False, {})
    host = play_until(evening, "scores").host
    scored = zip(host.albums, host.view["results"]["albums"], strict=True)
    assert [album["round"] for album, book in scored if "points" in book] == [1] * 4 + [2] * 4


def test_b8_a_newcomers_total_is_that_of_the_rounds_they_played_and_a_late_bot_has_none():
    evening = play_until(table(scoring="friendly").start(), "scores")
    late = evening.arrive("Late")
    bot = evening.arrive("Bot", is_local=True, is_bot=True)
    play_until(evening, "scores", round=2)
    assert totals(evening.host)[late.seat] == sheet(evening.host)[1][late.seat] == 2
    assert bot.seat in sheet(evening.host)[1] and bot.seat not in totals(evening.host)
    assert list(totals(evening.host)) == sorted(totals(evening.host))


def test_b9_an_automatic_page_cannot_be_a_favourite_and_an_automatic_guess_gets_no_verdict():
    evening = table(scoring="friendly").start()
    for _ in range(3):
        evening.all_take_turn()
    for _ in range(2):
        evening.host.do("skip", evening.host.view["working"])
    play_until(evening, "reveal", page=5)
    assert (evening.host.task["links"], score(evening.host)["verdicts"]) == ([1, 2], [])


def test_b10_a_full_books_verdicts_and_points_come_in_page_order():
    evening = table(8, scoring="competitive", start="own").start()
    book = score(play_books(evening, {0: "kite", 2: "kite", 6: "owl", 8: "owl"}).host)
    compared = [(verdict["page"], verdict["against"]) for verdict in book["verdicts"]]
    assert compared == [(2, 0), (4, 0), (4, 2), (6, 0), (6, 4), (8, 0), (8, 6)]
    assert [point["page"] for point in book["points"]] == [1, 2, 7, 8]


def test_b11_a_verdict_given_at_the_scores_is_the_hosts_even_on_their_own_book():
    host = play_until(table(scoring="friendly").start(), "scores").host
    host.do("verdict", [0, 4, 0, 1])
    assert score(host)["verdicts"] == [{"page": 4, "against": 0, "match": True, "by": "host"}]


def test_the_finale_of_a_scored_game_takes_no_verdict_reversal_or_further_round():
    host = play_until(table(scoring="competitive").start(), "scores").host
    host.do("finish")
    for move in (("verdict", [0, 2, 0, 1]), ("direction", "right"), ("again",)):
        assert host.ask(*move)["refusal"] == "out_of_turn"


def test_a2_a_scored_game_that_everyone_has_left_takes_no_further_round():
    evening = play_until(table(scoring="competitive").start(), "scores")
    for player in evening.players:
        player.do("leave")
    evening.host.do("continue")
    assert evening.host.game["phase"] == "finale"
    assert evening.host.ask("again")["refusal"] == "out_of_turn"


def test_b14_an_announcement_carries_the_sheet_but_not_the_scores_of_earlier_books():
    host = play_until(table(scoring="competitive").start(), "scores").host
    host.do("direction", "right")
    host.do("continue")
    assert host.view["results"]["albums"] == []
    assert (host.game["phase"], len(sheet(host)), host.game["score"]) == ("announce", 1, {})


def test_b13_a_restart_is_announced_once_with_nobody_working_and_leaves_out_the_removed():
    evening = table(5).start()
    host, seats = evening.host, evening.host.game["seats"]
    host.do("remove", seats[-1])
    host.do("restart")
    assert (host.game["phase"], host.game["seats"], host.view["working"]) == ("announce", seats[:-1], [])
    host.do("continue")
    assert host.game["phase"] == "passing"
    assert play_books(evening).host.game["showing"] == 0


def test_b13_a_restart_takes_back_an_early_end():
    evening = table(scoring="competitive").start()
    evening.all_take_turn()
    evening.host.do("finish")
    assert evening.host.game["is_last"]
    evening.host.do("restart")
    assert not evening.host.game["is_last"]


def test_a_round_abandoned_at_its_announcement_keeps_its_number_for_the_next():
    host = play_until(table().start(), "finale").host
    host.do("direction", "right")
    host.do("again")
    host.do("finish")
    host.do("again")
    assert (host.game["phase"], host.game["round"]) == ("announce", 2)


def test_b15_a_list_that_was_put_aside_is_not_dealt():
    evening = table()
    evening.host.do("use_list", "kite\nowl\npear\ndrum")
    evening.host.do("set", ["start", "app"])
    assert evening.start().host.game["dealt"] == "cards"


def test_b15_cards_that_stand_in_for_slips_ignore_a_category_that_was_put_aside():
    evening = table(category="Animals")
    evening.host.do("use_list", "kite\nowl\npear\ndrum")
    evening.start().host.do("restart")
    assert not hands(play_until(evening, "passing")) <= set(categories()["Animals"])


@pytest.mark.parametrize(
    ("scoring", "share"), [("none", {"needed": 4}), ("friendly", {"needed": 12, "rounds": 3})]
)
def test_b15_the_host_is_told_how_many_rounds_the_slips_must_cover(scoring, share):
    assert share.items() <= plan(4, start="list", scoring=scoring)["blocker"]["values"].items()


def deal_rounds(players, count, **settings):
    """Each round's hands, from a dealer with no memory, so that only the rules keep a prompt from coming again."""
    room = table(players, **settings).room.live
    moment, laid = room.moment(), []
    for number in range(count):
        room.dealer.seen = {}
        laid.append(rounds.lay(number, moment.seated, "left", room.state.settings, laid, moment))
    return [{prompt for hand in round_.chains.offers.values() for prompt in hand} for round_ in laid]


def test_b2_no_side_comes_twice_in_a_game_even_when_the_deck_starts_again():
    dealt = deal_rounds(8, 8)
    assert len(set().union(*dealt)) == 8 * 8 * 6


def test_b16_a_whole_category_is_offered_before_any_of_it_comes_again():
    assert set().union(*deal_rounds(5, 4, category="Animals")) == set(categories()["Animals"])


def test_b16_a_category_that_has_run_out_still_avoids_the_last_rounds_hands():
    *_, third, fourth = deal_rounds(8, 4, category="Animals")
    assert third.isdisjoint(fourth)


def test_b16_a_category_that_has_run_out_still_avoids_every_prompt_that_was_played():
    evening = table(8, category="Animals").start()
    for _ in range(2):
        evening.all_take_turn()
        evening.host.do("finish")
        evening.host.do("restart")
        evening.host.do("continue")
    played = {album["links"][0]["content"] for album in evening.host.albums}
    assert len(played) == 16 and hands(evening).isdisjoint(played)


def test_b17_only_the_host_can_take_a_book_over_and_only_by_naming_its_owner():
    evening = play_until(table().start(), "reveal", showing=1)
    host, owner, other = evening.players[:3]
    assert other.ask("skip", [owner.seat])["refusal"] == "host_only"
    host.do("skip", [other.seat])
    assert host.game["turner"] == "owner"
    host.do("skip", [owner.seat])
    host.do("turn_page", 1)
    assert (host.game["page"], host.game["turner"]) == (1, "host")


def test_a_stroke_is_refused_only_in_a_game_of_stamps():
    for settings, refusal in (({"tools": "stamps"}, True), ({}, False)):
        evening = table(**settings).start()
        evening.all_take_turn()
        assert bool(evening.host.ask("submit", pack("p 000000 8 M10 10l90 90"))["refusal"]) == refusal


def test_the_lobbys_estimate_follows_the_table_and_the_number_of_rounds():
    assert [plan(players)["minutes"] for players in (1, 4, 5, 6, 7, 8, 12)] == [6, 6, 6, 10, 10, 14, 14]
    assert [plan(players, scoring="friendly")["minutes"] for players in (4, 5, 7, 8)] == [18, 20, 32, 43]


def test_b4_players_may_share_a_device_as_there_is_no_clock():
    assert plan(4)["untimed"]
