"""B1 to B7, B12 and B17: the books' way round the table."""

import pytest

from game.host.pictures import pack
from game.host.prompts.deck import sides
from game.protocol.sketchbooks import DEMO_PAGES
from tests.evening import Device, picture
from tests.host.rules.sketchbooks.play import authors, play_books, play_until, score, sheet, table, way_on


def neighbour(evening, player, places=1):
    way = 1 if evening.host.game["direction"] == "left" else -1
    return evening.players[(evening.players.index(player) + way * places) % len(evening.players)]


def test_b1_four_to_eight_play():
    assert table(3).host.ask("start")["value"] == {"missing": 1}
    assert Device(table(8), "Ninth").ask("join", "Ninth")["refusal"] == "full"


def test_b1_seats_are_in_a_known_order_that_the_host_arranges_and_each_has_its_own_look(lobby):
    evening = lobby()
    order = [player.seat for player in evening.players[1:] + evening.players[:1]]
    assert evening.players[1].ask("arrange", order)["refusal"] == "host_only"
    evening.host.do("arrange", order)
    evening.start()
    assert all(player.game["seats"] == order for player in evening.players)
    assert len({player["look"] for player in evening.host.view["players"]}) == len(order)


def test_b1_a_rounds_table_is_fixed_and_the_next_may_have_another_of_eight_at_most(lobby):
    evening = lobby(scoring="competitive").start()
    first = evening.host.game["seats"]
    newcomers = [evening.arrive("Late"), evening.arrive("Later", "watch"), evening.arrive("Last", "watch")]
    evening.host.do("arrange", [newcomers[0].seat])
    assert evening.host.game["seats"] == first and newcomers[0].task is None
    play_until(evening, "passing", round=2)
    seats = [newcomers[0].seat, *first, newcomers[1].seat, newcomers[2].seat][:8]
    assert evening.host.game["seats"] == seats
    play_books(evening)
    album = evening.host.albums[len(first)]
    assert (album["links"][1]["author"] == album["owner"]) == (len(seats) % 2 == 0)


def test_b2_each_player_takes_any_prompt_of_one_side_and_later_rounds_use_unseen_sides(lobby):
    evening = lobby(scoring="friendly").start()
    hands = []
    for number in (1, 2, 3):
        play_until(evening, "passing", round=number)
        hands += [tuple(player.task["options"]) for player in evening.players]
        assert evening.host.ask("submit", hands[-1][0])["refusal"]
        evening.host.do("submit", evening.host.task["options"][-number])
    assert len(set(hands)) == len(hands) and set(hands) <= set(sides())


