"""The doodle board, as devices that listen for it and draw on it whenever they like would find it."""

import pytest

from game.page.pictures.colours import channels
from game.page.screens.widgets.people import COILS
from game.protocol import doodles
from game.protocol.doodles import BOARD_CHARACTERS, BOARD_MARKS, CHARACTERS_PER_SECOND, INKS, PIECE_CHARACTERS
from game.protocol.limits import HOST_ASIDE_BYTES
from tests.evening import Evening, picture

LONG = "l1 1" * 100


def listen(*devices):
    for device in devices:
        device.client.send({"type": "listen", "topics": ["doodles"]})
        device.client.on_aside = lambda _, device=device: device.client.send({"type": "heard"})
        device.evening.flush()


def say(device, value):
    device.client.send({"type": "aside", "topic": "doodles", "value": value})
    device.evening.flush()


def draw(device, number, rest="l9 9"):
    say(device, [f"M{number} 0{rest}"])


def marks(device):
    held = []
    for change in [message["value"] for message in device.messages if message["type"] == "aside"]:
        held = held[len(held) - change["keep"] :] + change["marks"]
    return held


def seen(device):
    return [int(mark.split("M")[1].split()[0]) for mark in marks(device)]


def two_done(**settings):
    evening = Evening(**settings).start()
    listen(*evening.players)
    for player in evening.players[1:3]:
        player.take_turn()
    return evening, *evening.players[1:3]


@pytest.mark.parametrize("rules", ["timed", "sketchbooks"])
def test_those_who_are_done_or_watching_share_a_board_each_in_their_own_ink(rules):
    evening, bo, cy = two_done(rules=rules)
    watcher = evening.arrive("Watcher", "watch")
    listen(watcher)
    for number, device in enumerate((bo, cy, watcher)):
        draw(device, number)
    assert seen(bo) == [0, 1, 2] and marks(bo) == marks(cy) == marks(watcher)
    looks = {player["id"]: player["look"] for player in watcher.view["players"]}
    assert [mark[2:8] for mark in marks(bo)] == [INKS[looks[d.seat]] for d in (bo, cy, watcher)]


def test_every_coil_has_an_ink_that_stands_out_from_the_paper():
    def light(ink):
        shares = zip((0.2126, 0.7152, 0.0722), channels(ink))
        return sum(share * ((part / 255 + 0.055) / 1.055) ** 2.4 for share, part in shares)

    assert len(set(INKS)) == len(COILS)
    assert all(1.05 / (light(ink) + 0.05) >= 3 for ink in INKS)


def bytes_for_those_at_work(rules, strokes):
    evening = Evening(rules=rules, pace="untimed")
    shared, screen = evening.players[3], evening.arrive("", "screen")
    shared.do("join", "Second")
    outsider = evening.arrive("Gone", "watch")
    outsider.do("leave")
    evening.start()
    unsent = evening.host, shared, screen, outsider
    listen(*evening.players, screen, outsider)
    for _ in range(2):
        for player in evening.players[1:]:
            player.take_turn()
        for number in strokes:
            draw(evening.players[1], number)
        evening.wait(2)
        assert seen(evening.players[2])[-len(strokes) :] == strokes
        received = [list(device.received) for device in unsent]
        second = shared.view["you"]["seats"][1]
        task = shared.view["tasks"][second]
        evening.host.do("switch", ["doodles", False])
        shared.do("submit", task["options"][0] if task["kind"] == "choose" else picture(), second)
        evening.host.take_turn()
        evening.host.do("switch", ["doodles", True])
    return received


@pytest.mark.parametrize("rules", ["timed", "sketchbooks"])
def test_a3_doodles_change_nothing_for_a_device_with_a_seat_at_work_or_a_big_screen(rules):
    first, second = (bytes_for_those_at_work(rules, strokes) for strokes in ([1], [77, 888, 9]))
    assert first == second
    assert '"aside"' not in str(first)


def test_whoever_may_not_see_it_cannot_draw_on_it():
    evening, bo, _ = two_done()
    for device in (evening.players[3], evening.arrive("", "screen")):
        draw(device, 1)
    draw(bo, 2)
    assert seen(bo) == [2]


