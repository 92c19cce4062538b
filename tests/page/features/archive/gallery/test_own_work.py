"""A player's own work stays in the gallery unless the very same work is in an album there."""

import pytest

from game.protocol.languages import in_english
from tests.evening import Evening, picture
from tests.host.rules.sketchbooks.play import play_until, table
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.page.features.archive.gallery.test_recording import started, take_turns, to_the_lobby

DRAFT, WHOLE = picture(900), picture(901)
FATES = {
    "draft": "used an earlier or shorter draft",
    "automatic": "used an automatic page",
    "nothing": "did not make it into the game.",
}


def drawing():
    evening, tab = started()
    take_turns(evening, tab)
    return evening, tab, tab.device.task


def own_games(tab):
    return [game for game in tab.games() if game["own_work"]]


def timed_out(fate):
    evening, tab, task = drawing()
    if fate == "draft":
        tab.device.send_draft(DRAFT)
    for other in evening.players:
        if other is not tab.device:
            other.take_turn()
    evening.host.do("finish") if fate == "nothing" else evening.wait(80)
    tab.worked(task, WHOLE)
    to_the_lobby(evening.play_passes())
    return evening, tab


@pytest.mark.parametrize("fate", FATES)
def test_fuller_work_stays_and_says_what_went_in_instead_also_in_its_file(fate):
    _, tab = timed_out(fate)
    assert WHOLE in tab.pictures()
    assert [words in tab.browse() for words in FATES.values()] == [name == fate for name in FATES]
    tab.open_game(own_games(tab)[0]["id"])
    text, friend = tab.save("Save albums")["text"], ArchiveTab()
    friend.open_file(text)
    assert FATES[fate] in text and FATES[fate] in friend.shown()


def test_a_game_in_which_the_same_work_went_in_has_one_card():
    evening, tab, task = drawing()
    tab.worked(task, DRAFT)  # on leaving, only to come back and finish it
    tab.device.send_draft(WHOLE)
    evening.wait(80)
    tab.worked(task, WHOLE)
    while evening.host.game["phase"] == "passing":
        take_turns(evening, tab)
    assert own_games(tab) == []


def test_a_text_that_was_too_long_to_hand_in_is_kept_whole_and_its_file_opens():
    evening, tab, _ = drawing()
    take_turns(evening, tab)
    task, words = tab.device.task, "a cat" + " and another cat" * 12
    tab.device.send_draft("a cat")
    evening.wait(40)
    tab.worked(task, words)
    to_the_lobby(evening.play_passes())
    assert words in tab.browse()
    friend = ArchiveTab()
    friend.open_file(tab.save("Save albums")["text"])
    tab.open_game(own_games(tab)[0]["id"])
    friend.open_file(tab.save("Save albums")["text"])
    assert words in friend.shown()


def test_work_done_while_cut_off_outlives_the_tab_and_only_its_last_state_is_kept():
    evening, tab, _ = drawing()
    tab.device.close_tab()
    states = []
    for y in (200, 600):
        for event in (f"down 1 mouse 0 1 0.5 1 200 {y}", f"up 1 mouse 0 1 0.5 1 700 {y}"):
            tab.ink.on_pointer(event)
        tab.look()
        states += tab.pictures()
    evening.tabs.remove(tab)
    evening.wait(80)
    evening.tabs.append(tab)
    tab.reload()
    to_the_lobby(evening.play_passes())
    assert [state in tab.pictures() for state in states] == [False, True]
    assert FATES["automatic"] in tab.browse()


@pytest.mark.parametrize(
    ("fate", "place", "stays"), [("draft", 1, False), ("draft", 0, True), ("automatic", 1, True)]
)
def test_what_the_host_hides_goes_from_own_work_too_and_nothing_else_does(fate, place, stays):
    evening, tab = timed_out(fate)
    seat = tab.device.seat
    index, album = next(e for e in enumerate(evening.host.albums) if e[1]["links"][1]["author"] == seat)
    evening.host.do("hide", [index, place])
    evening.catch_up()
    assert (WHOLE in tab.pictures()) == (FATES[fate] in tab.browse()) == stays
    assert (in_english(album["links"][0]["content"]) in str(tab.games())) == (place != 0)


def test_own_work_is_not_given_up_for_albums_that_could_not_be_stored():
    evening, tab, _ = drawing()
    work = take_turns(evening, tab)
    tab.store.is_full = True
    evening.play_passes()
    assert work in tab.pictures()


def test_the_replay_of_a_restarted_round_leaves_no_copies():
    evening = table()
    tab = ArchiveTab(evening.players[1])
    play_until(evening.start(), "reveal")
    evening.host.do("restart")
    play_until(evening, "passing")
    evening.catch_up()
    works = [take_turns(evening, tab) for _ in range(2)]
    assert works[1] in tab.pictures()
    while evening.host.game["phase"] == "passing":
        take_turns(evening, tab)
    assert own_games(tab) == []


def test_work_is_kept_by_a_guest_who_comes_back_in_the_next_game():
    evening = Evening()
    tab = ArchiveTab(evening.players[1])
    take_turns(evening.start(), tab)
    task, client = tab.device.task, tab.device.client
    follow = client.on_view
    client.on_view = client.on_parcel = lambda *_: None
    evening.host.do("finish")
    to_the_lobby(evening)
    evening.start().catch_up()
    tab.worked(task, WHOLE)
    client.on_view = follow
    follow()
    assert in_english(task["text"]) in tab.browse()


def test_work_that_was_taken_back_changed_and_restored_is_not_said_to_be_left_out():
    evening, tab, task = drawing()
    tab.worked(task, WHOLE)
    tab.worked(task, DRAFT)
    tab.take_turn(WHOLE)
    for other in evening.players:
        if other is not tab.device:
            other.take_turn()
    while evening.host.game["phase"] == "passing":
        take_turns(evening, tab)
    assert own_games(tab) == []