def test_b2_a_hosts_device_goes_through_the_deck_before_a_side_comes_again():
    hands, records = [], {}
    for seed in range(len(sides()) // 20):
        evening = table(5, seed, records=records)
        for _ in range(4):
            hands += [tuple(player.task["options"]) for player in evening.start().players]
            evening.host.do("finish")
        records = {key: value for key, value in evening.records.items() if key.startswith("device")}
    assert sorted(hands) == sorted(sides())


def test_b3_an_even_table_draws_its_own_prompts_and_an_odd_one_passes_first(lobby):
    evening = lobby().start()
    prompts = evening.all_take_turn()
    places = len(prompts) % 2
    assert [neighbour(evening, owner, places).task["text"] for owner in evening.players] == prompts


def test_b4_there_is_no_countdown_and_all_books_pass_when_the_last_player_is_ready(lobby):
    evening = lobby().start()
    evening.all_take_turn()
    *quick, slow = evening.players
    for player in quick:
        player.take_turn()
    evening.wait(120)
    assert slow.client.clock() is None and evening.host.view["working"] == [slow.seat]
    assert [player.task for player in quick] == [None] * len(quick)
    slow.take_turn()
    assert {player.task["kind"] for player in evening.players} == {"describe"}


def test_b5_sketch_and_guess_alternate_and_each_player_sees_only_the_page_before(lobby):
    evening = lobby().start()
    evening.all_take_turn()
    works = evening.all_take_turn()
    while evening.host.game["phase"] == "passing":
        for giver, work in zip(evening.players, works):
            taker = neighbour(evening, giver)
            if evening.host.game["step"] % 2:
                assert taker.task == {"kind": "draw", "private": True, "automatic": False, "text": work}
            else:
                assert taker.task["kind"] == "describe" and "text" not in taker.task
                assert [taker.client.parcels[key] for key in taker.task["pictures"]] == [work]
        works = evening.all_take_turn()


def test_b5_a_blank_sketch_and_a_blank_or_question_mark_guess_are_refused(lobby):
    evening = lobby().start()
    evening.all_take_turn()
    assert evening.host.ask("submit", pack(""))["refusal"] == "picture_blank"
    evening.all_take_turn()
    for guess in ("", "  ", "?", "? ¿？", "x" * 101):
        assert evening.host.ask("submit", guess)["refusal"]
    for player, guess in zip(evening.players, ("猫", "x" * 100, "a " * 40, "a cat?")):
        player.do("submit", guess)


def test_b6_a_book_stops_when_it_is_home_and_ends_on_a_guess(lobby):
    evening = play_books(lobby().start())
    for index, owner in enumerate(evening.players):
        kinds = [link["kind"] for link in evening.host.albums[index]["links"]]
        assert kinds == ["text"] + ["picture", "text"] * (len(evening.players) // 2)
        makers = authors(evening, index)[1:]
        assert len(set(makers)) == len(makers) and neighbour(evening, makers[-1]) is owner


def test_b7_owners_show_their_books_in_turn_page_by_page_and_every_screen_follows(lobby):
    evening = lobby()
    screen = evening.arrive("", "screen")
    play_books(evening.start())
    for index, owner in enumerate(evening.players):
        for page in range(len(screen.albums[index]["links"]) + 1):
            assert {(d.game["showing"], d.game["page"]) for d in evening.devices} == {(index, page)}
            assert neighbour(evening, owner).ask(*way_on(owner.game))["refusal"] == "not_your_book"
            owner.do(*way_on(owner.game))
    assert screen.game["phase"] == "finale"


def test_b7_a_resent_request_turns_no_second_page_and_no_page_can_be_left_out():
    owner = play_books(table().start()).host
    for action, value in (("turn_page", -1), ("turn_page", 2), ("continue", None)):
        assert owner.ask(action, value)["refusal"] == "out_of_turn"
    owner.do("turn_page", 1)
    owner.do("turn_page", 1)
    assert owner.game["page"] == 1
    owner.do("turn_page", 0)
    assert owner.game["page"] == 0


@pytest.mark.parametrize("moves", [["begin"], ["continue"] * DEMO_PAGES], ids=["skipped", "shown"])
def test_b12_the_host_can_show_a_demonstration_first_and_skip_it(lobby, moves):
    evening = lobby(demonstration="on", scoring="friendly").start()
    guest = evening.players[1]
    for page, move in enumerate(moves):
        assert (guest.game["phase"], guest.game["demo_page"], guest.task) == ("demo", page, None)
        assert guest.ask(move)["refusal"] == "host_only"
        evening.host.do(move)
    assert (guest.task["kind"], guest.game["round"], sheet(guest)) == ("choose", 1, [])


def test_b17_the_host_can_end_any_wait_and_a_pick_a_draft_or_an_automatic_page_is_used(lobby):
    evening = lobby().start()
    stuck = evening.players[1]
    hand = stuck.task["options"]
    assert stuck.ask("skip", [stuck.seat])["refusal"] == "host_only"
    for draft in (None, picture(777), None):
        if draft:
            stuck.send_draft(draft)
        evening.host.do("skip", [stuck.seat])
        for player in evening.players:
            if player is not stuck:
                player.take_turn()
    albums = play_books(evening).host.albums
    prompt, sketch, guess = (
        next(album["links"][page] for album in albums if album["links"][page]["author"] == stuck.seat)
        for page in range(3)
    )
    assert prompt["content"] in hand and stuck.client.parcels[sketch["content"]] == picture(777)
    assert [link["automatic"] for link in (prompt, sketch, guess)] == [True, False, True]


def test_b17_the_host_shows_a_stuck_owners_book_and_unpicked_favourites_lapse(lobby):
    evening = lobby(scoring="friendly").start()
    host, stuck, after = evening.players[:3]
    play_until(evening, "reveal", showing=1, page=host.game["steps"] + 1)
    stuck.do("favourite", 2)
    host.do("skip", [stuck.seat])
    assert stuck.ask("continue")["refusal"]
    host.do("continue")
    assert (after.task["kind"], after.game["turner"]) == ("show", "owner")
    assert score(play_until(evening, "scores").host, 1)["favourites"] == [2]
