import json

import pytest

from game.page.net.connection import BURST_MS
from tests.evening import Evening
from tests.micropython import run_in_micropython


def test_requests_made_with_no_channel_go_out_in_order_on_the_next():
    evening, answers = Evening().start(), []
    guest = evening.players[1]
    guest.client.connection.drop()
    for option in guest.task["options"][:2]:
        guest.client.request("submit", option, guest.seat, answers.append)
    assert guest.client.awaits("submit", guest.seat)
    evening.wait(4)
    assert [answer["refusal"] for answer in answers] == ["", "already_in"]
    assert not guest.client.pending


@pytest.mark.parametrize("was_paused", [False, True])
def test_a_cut_off_guest_is_never_shown_more_time_than_there_is_or_a_clock_that_stands(was_paused):
    evening = Evening().start()
    guest = evening.players[1]
    evening.wait(BURST_MS // 1000)
    evening.host.do("pause", was_paused)
    evening.catch_up()
    guest.is_asleep = True
    evening.host.do("pause", False)
    for _ in range(4):
        evening.wait(5)
        real, shown = evening.host.client.clock(), guest.client.clock()
        assert real["running"] and shown["running"]
        assert 0 <= real["left_ms"] - shown["left_ms"] <= 200


def test_a_tab_that_gets_no_ticks_stays_present_through_a_busy_spell():
    evening = Evening()
    evening.players[1].client.tick = lambda: None
    for beat in range(12):
        evening.now += 1_000
        evening.host.do("lock", beat % 2 == 0)
    assert not any(player["away"] for player in evening.host.view["players"])


def test_a_request_that_the_host_hangs_up_on_is_refused_and_not_sent_again():
    evening = Evening()
    guest = evening.players[1]
    assert guest.ask("join", "[" * 300)["refusal"] == "misuse"
    evening.wait(4)
    assert guest.client.is_live() and guest.client.greetings == 2


def test_micropython_takes_a_whole_game_in_and_keeps_nonsense_out():
    evening = Evening().start().play_passes()
    evening.wait(120)
    honest = [frame[1:] for frame in evening.players[1].received]
    update = '{"type":"update","clock":null,"view":{"%s":%s}}'
    nonsense = ["[]", '{"type":[]}', update % ("working", "[1]"), update % ("later", "[" * 3000 + "]" * 3000)]
    printed = run_in_micropython(
        "import json\nfrom game.page.net.client import _HOST_MESSAGE, fits\n"
        f"print(json.dumps([fits(json.loads(text), _HOST_MESSAGE) for text in {honest + nonsense!r}]))"
    )
    assert json.loads(printed) == [True] * len(honest) + [False] * len(nonsense)
