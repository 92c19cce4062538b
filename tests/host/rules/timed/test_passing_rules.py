"""T1 to T7, each at every size of table."""

from itertools import pairwise

import pytest

from game.host.pictures import check_picture, pack
from game.host.prompts.scenes import KINDS, scenes
from tests.evening import Device, Evening, picture

ALL_SCENES = {scene for kind in KINDS for scene in scenes(kind)}


def links_by(evening, player):
    """By step."""
    made = [(step, link) for a in evening.host.albums for step, link in enumerate(a["links"])]
    return {step: link for step, link in made if link["author"] == player.seat}


def test_t1_each_player_seated_at_the_start_owns_one_album(revealing):
    assert sorted(album["owner"] for album in revealing.host.albums) == sorted(
        p.seat for p in revealing.players
    )


def test_t1_three_players_cannot_start():
    evening = Evening(3)
    assert evening.host.ask("start")["value"] == {"missing": 1}


def test_t1_a_thirteenth_player_is_offered_a_place_to_watch():
    evening = Evening(12)
    late = Device(evening, "Late")
    assert late.ask("join", "Late")["refusal"] == "full"
    late.do("watch", "Late")
    evening.start()
    assert late.seat not in late.view["table"]["players"]


def test_t1_a_latecomer_watches_then_gets_a_seat_if_one_is_free(drawing):
    late = drawing.arrive("Late")
    assert (late.task, late.game["step"]) == (None, 1)
    assert late.ask("submit", picture())["refusal"]
    drawing.play_passes().wait(300)
    drawing.start()
    assert (late.task is not None) == (len(drawing.players) < 12)


def test_t2_each_player_is_offered_one_scene_of_each_kind_and_none_twice(choosing):
    offers = [player.task["options"] for player in choosing.players]
    for offer in offers:
        assert [scene in scenes(kind) for scene, kind in zip(offer, KINDS, strict=True)] == [True] * 3
    assert len({scene for offer in offers for scene in offer}) == 3 * len(offers)


def test_t2_nobody_types_a_start_or_takes_another_players(choosing):
    first, second = choosing.players[:2]
    assert first.ask("submit", "My own idea")["refusal"]
    assert first.ask("submit", second.task["options"][0])["refusal"]


def test_t2_after_25_seconds_one_of_the_three_is_picked_and_marked(choosing):
    idle = choosing.players[-1]
    offer = idle.task["options"]
    assert idle.client.clock() == {"left_ms": 25_000, "total_ms": 25_000, "running": True}
    for player in choosing.players[:-1]:
        player.take_turn()
    choosing.wait(26.499)
    assert idle.game["step"] == 0
    choosing.wait(0.001)
    assert not any(player.task["automatic"] for player in choosing.players)
    choosing.play_passes()
    assert links_by(choosing, idle)[0]["content"] in offer
    assert [links_by(choosing, player)[0]["automatic"] for player in choosing.players].count(True) == 1
    assert links_by(choosing, idle)[0]["automatic"]


