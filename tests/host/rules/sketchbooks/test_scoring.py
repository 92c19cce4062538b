"""B8 to B11."""

import pytest

from tests.host.rules.sketchbooks.play import authors, play_books, play_until, score, sheet, table, totals


def the_prompt(prompt):
    return prompt


def earned(evening):
    """The first book's points, as (page, why), once each has been checked against its page's author."""
    points = score(evening.host)["points"]
    makers = authors(evening)
    assert all(p["seat"] == makers[0 if p["why"] == "survived" else p["page"]].seat for p in points)
    return [(point["page"], point["why"]) for point in points]


def test_b8_unscored_is_the_default_and_is_one_round_with_no_winner_and_another_may_follow(lobby):
    evening = play_until(play_books(lobby().start(), {2: the_prompt, 4: the_prompt}), "finale")
    assert (evening.host.game["round"], evening.host.view["results"]) == (1, None)
    evening.host.do("again")
    play_until(evening, "over")
    assert [album["round"] for album in evening.host.albums] == sorted([1, 2] * len(evening.players))
    assert evening.host.view["room"]["totals"] == {}


def test_b8_a_scored_game_is_three_rounds_with_fixed_scoring_and_a_sheet_by_round(lobby):
    evening = lobby(scoring="friendly").start()
    assert evening.host.ask("set", ["scoring", "none"])["refusal"]
    play_until(evening, "finale")
    assert sheet(evening.host) == [{player.seat: 2 for player in evening.players}] * 3
    assert evening.host.ask("again")["refusal"]
    evening.host.do("continue")
    assert evening.host.view["room"]["totals"] == totals(evening.host) == {p.seat: 6 for p in evening.players}


def test_b8_bots_never_win():
    evening = table(3, scoring="friendly")
    bot = evening.arrive("Bot", is_local=True, is_bot=True)
    play_until(evening.start(), "finale")
    assert sheet(evening.host)[0][bot.seat] > 0
    assert set(totals(evening.host)) == {player.seat for player in evening.players}


def test_b9_the_owner_alone_picks_a_sketch_and_a_guess_and_scores_if_the_last_guess_matches(lobby):
    evening = lobby(scoring="friendly").start()
    evening.host.do("arrange", [evening.players[1].seat])
    evening.host.do("finish")
    last = evening.start().host.game["steps"]
    play_until(play_books(evening, {2: the_prompt, last: the_prompt}), "reveal", page=last + 1)
    owner = evening.players[1]
    assert evening.host.ask("favourite", 1)["refusal"]
    assert owner.ask("favourite", 0)["refusal"] and owner.ask("favourite", last + 1)["refusal"]
    for page in (3, 1, 1):
        owner.do("favourite", page)
    assert owner.ask("continue")["refusal"] == "favourites_first"
    owner.do("favourite", 2)
    owner.do("continue")
    assert earned(play_until(evening, "scores")) == [
        (1, "favourite_sketch"),
        (2, "favourite_guess"),
        (last, "survived"),
    ]


def test_b10_the_example_scores_pages_3_and_4_and_nobody_else(lobby):
    evening = lobby(scoring="competitive", start="own").start()
    play_until(play_books(evening, {0: "motorcycle", 2: "bicycle", 4: "bicycle"}), "scores")
    assert earned(evening) == [(3, "sketched"), (4, "guessed")]
    scorers = authors(evening)[3:5]
    assert sheet(evening.host) == [{p.seat: int(p in scorers) for p in evening.players}]


def test_b10_a_guess_that_matches_both_scores_once_and_the_owner_scores_for_the_last(lobby):
    evening = lobby(scoring="competitive").start()
    last = evening.host.game["steps"]
    play_books(evening, dict.fromkeys(range(2, last + 1, 2), the_prompt))
    pages = [(page, "sketched" if page % 2 else "guessed") for page in range(1, last + 1)]
    assert earned(evening) == [*pages, (last, "survived")]


def test_b10_a_wrong_ending_takes_nothing_back(lobby):
    evening = play_books(lobby(scoring="competitive").start(), {2: the_prompt})
    assert earned(evening) == [(1, "sketched"), (2, "guessed")]


def test_b10_a_guess_may_find_its_way_back_to_the_prompt():
    evening = play_books(table(6, scoring="competitive").start(), {4: the_prompt})
    assert earned(evening) == [(3, "sketched"), (4, "guessed")]


@pytest.mark.parametrize(("skipped", "points"), [(1, [(2, "guessed")]), (2, [])])
def test_b10_an_automatic_page_earns_nothing(skipped, points):
    evening = table(scoring="competitive", start="own").start()
    for step in range(3):
        if step == skipped:
            evening.host.do("skip", evening.host.view["working"])
        for player in evening.players if step != skipped else ():
            player.take_turn(None if step == 1 else "kite")
    assert earned(play_books(evening)) == points


@pytest.mark.parametrize(("guess", "match"), [("giraff", True), ("Giraffes", True), ("zebra", False)])
def test_b11_the_app_proposes_a_match_for_a_misspelling_or_a_plural_but_not_a_related_thing(guess, match):
    evening = play_books(table(scoring="friendly", start="own").start(), {0: "giraffe", 4: guess})
    assert score(evening.host)["verdicts"] == [{"page": 4, "against": 0, "match": match, "by": "app"}]


def test_b11_the_owner_overturns_while_showing_and_the_host_settles_until_the_round_is_closed(lobby):
    evening = play_until(lobby(scoring="competitive").start(), "reveal", showing=1)
    host, owner, other = evening.players[:3]
    assert other.ask("verdict", [1, 2, 0, 1])["refusal"] and owner.ask("verdict", [2, 2, 0, 1])["refusal"]
    for nonsense in ([1, 3, 0, 1], [1, 2, 0, 2], [-1, 2, 0, 1], [1, 2], "yes"):
        assert host.ask("verdict", nonsense)["refusal"]
    owner.do("verdict", [1, 2, 0, 1])
    owner.do("verdict", [1, 2, 0, 1])
    assert len(score(owner)["points"]) == 2
    host.do("verdict", [1, 2, 0, 0])
    assert owner.ask("verdict", [1, 2, 0, 1])["refusal"] == "verdict_settled"
    play_until(evening, "scores")
    assert sum(totals(host).values()) == 0 and owner.ask("verdict", [1, 4, 2, 1])["refusal"]
    host.do("verdict", [1, 2, 0, 1])
    play_until(evening, "scores", round=2)
    assert host.ask("verdict", [1, 2, 0, 0])["refusal"]
    assert sum(totals(host).values()) == 2


def test_a_hidden_guess_earns_nothing():
    evening = table(scoring="competitive").start()
    host = play_until(play_books(evening, {2: "same", 4: "same"}), "scores").host
    assert [point["page"] for point in score(host)["points"]] == [3, 4]
    total = sum(totals(host).values())
    host.do("hide", [0, 4])
    assert [point["page"] for point in score(host)["points"]] == [3]
    assert sum(totals(host).values()) == total - 1


def test_a_hidden_page_is_no_favourite_and_its_owner_need_not_pick_it():
    evening = play_until(table(scoring="friendly").start(), "reveal", page=5)
    owner = evening.by_seat(evening.host.game["seats"][0])
    owner.do("favourite", 1)
    owner.do("favourite", 2)
    for page in (2, 4):
        evening.host.do("hide", [0, page])
    evening.catch_up()
    assert (owner.task["links"], score(owner)["favourites"]) == ([1, 3], [1])
    owner.do("continue")
