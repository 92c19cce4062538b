import json
from pathlib import Path

import pytest

from game.page.features.archive.gallery import browsing, file_opening
from game.page.features.archive.gallery.store import GalleryStore
from game.page.features.archive.saved.game_file import FILE_MEGABYTES, TOO_LARGE
from game.page.features.archive.saved.saved_game import VERSION
from game.page.features.archive.saved.saved_model import LOST
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.page.features.archive.samples import as_file, layer, sample

FIXTURES = Path(__file__).parents[1] / "saved/fixtures"


def holding(count):
    tab = ArchiveTab()
    game, pictures = sample(draw=layer)
    for number in range(count):
        date = f"{2030 - number * 7 % 200}-01-02T20:00:00"
        GalleryStore(tab.store, tab.store.local_time).put(
            {**game, "id": f"{number:012x}", "date": date}, None, pictures, lambda _: None
        )
    tab.open_gallery()
    return tab


def test_opening_reads_no_more_for_two_hundred_games_than_for_ten():
    assert holding(200).store.reads == holding(10).store.reads == 2 * browsing.PAGE + 1


def test_games_come_newest_first_a_page_at_a_time():
    tab = holding(20)
    for count in (8, 16, 20):
        assert tab.shown().count("<ink-picture") == count
        assert ("Show older games" in tab.shown()) == (count < 20)
        if count < 20:
            tab.press("Show older games")
    dates = [game["date"] for card in tab.cards() for game in tab.games() if game["id"] == card]
    assert dates == sorted((game["date"] for game in tab.games()), reverse=True)


def test_deleting_takes_one_game_and_all_of_it():
    tab = holding(2)
    tab.open_game(f"{1:012x}")
    tab.press("Delete this game")
    tab.press("Delete")
    assert tab.store.records == holding(1).store.records
    assert len(tab.cards()) == 1


def test_a_file_never_replaces_a_game_and_is_not_added_twice():
    tab = ArchiveTab()
    game, pictures = sample()
    tab.open_file(as_file(game, pictures))
    game["players"][0]["name"] = "Other"
    for _ in range(2):
        tab.open_file(as_file(game, pictures))
    assert sorted(kept["players"][0]["name"] for kept in tab.games()) == ["Ana", "Other"]


def test_a_file_from_a_friend_fills_in_pictures_that_never_arrived():
    tab = ArchiveTab()
    game, pictures = sample()
    tab.open_file(as_file(game, {}))
    assert LOST in tab.shown()
    tab.open_file(as_file(game, pictures))
    assert LOST not in tab.shown() and len(tab.games()) == 1


@pytest.mark.parametrize(
    ("file", "flag", "message"),
    [
        (("large", ""), None, TOO_LARGE.format(size=FILE_MEGABYTES)),
        (("unreadable", ""), None, file_opening.UNREADABLE),
        (("read", as_file(*sample())[:-200]), None, "it is cut short"),
        (("read", as_file(*sample())), "is_full", file_opening.FULL),
        (("read", as_file(*sample())), "is_blocked", file_opening.BLOCKED),
    ],
    ids=["large", "unreadable", "cut", "full", "blocked"],
)
def test_a_file_that_cannot_be_kept_is_explained_and_leaves_nothing(file, flag, message):
    tab = holding(0)
    tab.store.file = file
    if flag:
        setattr(tab.store, flag, True)
    tab.press("Open a saved game")
    assert message in tab.shown()
    assert tab.store.records == {}


def test_the_store_of_version_1_opens():
    tab = ArchiveTab()
    tab.store.records = json.loads((FIXTURES / "gallery-1.json").read_text("utf-8"))
    tab.open_gallery()
    shown = tab.shown()
    assert shown.count("<ink-picture") == 3 and "Your own pages" in shown and "Sketchbooks" in shown
    for game in tab.games():
        tab.open_game(game["id"])
        assert "<ink-picture" in tab.shown() and LOST not in tab.shown()
        assert ("Scores" in tab.shown()) != game["own_work"]


def test_a_game_kept_by_a_newer_version_is_listed_but_not_read():
    tab = ArchiveTab()
    newer = json.dumps({"version": VERSION + 1, "id": "abc"})
    tab.store.records = {"card:0:abc:": newer, "game:abc:": newer}
    tab.open_game("abc")
    assert browsing.NEWER in tab.shown()