def test_t2_a_device_goes_through_every_scene_before_it_repeats_one():
    records, offered = {}, []
    for seed in range(len(scenes("animal")) // 12 + 1):
        evening = Evening(12, seed, records).start()
        offered.append([player.task["options"][0] for player in evening.players])
        records = {key: value for key, value in evening.records.items() if key.startswith("device")}
    assert {scene for game in offered for scene in game} == set(scenes("animal"))
    earlier = [scene for game in offered[:-1] for scene in game]
    assert len(set(earlier)) == len(earlier)
    assert len(set(offered[-1])) == 12


def test_t3_each_player_adds_one_link_to_every_other_album_round_one_ring(revealing):
    seats = sorted(player.seat for player in revealing.players)
    followers = set()
    for album in revealing.host.albums:
        authors = [link["author"] for link in album["links"]]
        assert authors[0] == album["owner"]
        assert sorted(authors) == seats
        assert [link["kind"] for link in album["links"]] == (["text", "picture"] * 6)[: len(seats)]
        followers.update(pairwise(authors))
    assert len(followers) == len(seats)


def test_t3_the_ring_is_shuffled():
    def who_follows_the_host(seed):
        evening = Evening(5, seed).start().play_passes()
        album = next(album for album in evening.host.albums if album["owner"] == evening.host.seat)
        return evening.by_seat(album["links"][1]["author"]).name

    assert len({who_follows_the_host(seed) for seed in range(25)}) == 4


def test_t4_a_player_is_shown_the_latest_link_and_nothing_else(choosing):
    watcher = choosing.arrive("Watcher")
    made = choosing.all_take_turn()
    seen = {player.name: {work} for player, work in zip(choosing.players, made)}
    everything = set(made)
    while choosing.host.game["step"] < choosing.host.game["steps"]:
        shown = []
        for player in choosing.players:
            task = player.task
            assert set(task) <= {"kind", "private", "automatic", "text", "text_rule", "pictures", "shows"}
            shown.append(task["text"] if "text" in task else player.client.parcels[task["pictures"][0]])
            seen[player.name].add(shown[-1])
            sent = "".join(player.received)
            assert {work for work in everything if f'"{work}"' in sent} == seen[player.name]
        assert sorted(shown) == sorted(made)
        made = choosing.all_take_turn()
        everything.update(made)
    assert not any(work in "".join(watcher.received) for work in everything)
    assert watcher.view["working"]


def tasks_either_side_of_the_grace(evening, seconds):
    assert evening.host.client.clock()["left_ms"] == 1000 * seconds
    evening.wait(seconds + 1.499)
    before = evening.host.task["kind"]
    evening.wait(0.001)
    return before, evening.host.task["kind"]


def test_t5_drawing_lasts_75_seconds(drawing):
    assert tasks_either_side_of_the_grace(drawing, 75) == ("draw", "describe")


def test_t5_a_blank_writing_or_an_outside_image_is_refused_and_costs_nothing(drawing):
    player = drawing.players[1]
    drawing.wait(10)
    for bad in ("", pack(""), "a cat", pack("t 000000 10 10 HELLO"), "data:image/png;base64,iVBORw0KGgo=", 7):
        assert player.ask("submit", bad)["refusal"]
    drawing.wait(1)
    assert player.client.clock()["left_ms"] == 64_000
    player.take_turn()


def test_t6_describing_lasts_35_seconds(describing):
    assert tasks_either_side_of_the_grace(describing, 35) == ("describe", "draw")


def test_t6_a_description_has_2_to_100_characters_and_16_words_at_most(describing):
    for bad in ("", " x ", "e\u0301", "x" * 101, "a " * 17, "\u200b\u200b\u200d"):
        assert describing.host.ask("submit", bad)["refusal"], bad
    typed = ["ab", "🐈" * 100, "e\u0301" * 100, "  a\n\u3000" * 16]
    for player, text in zip(describing.players, typed):
        player.take_turn(text)
    for player in describing.players[4:]:
        player.take_turn()
    passed_on = {player.task["text"] for player in describing.players}
    assert passed_on >= {"ab", "🐈" * 100, "é" * 100, " ".join("a" * 16)}


def test_t7_a_submitted_link_is_final_and_a_repeat_is_harmless(drawing):
    player = drawing.players[1]
    player.take_turn(picture(9001))
    assert player.ask("submit", picture(9002))["refusal"] == "already_in"
    player.do("submit", picture(9001))
    player.send_draft(picture(9003))
    drawing.wait(77)
    drawing.play_passes()
    assert drawing.host.client.parcels[links_by(drawing, player)[1]["content"]] == picture(9001)


def test_t7_a_step_ends_as_soon_as_everyone_has_submitted(drawing):
    for player in drawing.players[:-1]:
        player.take_turn()
    drawing.wait(5)
    assert drawing.host.view["working"] == [drawing.players[-1].seat]
    drawing.players[-1].take_turn()
    assert [player.game["step"] for player in drawing.players] == [2] * len(drawing.players)
    assert drawing.host.client.clock()["left_ms"] == 35_000


def test_t7_a_valid_draft_counts_even_if_the_phone_has_locked_or_it_came_in_the_grace(drawing):
    locked, late, blank = drawing.players[1:4]
    locked.send_draft(picture(9001))
    locked.is_asleep = True
    blank.send_draft(picture(9002))
    blank.send_draft("")
    drawing.wait(76.4)
    late.send_draft(picture(9003))
    drawing.wait(0.1)
    locked.reload()
    drawing.play_passes()
    parcels = drawing.host.client.parcels
    for player, number in ((locked, 9001), (late, 9003)):
        link = links_by(drawing, player)[1]
        assert (parcels[link["content"]], link["automatic"]) == (picture(number), False)
    assert links_by(drawing, blank)[1]["automatic"]


def test_t7_a_rescue_is_marked_gives_something_to_work_from_and_discloses_nothing(choosing):
    offered = {scene for player in choosing.players for scene in player.task["options"]}
    choosing.all_take_turn()
    choosing.wait(76.5)
    for player in choosing.players:
        assert player.task["automatic"]
        check_picture(player.client.parcels[player.task["pictures"][0]])
    choosing.wait(36.5)
    rescues = {player.task["text"] for player in choosing.players if player.task["automatic"]}
    assert len(rescues) == len(choosing.players)
    assert rescues <= ALL_SCENES - offered
    choosing.play_passes()
    for player in choosing.players:
        assert player.ask("vote", 1)["refusal"]
        assert player.ask("vote", 2)["refusal"]


@pytest.mark.parametrize("step", [0, 1, 2])
def test_ending_early_reveals_what_there_is(step):
    evening = Evening(5).start()
    for _ in range(step):
        evening.all_take_turn()
    evening.players[1].take_turn()
    evening.players[2].send_draft("A draft" if step == 2 else picture(9001))
    assert evening.players[1].ask("finish")["refusal"] == "host_only"
    evening.host.do("pause", True)
    evening.host.do("finish")
    lengths = sorted(len(album["links"]) for album in evening.host.albums)
    assert lengths == ([step] * 3 + [step + 1] * 2 if step else [])
    assert evening.host.game["phase"] == ("reveal" if step else "over")
