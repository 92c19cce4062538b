import json

import pytest

from game.host.flows import FLOWS
from game.page.features.archive.gallery.feature import NOT_KEPT
from tests.evening import Evening
from tests.host.rules.sketchbooks.play import play_until, table
from tests.page.features.archive.gallery.keeper import Keeper


def started(players=4, **settings):
    evening = Evening(players, **settings)
    keeper = Keeper(evening.players[1])
    return evening.start(), keeper


def take_turns(evening, keeper):
    """Returns the keeper's work."""
    work = keeper.take_turn()
    for player in evening.players:
        if player is not keeper.device:
            player.take_turn()
    evening.catch_up()
    return work


def to_the_lobby(evening):
    while evening.host.game["phase"] != "over":
        for player in evening.players:
            if player.task and player.task.get("links"):
                player.do("vote", player.task["links"][0])
        evening.wait(6)


def pictures_in(device):
    return {parcel for parcel in device.client.parcels.values() if isinstance(parcel, str)}


def test_a_game_is_whole_in_the_gallery_as_its_reveal_begins_and_gains_its_results():
    evening, keeper = started()
    evening.play_relay()
    (game,) = keeper.games()
    assert (game["albums"], game["results"]) == (keeper.device.albums, None)
    assert keeper.pictures() == pictures_in(keeper.device)
    keeper.store.time = "2027-01-02T19:00:00"
    to_the_lobby(evening)
    (game,) = keeper.games()
    assert game["results"]["points"] == evening.host.game["results"]["points"]
    assert sum(game["results"]["points"].values()) == 1600
    assert game["date"] == "2027-01-02T18:30:00"


def test_nothing_is_written_twice():
    evening, keeper = started(8)
    to_the_lobby(evening.play_relay())
    written = keeper.store.written
    pictures = [key for key in written if key.startswith("picture:")]
    assert len(pictures) == len(set(pictures)) == 32
    assert sum(key.startswith("game:") for key in written) == 8 + 1  # each album, then the results


@pytest.mark.parametrize("flow", FLOWS)
def test_every_flow_is_saved_in_every_way_and_opens_again(flow):
    evening, keeper = started(5, flow=flow)
    while evening.host.game["phase"] == "relay":
        take_turns(evening, keeper)
    to_the_lobby(evening)
    assert keeper.export("keep.save_gif", "4")["frames"]
    assert keeper.export("keep.save_strip", "4")["strokes"]
    friend = Keeper()
    friend.open_file(keeper.export("keep.save_game")["text"])
    assert friend.games() == keeper.games()
    assert friend.pictures() == keeper.pictures()
    assert "Player 0" in friend.shown()


def test_sketchbooks_keeps_every_round_with_its_score_sheet_and_favourites():
    evening = table(scoring="friendly")
    keeper = Keeper(evening.players[1])
    play_until(evening.start(), "relay", round=2)
    assert len(keeper.games()[0]["results"]["rounds"]) == 1
    play_until(evening, "over")
    (game,) = keeper.games()
    assert (game["name"], game["noun"]) == ("Sketchbooks", "book")
    assert [album["round"] for album in game["albums"]] == [1] * 4 + [2] * 4 + [3] * 4
    assert game["results"]["rounds"] == evening.host.game["sheet"]
    assert len(game["results"]["favourites"]) == 24
    text = keeper.export("keep.save_game")["text"]
    assert "’s book, round 3" in text and text.count('aria-label="A favourite"') == 24
    friend = Keeper()
    friend.open_file(text)
    assert friend.games() == [game]


def test_no_token_is_kept_and_who_voted_for_what_makes_no_difference():
    kept = []
    for voter in (0, 1):
        evening, keeper = started(5)
        evening.play_relay()
        voters = [player for player in evening.players if 1 in player.task["links"]]
        voters[voter].do("vote", 1)
        evening.wait(5 * 19 + 26)
        kept.append(json.dumps(keeper.store.records) + keeper.export("keep.save_game")["text"])
        assert sum(keeper.games()[0]["results"]["points"].values()) == 100
        assert not any(device.token in kept[-1] for device in evening.devices)
    assert kept[0] == kept[1]


