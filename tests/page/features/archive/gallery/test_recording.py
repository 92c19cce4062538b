import json

import pytest

from game.host.flows import FLOWS
from game.page.features.archive.gallery.feature import NOT_KEPT
from tests.evening import Evening
from tests.host.rules.sketchbooks.play import other_moves, play_until, table
from tests.page.features.archive.archive_tab import ArchiveTab


def started(players=4, **settings):
    evening = Evening(players, **settings)
    tab = ArchiveTab(evening.players[1])
    return evening.start(), tab


def take_turns(evening, tab):
    """Returns the tab's work."""
    work = tab.take_turn()
    for player in evening.players:
        if player is not tab.device:
            player.take_turn()
    evening.catch_up()
    return work


def to_the_lobby(evening):
    while evening.host.game["phase"] != "over":
        for player in evening.players:
            if player.task and player.task.get("links"):
                player.do("spark" if player.task["kind"] == "judge" else "vote", player.task["links"][0])
        evening.leave_to_the_clock().wait(6)


def pictures_in(device):
    return {parcel for parcel in device.client.parcels.values() if isinstance(parcel, str)}


def test_a_game_is_whole_in_the_gallery_as_its_reveal_begins_and_gains_its_results():
    evening, tab = started()
    evening.play_passes()
    (game,) = tab.games()
    assert (game["albums"], game["results"]) == (tab.device.albums, None)
    assert tab.pictures() == pictures_in(tab.device)
    tab.store.time = "2027-01-02T19:00:00"
    to_the_lobby(evening)
    (game,) = tab.games()
    assert game["results"]["points"] == evening.host.view["results"]["points"]
    assert sum(game["results"]["points"].values()) == 1600
    assert game["date"] == "2027-01-02T18:30:00"


def test_nothing_is_written_twice():
    evening, tab = started(8)
    to_the_lobby(evening.play_passes())
    written = tab.store.written
    pictures = [key for key in written if key.startswith("picture:")]
    assert len(pictures) == len(set(pictures)) == 32
    assert sum(key.startswith("game:") for key in written) == 8 + 1  # each album, then the results


@pytest.mark.parametrize("flow", FLOWS)
def test_every_flow_is_saved_in_every_way_and_opens_again(flow):
    evening, tab = started(5, flow=flow)
    while evening.host.game["phase"] == "passing":
        take_turns(evening, tab)
    to_the_lobby(evening)
    assert tab.export("gif", 4)["frames"]
    assert tab.export("strip", 4)["strokes"]
    friend = ArchiveTab()
    friend.open_file(tab.export("game")["text"])
    assert friend.games() == tab.games()
    assert friend.pictures() == tab.pictures()
    assert "Player 0" in friend.shown()


def test_sketchbooks_keeps_every_round_with_its_score_sheet_and_favourites():
    evening = table(scoring="friendly")
    tab = ArchiveTab(evening.players[1])
    play_until(evening.start(), "passing", round=2)
    assert [len(points) for points in tab.games()[0]["results"]["rounds"]] == [4, 0, 0]
    play_until(evening, "over")
    (game,) = tab.games()
    assert game["rules"] == "sketchbooks"
    assert [album["round"] for album in game["albums"]] == [1] * 4 + [2] * 4 + [3] * 4
    assert game["results"] == evening.host.view["results"]
    assert sum(len(score["favourites"]) for score in game["results"]["albums"]) == 24
    text = tab.export("game")["text"]
    assert "’s book, round 3" in text and text.count('aria-label="Favourite, 1 point"') == 24
    friend = ArchiveTab()
    friend.open_file(text)
    assert friend.games() == [game]


def test_no_token_is_kept_and_who_voted_for_what_makes_no_difference():
    kept = []
    for voter in (0, 1):
        evening, tab = started(5)
        evening.play_passes()
        voters = [player for player in evening.players if 1 in player.task["links"]]
        voters[voter].do("vote", 1)
        evening.wait(5 * 19 + 26)
        kept.append(json.dumps(tab.store.records) + tab.export("game")["text"])
        assert sum(tab.games()[0]["results"]["points"].values()) == 100
        assert not any(device.token in kept[-1] for device in evening.devices)
    assert kept[0] == kept[1]


@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_hidden_link_goes_from_the_store_the_open_gallery_and_later_exports(place):
    evening, tab = started()
    to_the_lobby(evening.play_passes())
    link = tab.device.albums[0]["links"][place]
    content = tab.device.client.parcels.get(link["content"], link["content"])
    tab.open_game(tab.games()[0]["id"])

    def holders():
        texts = [
            json.dumps(tab.store.records, ensure_ascii=False),
            tab.export("game")["text"],
        ]
        return [content in text for text in [*texts, tab.save("Save albums")["text"]]]

    assert holders() == [True] * 3
    evening.host.do("hide", [0, place])
    evening.catch_up()
    assert "Hidden by the host" in tab.shown()
    assert holders() == [False] * 3
    evening.host.do("unhide", [0, place])
    evening.catch_up()
    assert holders() == [True] * 3


