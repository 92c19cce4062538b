"""B13 to B16, ending early, and A1 and A2."""

import pytest

from game.host.prompts.deck import categories
from tests.host.rules.sketchbooks.play import authors, play_books, play_until, sheet, table


def hands(evening):
    return [prompt for player in evening.players for prompt in player.task["options"]]


def slips(evening, count):
    written = [f"slip {number}!" for number in range(count)]
    evening.host.do("use_list", "\n".join(written))
    return written


@pytest.mark.parametrize("phase", ["passing", "reveal"])
def test_b13_a_restart_deals_fresh_prompts_and_finished_rounds_keep_their_scores(lobby, phase):
    evening = play_until(lobby(scoring="friendly").start(), "passing", round=2)
    host, guest = evening.players[:2]
    spoiled, before, seats = hands(evening), sheet(host), host.game["seats"]
    play_until(evening, phase, **({"step": 2} if phase == "passing" else {"showing": len(seats) + 1}))
    albums = host.view["albums"]
    evening.arrive("Late", "watch")
    assert guest.ask("restart")["refusal"] == "host_only"
    host.do("restart")
    assert (guest.game["phase"], guest.game["round"], guest.game["is_restarted"]) == ("announce", 2, True)
    host.do("continue")
    assert set(hands(evening)).isdisjoint(spoiled)
    assert (sheet(host), host.game["seats"], host.view["albums"]) == (before, seats, albums)
    play_until(evening, "scores")
    assert sheet(host) == before * 2 and host.ask("restart")["refusal"]


def test_b14_a_reversal_between_rounds_is_announced_and_holds_from_the_opening_pass(lobby):
    evening = lobby(scoring="competitive").start()
    host, guest = evening.players[:2]
    other = "right" if host.game["direction"] == "left" else "left"
    assert host.ask("direction", other)["refusal"]
    play_until(evening, "scores")
    assert guest.ask("direction", other)["refusal"] and host.ask("direction", "up")["refusal"]
    host.do("direction", other)
    host.do("continue")
    assert (guest.game["phase"], guest.game["direction"]) == ("announce", other)
    play_until(evening, "reveal")
    count = len(evening.players)
    places = [[evening.players.index(maker) for maker in authors(evening, album)] for album in (0, count)]
    assert places[1] == [-place % count for place in places[0]]


@pytest.mark.parametrize(("scoring", "rounds"), [("none", 1), ("competitive", 3)])
def test_b15_slips_number_one_a_player_a_round_and_each_player_is_dealt_one(lobby, scoring, rounds):
    evening = lobby(scoring=scoring)
    needed = len(evening.players) * rounds
    slips(evening, needed - 1)
    assert evening.host.ask("start")["value"]["needed"] == needed
    written, dealt = slips(evening, needed), []
    evening.start()
    for number in range(1, rounds + 1):
        dealt += hands(play_until(evening, "passing", round=number))
    assert sorted(dealt) == sorted(written) and dealt != written


def test_b15_a_guest_is_sent_no_slip_but_their_own():
    evening = table()
    written = slips(evening, 40)
    guest = evening.start().players[1]
    assert [slip for slip in written if slip in "".join(guest.received)] == guest.task["options"]


def test_b15_when_a_restart_finds_the_slips_used_up_cards_are_dealt():
    evening = table()
    written = slips(evening, 7)
    evening.start().host.do("restart")
    assert evening.host.game["dealt"] == "cards"
    assert set(hands(play_until(evening, "passing"))).isdisjoint(written)


@pytest.mark.parametrize("category", categories())
def test_b16_hands_come_from_the_shared_category(category):
    evening = table(8, category=category).start()
    assert len(set(hands(evening)) & set(categories()[category])) == 48