def test_it_lasts_from_pass_to_pass_but_rests_in_the_reveal_and_starts_each_game_clean():
    evening, bo, cy = two_done()
    draw(bo, 1)
    for player in (evening.host, evening.players[3], bo):
        player.take_turn()
    draw(bo, 2)
    assert (seen(bo), seen(cy)) == ([1, 2], [1])
    cy.take_turn()
    assert seen(cy) == [1, 2]
    evening.host.do("finish")
    draw(bo, 3)
    assert seen(cy) == [1, 2]
    while evening.room.live.is_playing():
        evening.wait(10)
    evening.start()
    cy.take_turn()
    assert seen(cy) == []


def test_it_is_not_saved_so_after_the_hosts_reload_it_is_clean():
    evening, bo, _ = two_done()
    draw(bo, 987)
    evening.wait(2)
    assert "M987" not in str(evening.records)
    evening.reload_host()
    evening.wait(3)
    listen(bo)
    assert seen(bo) == []


def test_only_the_host_clears_it_even_while_at_work():
    evening, bo, cy = two_done()
    draw(bo, 1)
    assert (
        bo.ask("clear_doodles")["refusal"] == bo.ask("switch", ["doodles", False])["refusal"] == "host_only"
    )
    assert seen(cy) == [1]
    evening.host.do("clear_doodles")
    evening.catch_up()
    draw(bo, 2)
    assert seen(bo) == seen(cy) == [2]


def test_switched_off_it_takes_nothing_and_comes_back_clean():
    evening, bo, cy = two_done()
    draw(bo, 1)
    evening.host.do("switch", ["doodles", False])
    draw(bo, 2)
    evening.host.do("switch", ["doodles", True])
    draw(bo, 3)
    evening.catch_up()
    assert seen(cy) == [3]


def test_the_switch_outlasts_a_reload_and_the_room():
    evening = Evening()
    evening.host.do("switch", ["doodles", False])
    device = {key: text for key, text in evening.records.items() if key.startswith("device")}
    evening.reload_host()
    evening.wait(3)
    assert not doodles.is_on(evening.players[1].view)
    assert not doodles.is_on(Evening(records=device).players[1].view)


def test_a_removed_players_strokes_go():
    evening, bo, cy = two_done()
    for number, device in enumerate((bo, cy, bo, cy)):
        draw(device, number)
    evening.host.do("remove", bo.seat)
    evening.catch_up()
    assert seen(cy) == [1, 3]


@pytest.mark.parametrize(
    ("rest", "at_once", "times"), [(LONG, 1, 130), ("l0 0", 8, 200)], ids=["ink", "marks"]
)
def test_a_full_board_loses_its_oldest_marks_and_a_latecomer_gets_the_same(rest, at_once, times):
    evening, bo, cy = two_done(pace="untimed")
    for time in range(times):
        say(bo, [f"M{time * at_once + each} 0{rest}" for each in range(at_once)])
        evening.wait(0.3)
    late = evening.players[3]
    late.take_turn()
    held = marks(cy)
    assert held == marks(late)
    assert len("".join(held)) <= BOARD_CHARACTERS and len(held) <= BOARD_MARKS
    assert seen(cy) == list(range(times * at_once))[-len(held) :] and 0.7 < len(held) / times / at_once < 1
    assert max(len(frame) for frame in late.received if '"aside"' in frame) < HOST_ASIDE_BYTES + 50


def test_a_flood_is_cut_to_the_rate_and_stops_nobody_else():
    evening, bo, cy = two_done()
    for number in range(40):
        draw(bo, number, LONG)
    draw(cy, 100)
    assert len("".join(marks(cy)[:-1])) <= 3 * CHARACTERS_PER_SECOND and seen(cy)[-1] == 100
    evening.wait(1)
    draw(bo, 101, LONG)
    assert seen(cy)[-1] == 101


def test_what_is_not_a_path_is_ignored():
    _, bo, cy = two_done()
    too_long = "M1 1" + "l1 1" * (PIECE_CHARACTERS // 4)
    two_marks = "M1 1l1 1\nr 000000 0 0 0 1024 1024"
    for value in (
        None,
        "M1 1l1 1",
        [],
        [1],
        [""],
        ["M1 1"],
        ["<b>"],
        [too_long],
        [two_marks],
        ["M1 1l1 1"] * 9,
    ):
        say(bo, value)
    draw(bo, 2)
    assert seen(cy) == [2]