@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_hidden_link_goes_from_the_store_the_open_gallery_and_later_exports(place):
    evening, keeper = started()
    to_the_lobby(evening.play_relay())
    link = keeper.device.albums[0]["links"][place]
    content = keeper.device.client.parcels.get(link["content"], link["content"])
    keeper.do("gallery.open")
    keeper.do("gallery.show", keeper.games()[0]["id"])

    def holders():
        texts = [
            json.dumps(keeper.store.records, ensure_ascii=False),
            keeper.export("keep.save_game")["text"],
        ]
        return [content in text for text in [*texts, keeper.export("gallery.save", "game")["text"]]]

    assert holders() == [True] * 3
    evening.host.do("hide", [0, place])
    evening.catch_up()
    assert "Hidden by the host" in keeper.shown()
    assert holders() == [False] * 3
    evening.host.do("unhide", [0, place])
    evening.catch_up()
    assert holders() == [True] * 3


def test_a_link_hidden_while_a_device_was_away_goes_when_it_is_back():
    evening, keeper = started()
    evening.play_relay()
    keeper.device.close_tab()
    evening.host.do("hide", [2, 1])
    keeper.reload()
    evening.catch_up()
    assert keeper.games()[0]["albums"][2]["links"][1]["kind"] == "hidden"
    assert len(keeper.pictures()) == 7


def test_a_rename_reaches_the_gallery():
    evening, keeper = started()
    evening.play_relay()
    evening.host.do("rename", [evening.players[2].seat, "Kind name"])
    evening.catch_up()
    stored = json.dumps(keeper.store.records)
    assert "Kind name" in stored and "Player 2" not in stored


def test_albums_that_come_again_after_a_reload_never_shrink_the_game():
    evening, keeper = started()
    evening.play_relay()
    before = dict(keeper.store.records)
    parcels = keeper.device.client.parcels
    for key in list(parcels)[2:]:
        del parcels[key]
    Keeper(keeper.device, keeper.store)
    assert keeper.store.records == before


def test_own_work_outlives_a_game_that_has_no_reveal():
    evening, keeper = started(6)
    take_turns(evening, keeper)
    assert keeper.games() == []
    prompt, task = keeper.device.task["text"], keeper.device.task
    first = take_turns(evening, keeper)
    keeper.reload()
    keeper.gallery.worked(keeper.device.seat, task, first)  # as the desk does, if it saw no answer
    words, second = take_turns(evening, keeper), take_turns(evening, keeper)
    (game,) = keeper.games()
    assert [album["links"][-1]["kind"] for album in game["albums"]] == ["picture", "text", "picture"]
    assert (game["albums"][0]["links"][0]["content"], game["albums"][1]["links"][-1]["content"]) == (
        prompt,
        words,
    )
    assert {first, second} < keeper.pictures()

    keeper.store.minutes += 120
    later, friend = Keeper(store=keeper.store), Keeper()
    later.do("gallery.open")
    assert "Your own pages" in later.shown()
    later.do("gallery.show", game["id"])
    friend.open_file(later.export("gallery.save", "game")["text"])
    assert friend.games() == [game]


def test_own_work_that_the_host_hid_before_the_room_saw_it_goes_too():
    evening = Evening(5, preview="on")
    evening.host.do("leave")
    evening.players.pop(0)
    keeper = Keeper(evening.players[0])
    evening.start()
    works = [take_turns(evening, keeper) for _ in range(4)]
    assert {works[1], works[3]} < keeper.pictures()
    index = next(
        n for n, album in enumerate(evening.host.albums) if album["links"][1]["author"] == keeper.device.seat
    )
    evening.host.do("hide", [index, 1])
    evening.host.do("release", 3)
    evening.catch_up()
    assert [game["own_work"] for game in keeper.games()] == [False]
    assert works[1] not in keeper.pictures() and works[3] in keeper.pictures()


def test_a_deleted_game_stays_deleted_while_it_is_on_the_table():
    evening, keeper = started()
    to_the_lobby(evening.play_relay())
    keeper.do("gallery.open")
    keeper.do("gallery.show", keeper.games()[0]["id"])
    keeper.do("gallery.delete")
    evening.arrive("Latecomer")
    keeper.reload()
    evening.catch_up()
    assert keeper.store.records == {}
    evening.players = [device for device in evening.devices if device.seat]
    evening.start().play_relay()
    assert len(keeper.games()) == 1


def test_a_big_screen_keeps_nothing():
    evening = Evening()
    keeper = Keeper(evening.arrive("", "screen"), is_for_screen=True)
    evening.start().play_relay()
    assert keeper.device.albums and keeper.store.records == {}


def test_a_full_store_is_mentioned_once_and_the_game_can_still_be_saved():
    evening, keeper = started()
    keeper.store.is_full = True
    evening.play_relay()
    assert keeper.said == [NOT_KEPT]
    assert "Player 3" in keeper.export("keep.save_game")["text"]
