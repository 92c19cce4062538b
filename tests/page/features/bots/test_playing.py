from itertools import pairwise

import pytest

from game.host.flows import FLOWS
from game.protocol.timed import NO_SPARK
from tests.evening import picture
from tests.page.features.bots.evening import CODE, BotEvening


def links(evening):
    return [link for album in evening.host.albums for link in album["links"]]


@pytest.mark.parametrize("start", ["app", "own", "list"])
@pytest.mark.parametrize("flow", FLOWS)
def test_bots_finish_every_flow_and_start_with_stamps_only_and_no_clock_to_rescue_them(flow, start):
    evening = BotEvening(flow=flow, pace="untimed", tools="stamps", start="app" if start == "list" else start)
    if start == "list":
        evening.host.do("use_list", "猫が好き\nzzyzx\n١٢٣\n<b>a dog</b>")
    evening.start().play_until("reveal").catch_up()
    assert len(links(evening)) == 4 * len(evening.room.live.state.game.state.chains.schedule)
    assert not any(link["automatic"] for link in links(evening))
    assert evening.refusals == []


def test_a_bot_keeps_going_when_it_is_shown_a_picture_that_it_has_let_go():
    evening = BotEvening(1, 1, size="any", flow="copycat", pace="untimed").start()
    while evening.host.game["phase"] == "passing":
        assert evening.now < 60_000
        if evening.host.task:
            evening.host.take_turn(picture() if evening.host.task["kind"] == "draw" else None)
        evening.wait(0.5)
    assert not any(link["automatic"] for link in links(evening))


def test_bots_vote_in_time_prefer_peoples_work_and_win_nothing():
    evening, sparks = BotEvening(), {True: 0, False: 0}
    for _ in range(3):
        evening.start().play_until("reveal")
        for _album in range(4):
            evening.host.do("vote", NO_SPARK)
            turn = evening.host.client.turn()
            evening.wait(17.5)
            assert evening.host.client.turn() != turn
        results = evening.host.view["results"]
        assert list(results["points"]) == [evening.host.seat]
        for album, tally in zip(evening.host.albums, [score["tally"] for score in results["albums"]]):
            assert (sum(tally["sparks"]), tally["missed"]) == (3, 0)
            if album["owner"] != evening.host.seat:
                for link, count in zip(album["links"], tally["sparks"]):
                    sparks[link["author"] == evening.host.seat] += count
        evening.play_until("over")
    assert sparks[True] > 2 * sparks[False]


def test_bots_fill_two_tables_and_each_picks_an_album():
    evening = BotEvening(1, 8, groups="on", group_reveal="best", flow="story")
    evening.host.do("leave")
    evening.start().play_until("reveal")
    while evening.host.game["phase"] == "reveal":
        evening.wait(4)
        evening.host.do("continue")
    evening.wait(6)
    assert len(evening.host.game["best"]) == 2 and evening.refusals == []


def test_bots_choose_only_once_every_page_has_been_shown():
    evening = BotEvening(1, 4)
    evening.host.do("leave")
    evening.start().play_until("reveal").wait(15)
    assert (evening.host.game["showing"], evening.host.game["is_ending"]) == (0, True)
    evening.wait(2)
    assert evening.host.game["showing"] == 1


def test_bots_keep_the_albums_once_and_none_of_their_pictures():
    evening = BotEvening(flow="add_on").start().play_until("finale")
    first, *others = [bot.client.parcels for bot in evening.feature._players._bots.values()]
    assert sorted(first) == sorted(evening.host.view["albums"])
    assert all(other[key] is first[key] for other in others for key in first)


def test_bots_wait_out_a_pause():
    evening = BotEvening().start()
    evening.host.do("pause", True)
    evening.wait(10)
    assert len(evening.host.view["working"]) == 4
    evening.host.do("pause", False)
    evening.wait(3)
    assert evening.host.view["working"] == [evening.host.seat]


def test_a_bot_tries_again_after_a_refusal():
    evening = BotEvening(pace="untimed")
    pack, spoiled = evening.easel.pack, ["", ""]
    evening.easel.pack = lambda marks: spoiled.pop() if spoiled else pack(marks)
    evening.start().play_until("reveal")
    assert len(evening.refusals) == 2


def test_bots_return_to_their_seats_after_a_reload():
    evening = BotEvening(pace="untimed").start()
    seats = [bot["id"] for bot in evening.bots]
    evening.host.take_turn()
    evening.wait(2.5)
    evening.reload_page()
    evening.play_until("reveal").catch_up()
    assert [bot["id"] for bot in evening.bots] == seats
    assert not any(link["automatic"] for link in links(evening))


def test_a_removed_bot_hangs_up_and_does_not_return():
    evening = BotEvening()
    evening.host.do("remove", evening.bots[0]["id"])
    evening.wait(1)
    assert len(evening.tokens) == sum(channel.id in evening.channels for channel in evening.bot_channels) == 2
    evening.reload_page()
    evening.wait(2)
    assert [bot["away"] for bot in evening.bots] == [False, False]


def test_tokens_last_until_the_room_is_forgotten():
    evening = BotEvening()
    evening.tab.move(None)
    evening.feature.follow()
    evening.wait(1)
    assert len(evening.tokens) == 3
    assert not any(channel.id in evening.channels for channel in evening.bot_channels)
    del evening.stored["room:" + CODE]
    evening.wait(1)
    assert evening.tokens == []


def test_twenty_nine_bots_have_names_of_their_own_and_one_more_is_told_no():
    evening = BotEvening(1, 0, size="any")
    evening.host.do("lock", True)
    for _ in range(30):
        evening.feature.add_bot()
    evening.wait(2)
    assert len({bot["name"] for bot in evening.bots}) == len(evening.tokens) == 29
    assert evening.said == ["There is no seat left for another bot."]


@pytest.mark.parametrize("scoring", ["none", "friendly", "competitive"])
def test_bots_play_sketchbooks_and_show_their_books(scoring):
    evening = BotEvening(1, 4, rules="sketchbooks", scoring=scoring)
    host = evening.host
    host.do("leave")
    evening.start().play_until("reveal")
    turned = [(evening.now, (0, 0))]
    while host.game["phase"] == "reveal":
        assert evening.now - turned[-1][0] < 20_000
        evening.wait(0.25)
        if (host.game["showing"], host.game["page"]) != turned[-1][1]:
            turned.append((evening.now, (host.game["showing"], host.game["page"])))
    assert len(turned) == 4 * 6 + 1
    assert all(later[0] - earlier[0] >= 3_000 for earlier, later in pairwise(turned))
    assert evening.refusals == []
    if scoring == "friendly":
        assert [
            sorted(page % 2 for page in score["favourites"]) for score in host.view["results"]["albums"]
        ] == [[0, 1]] * 4