def test_a_link_hidden_while_a_device_was_away_goes_when_it_is_back():
    evening, tab = started()
    evening.play_passes()
    tab.device.close_tab()
    evening.host.do("hide", [2, 1])
    tab.reload()
    evening.catch_up()
    assert tab.games()[0]["albums"][2]["links"][1]["kind"] == "hidden"
    assert len(tab.pictures()) == 7


def test_a_rename_reaches_the_gallery():
    evening, tab = started()
    evening.play_passes()
    evening.host.do("rename", [evening.players[2].seat, "Kind name"])
    evening.catch_up()
    stored = json.dumps(tab.store.records)
    assert "Kind name" in stored and "Player 2" not in stored


def test_albums_that_come_again_after_a_reload_never_shrink_the_game():
    evening, tab = started()
    evening.play_passes()
    before = dict(tab.store.records)
    tab.store.written.clear()
    tab.reload()
    evening.catch_up()
    assert tab.store.records == before and not any(key.startswith("game:") for key in tab.store.written)


def test_own_work_outlives_a_game_that_has_no_reveal():
    evening, tab = started(6)
    take_turns(evening, tab)
    assert tab.games() == []
    prompt, task = tab.device.task["text"], tab.device.task
    first = take_turns(evening, tab)
    tab.reload()
    tab.worked(task, first)  # as the page does, if it saw no answer
    words, second = take_turns(evening, tab), take_turns(evening, tab)
    (game,) = tab.games()
    assert [album["links"][-1]["kind"] for album in game["albums"]] == ["picture", "text", "picture"]
    assert (game["albums"][0]["links"][0]["content"], game["albums"][1]["links"][-1]["content"]) == (
        prompt,
        words,
    )
    assert {first, second} < tab.pictures()

    tab.store.minutes += 120
    later, friend = ArchiveTab(beside=tab), ArchiveTab()
    later.open_gallery()
    assert "Your own pages" in later.shown()
    later.open_game(game["id"])
    friend.open_file(later.save("Save albums")["text"])
    assert friend.games() == [game]


def test_own_work_that_the_host_hid_before_the_room_saw_it_goes_too():
    evening = Evening(5, preview="on")
    evening.host.do("leave")
    evening.players.pop(0)
    tab = ArchiveTab(evening.players[0])
    evening.start()
    works = [take_turns(evening, tab) for _ in range(4)]
    assert {works[1], works[3]} < tab.pictures()
    index = evening.room.live.state.game.state.chains.schedule[1].makers.index(tab.device.seat)
    evening.host.do("hide", [index, 1])
    evening.host.do("release", 3)
    evening.catch_up()
    assert [game["own_work"] for game in tab.games()] == [False]
    assert works[1] not in tab.pictures() and works[3] in tab.pictures()


def test_a_deleted_game_stays_deleted_while_it_is_on_the_table():
    evening, tab = started()
    to_the_lobby(evening.play_passes())
    tab.open_game(tab.games()[0]["id"])
    tab.press("Delete this game")
    tab.press("Delete")
    evening.arrive("Latecomer")
    tab.reload()
    evening.catch_up()
    assert tab.store.records == {}
    evening.players = [device for device in evening.devices if device.seat]
    evening.start().play_passes()
    assert len(tab.games()) == 1


def test_a_big_screen_keeps_nothing():
    evening = Evening()
    tab = ArchiveTab(evening.arrive("", "screen"), is_for_screen=True)
    evening.start().play_passes()
    assert tab.device.albums and tab.store.records == {}


def test_a_full_store_is_mentioned_once_and_the_game_can_still_be_saved():
    evening, tab = started()
    tab.store.is_full = True
    evening.play_passes()
    assert tab.said == [NOT_KEPT]
    assert "Player 3" in tab.export("game")["text"]


def test_a_verdict_that_is_changed_on_the_score_sheet_is_kept_at_once():
    evening = table(scoring="competitive")
    tab = ArchiveTab(evening.players[1])
    play_until(evening.start(), "scores")
    before = tab.games()[0]["results"]
    evening.host.do(*next(move for move in other_moves(evening.host.view) if move.action == "verdict"))
    evening.catch_up()
    assert tab.games()[0]["results"] == evening.host.view["results"] != before