def test_b16_no_round_offers_a_prompt_that_has_been_played(lobby):
    evening = lobby(category="Animals", scoring="competitive").start()
    for number in (2, 3):
        offered = hands(play_until(evening, "passing", round=number))
        assert len(set(offered)) == len(offered) and set(offered) <= set(categories()["Animals"])
        assert set(offered).isdisjoint(album["links"][0]["content"] for album in evening.host.albums)


def test_players_may_write_their_own_prompts(lobby):
    evening = lobby(start="own").start()
    assert evening.host.task["kind"] == "write"
    prompts = evening.all_take_turn()
    assert [album["links"][0]["content"] for album in play_books(evening).host.albums] == prompts


@pytest.mark.parametrize("scoring", ["friendly", "competitive"])
@pytest.mark.parametrize(
    ("phase", "facts", "leads_to", "rounds_scored"),
    [
        ("demo", {}, "over", 0),
        ("passing", {}, "over", 0),
        ("passing", {"step": 1}, "reveal", 1),
        ("passing", {"step": 4}, "reveal", 1),
        ("reveal", {"page": 2}, "scores", 1),
        ("scores", {}, "finale", 1),
        ("passing", {"round": 2}, "finale", 1),
        ("finale", {}, "over", 3),
    ],
)
def test_the_host_can_end_early_in_every_phase(scoring, phase, facts, leads_to, rounds_scored):
    evening = play_until(table(scoring=scoring, demonstration="on").start(), phase, **facts)
    assert evening.players[1].ask("finish")["refusal"] == "host_only"
    evening.host.do("finish")
    assert evening.host.game["phase"] == leads_to
    assert len(sheet(play_until(evening, "over").host)) == rounds_scored


def test_a1_the_host_shows_an_away_owners_book_until_they_are_back(lobby):
    evening = play_until(lobby().start(), "reveal", showing=1)
    host, owner = evening.players[:2]
    owner.close_tab()
    host.do("turn_page", 1)
    owner.reload()
    assert host.ask("turn_page", 2)["refusal"]
    owner.do("turn_page", 2)
    assert host.game["page"] == 2


def test_a1_a_player_away_for_a_whole_step_is_not_waited_for(lobby):
    evening = lobby(scoring="friendly")
    absent = evening.players[1]
    seat = absent.seat
    absent.close_tab()
    absent.is_asleep = True
    evening.start().host.do("skip", [seat])
    links = [link for album in play_until(evening, "over").host.albums for link in album["links"]]
    assert all(link["automatic"] == (link["author"] == seat) for link in links)


@pytest.mark.parametrize("left", [3, 2, 1])
def test_a2_removed_players_books_stay_and_the_game_goes_on_with_however_few_are_left(left):
    evening = play_until(table(5, scoring="friendly").start(), "passing", step=2)
    for player in evening.players[left:]:
        evening.host.do("remove", player.seat)
    play_until(evening, "finale")
    assert [len(row) for row in sheet(evening.host)] == [5, left, left]
    assert [len(album["links"]) for album in evening.host.albums] == [5] * 5 + [3] * 2 * left


def test_a2_a_game_that_everyone_has_left_can_be_ended_by_a_host_with_no_seat():
    evening = play_until(table(scoring="friendly").start(), "reveal")
    for player in evening.players:
        player.do("leave")
    assert len(sheet(play_until(evening, "over").host)) == 1


def test_a_previewing_host_releases_each_book_of_every_round():
    evening = table(5, scoring="competitive", preview="on")
    evening.host.do("leave")
    owner = evening.players[1]
    play_until(evening.start(), "reveal", round=2)
    assert owner.view["table"]["held"] and len(owner.albums) == 4 and owner.ask("turn_page", 1)["refusal"]
    assert len(play_until(evening, "over").players[1].albums) == 12


def test_b1_another_unscored_round_needs_a_full_table():
    evening = play_until(table(4).start(), "finale")
    evening.players.pop().do("leave")
    assert evening.host.ask("again")["value"] == {"fewest": 4}
    evening.arrive("Newcomer")
    evening.host.do("again")
