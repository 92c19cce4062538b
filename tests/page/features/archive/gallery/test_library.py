import json
from pathlib import Path

import pytest

from game.page.features.archive.exports.game_file import TOO_LARGE
from game.page.features.archive.exports.saved_model import LOST
from game.page.features.archive.gallery import file_opening, library
from tests.page.features.archive.exports.samples import as_file, layer, sample
from tests.page.features.archive.gallery.keeper import Keeper

FIXTURES = Path(__file__).parents[1] / "exports/fixtures"


def holding(count):
    keeper = Keeper()
    game, pictures = sample(draw=layer)
    for number in range(count):
        date = f"{2030 - number * 7 % 200}-01-02T20:00:00"
        keeper.gallery.shelf.put(
            {**game, "id": f"{number:012x}", "date": date}, None, pictures, lambda _: None
        )
    keeper.do("gallery.open")
    return keeper


def test_opening_reads_no_more_for_two_hundred_games_than_for_ten():
    assert holding(200).store.reads == holding(10).store.reads == 2 * library.PAGE + 1


def test_games_come_newest_first_a_page_at_a_time():
    keeper = holding(20)
    for count in (8, 16, 20):
        assert keeper.shown().count("<ink-picture") == count
        assert ("Show older games" in keeper.shown()) == (count < 20)
        keeper.do("gallery.more")
    dates = [card["date"] for card in keeper.gallery.library.cards]
    assert dates == sorted((game["date"] for game in keeper.games()), reverse=True)


def test_deleting_takes_one_game_and_all_of_it():
    keeper = holding(2)
    keeper.do("gallery.show", f"{1:012x}")
    keeper.do("gallery.delete")
    assert keeper.store.records == holding(1).store.records
    assert keeper.shown().count("gallery.show") == 1


def test_a_file_never_replaces_a_game_and_is_not_added_twice():
    keeper = Keeper()
    game, pictures = sample()
    keeper.open_file(as_file(game, pictures))
    game["players"][0]["name"] = "Other"
    for _ in range(2):
        keeper.open_file(as_file(game, pictures))
    assert sorted(kept["players"][0]["name"] for kept in keeper.games()) == ["Ana", "Other"]


def test_a_file_from_a_friend_fills_in_pictures_that_never_arrived():
    keeper = Keeper()
    game, pictures = sample()
    keeper.open_file(as_file(game, {}))
    assert LOST in keeper.shown()
    keeper.open_file(as_file(game, pictures))
    assert LOST not in keeper.shown() and len(keeper.games()) == 1


@pytest.mark.parametrize(
    ("file", "flag", "message"),
    [
        (("large", ""), None, TOO_LARGE),
        (("unreadable", ""), None, file_opening.UNREADABLE),
        (("read", as_file(*sample())[:-200]), None, "it is cut short"),
        (("read", as_file(*sample())), "is_full", file_opening.FULL),
        (("read", as_file(*sample())), "is_blocked", file_opening.BLOCKED),
    ],
    ids=["large", "unreadable", "cut", "full", "blocked"],
)
def test_a_file_that_cannot_be_kept_is_explained_and_leaves_nothing(file, flag, message):
    keeper = holding(0)
    keeper.store.file = file
    if flag:
        setattr(keeper.store, flag, True)
    keeper.do("gallery.pick")
    assert message in keeper.shown()
    assert keeper.store.records == {}


def test_the_store_of_version_1_opens():
    keeper = Keeper()
    keeper.store.records = json.loads((FIXTURES / "gallery-1.json").read_text("utf-8"))
    keeper.do("gallery.open")
    shown = keeper.shown()
    assert shown.count("<ink-picture") == 3 and "Your own pages" in shown and "Sketchbooks" in shown
    for game in keeper.games():
        keeper.do("gallery.open")
        keeper.do("gallery.show", game["id"])
        assert "<ink-picture" in keeper.shown() and LOST not in keeper.shown()
        keeper.dialog = "gallery:scores"
        assert ("Standings" in keeper.shown()) != game["own_work"]


def test_a_game_kept_by_a_newer_version_is_listed_but_not_read():
    keeper = Keeper()
    newer = json.dumps({"version": 2, "id": "abc"})
    keeper.store.records = {"card:0:abc:": newer, "game:abc:": newer}
    keeper.do("gallery.open")
    keeper.do("gallery.show", "abc")
    assert library.NEWER in keeper.shown()
