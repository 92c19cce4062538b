"""The files in saved/ were written by released versions. Add to them when the format changes; never rewrite them."""

import json
from pathlib import Path
from random import Random

import pytest

from game.host.room.room import NewerSaveError, Room
from game.host.room.state import SAVE_VERSION
from game.host.stored import changes, restore, stored_names
from game.protocol.poster import POSTER_PAGES
from tests.evening import Evening, picture
from tests.host.room.reopening import reopen
from tests.host.rules.sketchbooks import play as sketchbooks


def reopened(name):
    return reopen(json.loads((Path(__file__).with_name("saved") / f"{name}.json").read_text("utf-8")))


def test_a_timed_game_saved_in_a_pass_carries_on_with_its_work_drafts_and_time():
    evening = reopened("1-timed-relay")
    assert evening.host.client.clock()["left_ms"] == pytest.approx(25_000, abs=1_100)
    evening.wait(27)
    evening.play_passes()
    texts = {link["content"] for album in evening.host.albums for link in album["links"]}
    assert {"handed in", "a draft"} <= texts


def test_a_timed_game_saved_in_the_reveal_keeps_its_vote():
    evening = reopened("1-timed-reveal")
    evening.host.do("finish")
    assert sum(evening.host.view["results"]["points"].values()) == 100


@pytest.mark.parametrize(("name", "phase"), [("relay", "passing"), ("reveal", "reveal")])
def test_a_saved_game_of_sketchbooks_plays_to_its_end(name, phase):
    evening = reopened("1-sketchbooks-" + name)
    assert evening.host.game["phase"] == phase
    sketchbooks.play_until(evening, "finale")
    assert (len(evening.host.albums), sum(map(bool, evening.host.view["results"]["rounds"]))) == (12, 3)


@pytest.mark.parametrize(
    ("name", "turn", "album", "page"),
    [
        ("1-timed-reveal", "reveal0", 0, 0),
        ("2-timed-reveal", "reveal1", 1, 0),
        ("1-sketchbooks-reveal", "reveal9.4", 1, 2),
        ("2-sketchbooks-reveal", "reveal36.4", 5, 3),
        ("2-sketchbooks-demo", "demo2.0", -1, None),
        ("2-timed-layers", "relay3", -1, None),
    ],
)
def test_a_saved_game_opens_at_the_same_turn_album_and_page_and_is_saved_anew(name, turn, album, page):
    evening = reopened(name)
    for game in (evening.host.game, reopen(evening.records).host.game):
        assert (game["turn"], game["showing"], game["page"]) == (turn, album, page)
    assert evening.records.keys() == {
        *changes(None, evening.room.live.state, "room"),
        *(key for key in evening.records if key.startswith("device")),
    }


def test_a_saved_game_keeps_its_flow_and_its_demonstration_page():
    task = reopened("2-timed-layers").host.task
    assert (task["shows"], len(task["pictures"])) == ("layers", 2)
    assert reopened("2-timed-reveal").host.albums[0]["style"] == "frames"
    assert reopened("2-sketchbooks-demo").host.game["demo_page"] == 2


def test_stored_names_change_only_with_the_version():
    """To rename a field, declare its stored name. To change the format, raise the version and add to saved/."""
    pinned = json.loads(Path(__file__).with_name("stored_names.json").read_text("utf-8"))
    assert pinned.pop("version") == SAVE_VERSION
    assert {name: " ".join(sorted(parts)) for name, parts in stored_names("game.").items()} == pinned


@pytest.mark.parametrize("name", ["1-timed-relay", "1-sketchbooks-relay"])
def test_a_room_from_an_older_version_is_saved_whole_as_the_newer_fields_come_into_use(name):
    evening = reopened(name)
    evening.arrive(evening.players[1].name, "claim", token="f" * 32)
    evening.catch_up()
    evening.host.do("admit", evening.host.view["you"]["knocks"][0]["id"])
    evening.host.do("finish")
    state = evening.room.live.state
    assert state.fills and state.moved
    assert restore(evening.records, "room") == state


@pytest.mark.parametrize("root", ["room", "device"])
def test_what_a_newer_version_saved_is_left_alone(root):
    with pytest.raises(NewerSaveError):
        Room({**Evening().records, root + "/version": str(SAVE_VERSION + 1)}, Random(0))


def test_a_reloaded_host_shows_every_page_the_same_view_at_every_move_of_sketchbooks():
    evening = sketchbooks.table(scoring="friendly", demonstration="on").start()
    while evening.host.game["phase"] != "scores":
        sketchbooks.step(evening)
        evening.catch_up()
        views = [json.dumps(player.view, sort_keys=True) for player in evening.players]
        assert [json.dumps(p.view, sort_keys=True) for p in reopen(evening.records).players] == views


def test_the_cost_of_saving_a_picture_does_not_grow_with_the_game():
    evening, sizes = Evening(12).start(), []
    while evening.host.game["phase"] == "passing":
        before = dict(evening.records)
        if evening.host.task["kind"] == "draw":
            evening.host.take_turn(picture(7))
            sizes.append(sum(len(text) for key, text in evening.records.items() if before.get(key) != text))
        for player in [player for player in evening.players if player.seat in evening.host.view["working"]]:
            player.take_turn()
        evening.catch_up()
    assert len(sizes) == 6 and max(sizes) < min(sizes) + 20


def test_a_new_game_leaves_no_records_of_the_last_but_its_points_and_best_pages():
    evening, counts = Evening(), []
    for _ in range(4):
        evening.start().play_passes().wait(120)
        counts.append(sum("/points/" not in key and "/keepsake" not in key for key in evening.records))
        assert sum("/keepsake_pictures/" in key for key in evening.records) <= POSTER_PAGES
    assert len(set(counts)) == 1
