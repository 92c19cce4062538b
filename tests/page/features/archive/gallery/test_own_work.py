"""A player's own work stays in the gallery unless the very same work is in an album there."""

from types import SimpleNamespace

import pytest

from tests.evening import Evening, picture
from tests.host.rules.sketchbooks.play import play_until, table
from tests.page.features.archive.gallery.keeper import Keeper
from tests.page.features.archive.gallery.test_recording import started, take_turns, to_the_lobby

DRAFT, WHOLE = picture(900), picture(901)
FATES = {
    "draft": "used an earlier or shorter draft",
    "automatic": "used an automatic page",
    "nothing": "did not make it into the game.",
}


def drawing():
    evening, keeper = started()
    take_turns(evening, keeper)
    return evening, keeper, keeper.device.task


def own_games(keeper):
    return [game for game in keeper.games() if game["own_work"]]


def timed_out(fate):
    evening, keeper, task = drawing()
    if fate == "draft":
        keeper.device.send_draft(DRAFT)
    for other in evening.players:
        if other is not keeper.device:
            other.take_turn()
    evening.host.do("finish") if fate == "nothing" else evening.wait(80)
    keeper.gallery.worked(keeper.device.seat, task, WHOLE)
    to_the_lobby(evening.play_relay())
    return evening, keeper


@pytest.mark.parametrize("fate", FATES)
def test_fuller_work_stays_and_says_what_went_in_instead_also_in_its_file(fate):
    _, keeper = timed_out(fate)
    assert WHOLE in keeper.pictures()
    assert [words in keeper.browse() for words in FATES.values()] == [name == fate for name in FATES]
    keeper.do("gallery.open")
    keeper.do("gallery.show", own_games(keeper)[0]["id"])
    text, friend = keeper.export("gallery.save", "game")["text"], Keeper()
    friend.open_file(text)
    assert FATES[fate] in text and FATES[fate] in friend.shown()


def test_a_game_in_which_the_same_work_went_in_has_one_card():
    evening, keeper, task = drawing()
    keeper.gallery.worked(keeper.device.seat, task, DRAFT)  # on leaving, only to come back and finish it
    keeper.device.send_draft(WHOLE)
    evening.wait(80)
    keeper.gallery.worked(keeper.device.seat, task, WHOLE)
    while evening.host.game["phase"] == "relay":
        take_turns(evening, keeper)
    assert own_games(keeper) == []


def test_a_text_that_was_too_long_to_hand_in_is_kept_whole_and_its_file_opens():
    evening, keeper, _ = drawing()
    take_turns(evening, keeper)
    task, words = keeper.device.task, "a cat" + " and another cat" * 12
    keeper.device.send_draft("a cat")
    evening.wait(40)
    keeper.gallery.worked(keeper.device.seat, task, words)
    to_the_lobby(evening.play_relay())
    assert words in keeper.browse()
    friend = Keeper()
    friend.open_file(keeper.export("gallery.save", "game")["text"])
    keeper.do("gallery.show", own_games(keeper)[0]["id"])
    friend.open_file(keeper.export("gallery.save", "game")["text"])
    assert words in friend.shown()


def test_work_done_while_cut_off_outlives_the_tab_and_only_its_last_state_is_kept():
    evening, keeper, task = drawing()
    keeper.device.close_tab()
    keeper.session.drafts = SimpleNamespace(seat=keeper.device.seat, task=task)
    for work in (DRAFT, WHOLE):
        keeper.pad = lambda work=work: SimpleNamespace(packed=lambda: work)
        keeper.tick()
    evening.wait(80)
    keeper.reload()
    to_the_lobby(evening.play_relay())
    assert WHOLE in keeper.pictures() and DRAFT not in keeper.pictures()
    assert FATES["automatic"] in keeper.browse()


@pytest.mark.parametrize(
    ("fate", "place", "stays"), [("draft", 1, False), ("draft", 0, True), ("automatic", 1, True)]
)
def test_what_the_host_hides_goes_from_own_work_too_and_nothing_else_does(fate, place, stays):
    evening, keeper = timed_out(fate)
    seat = keeper.device.seat
    index, album = next(e for e in enumerate(evening.host.albums) if e[1]["links"][1]["author"] == seat)
    evening.host.do("hide", [index, place])
    evening.catch_up()
    assert (WHOLE in keeper.pictures()) == (FATES[fate] in keeper.browse()) == stays
    assert (album["links"][0]["content"] in str(keeper.games())) == (place != 0)


def test_own_work_is_not_given_up_for_albums_that_could_not_be_stored():
    evening, keeper, _ = drawing()
    work = take_turns(evening, keeper)
    keeper.store.is_full = True
    evening.play_relay()
    assert work in keeper.pictures()


def test_the_replay_of_a_restarted_round_leaves_no_copies():
    evening = table()
    keeper = Keeper(evening.players[1])
    play_until(evening.start(), "reveal")
    evening.host.do("restart")
    play_until(evening, "relay")
    evening.catch_up()
    works = [take_turns(evening, keeper) for _ in range(2)]
    assert works[1] in keeper.pictures()
    while evening.host.game["phase"] == "relay":
        take_turns(evening, keeper)
    assert own_games(keeper) == []


def test_work_is_kept_by_a_guest_who_comes_back_in_the_next_game():
    evening = Evening()
    keeper = Keeper(evening.players[1])
    take_turns(evening.start(), keeper)
    task, client = keeper.device.task, keeper.device.client
    client.on_view = client.on_parcel = lambda *_: None
    evening.host.do("finish")
    to_the_lobby(evening)
    evening.start().catch_up()
    keeper.gallery.worked(keeper.device.seat, task, WHOLE)
    keeper.follow()
    assert task["text"] in keeper.browse()
