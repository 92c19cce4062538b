"""The release's galleries and files open whole."""

import json
import re

import pytest

from game.page.features.archive.saved.saved_model import LOST
from game.page.ui.markup import escape
from tests.evening import Evening
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.released.stored import SKETCHBOOKS, TIMED, Stored, text_of


def gallery_of(name):
    stored = Stored("afterwards", name)
    return stored, ArchiveTab.reopened(Evening(1), "", stored.local, stored.gallery)


def from_file(name):
    tab = ArchiveTab()
    tab.open_file(text_of(name + ".html"))
    return tab


def in_gallery(game_id):
    tab = gallery_of("Bo")[1]
    tab.open_game(game_id)
    return tab


def albums_shown(tab):
    """Of the open game, as HTML."""
    albums = []
    for root, label, key, about in tab.events():
        if "tab" in about["class"].split() and label != "Scores":
            tab.act(root, key, "")
            albums.append(tab.shown())
    return albums


def assert_whole(tab, game):
    for html, album in zip(albums_shown(tab), game["albums"], strict=True):
        kinds = [link["kind"] for link in album["links"]]
        assert re.findall('<p class="passage"><bdi[^>]*>([^<]*)', html) == [
            escape(link["content"]) for link in album["links"] if link["kind"] == "text"
        ]
        assert (html.count("<ink-picture"), html.count("Hidden by the host")) == (
            kinds.count("picture"),
            kinds.count("hidden"),
        )
        assert LOST not in html


def standings(html):
    return re.findall(r'<bdi[^>]*>(\w+)</bdi>(?:(?!<bdi).)*?<strong>(\d+)<span class="hidden">', html)


@pytest.mark.parametrize("name", ["Ana", "Bo"])
def test_every_game_is_listed_with_its_cover_and_has_every_page_and_nothing_is_rewritten(name):
    stored, tab = gallery_of(name)
    tab.open_gallery()
    own_work, *finished = cards = tab.cards()
    assert "own" in own_work and finished == [SKETCHBOOKS, TIMED]
    assert tab.shown().count("<ink-picture") == 3
    assert all(words in tab.text for words in ("Your own pages · Sketchbooks", "4 players · Sketchbooks"))
    for game_id in cards:
        tab.open_game(game_id)
        assert tab.heading == "4 January 2027"
        assert_whole(tab, stored.game(game_id))
    assert tab.store.records == stored.gallery


@pytest.mark.parametrize(
    "opened", [lambda: in_gallery(TIMED), lambda: from_file("timed")], ids=["kept", "file"]
)
def test_a_standard_game_has_its_sparks_awards_and_points(opened):
    tab = opened()
    assert_whole(tab, Stored("afterwards", "Bo").game(TIMED))
    assert re.findall(r'aria-label="(\d) Sparks?"', albums_shown(tab)[1]) == ["3", "1"]
    tab.press("Scores")
    assert all(award in tab.text for award in ("Favourite Drawing", "Best Written Turn", "Chain of the Game"))
    assert standings(tab.shown()) == [("Ana", "700"), ("Bo", "400")]


@pytest.mark.parametrize(
    "opened", [lambda: in_gallery(SKETCHBOOKS), lambda: from_file("sketchbooks")], ids=["kept", "file"]
)
def test_sketchbooks_has_its_rounds_favourites_and_score_sheet(opened):
    tab = opened()
    assert_whole(tab, Stored("afterwards", "Bo").game(SKETCHBOOKS))
    assert [html.count('aria-label="A favourite"') for html in albums_shown(tab)] == [2] * 8
    assert re.findall("<small>(round .)", tab.shown()) == ["round 1"] * 4 + ["round 2"] * 4
    tab.press("Scores")
    assert standings(tab.shown()) == [(name, "4") for name in ("Ana", "Bo", "Chidi", "Dara")]
    assert re.findall(r"<td[^>]*>(\d)", tab.shown()).count("2") == 8


@pytest.mark.parametrize(("name", "game_id"), [("timed", TIMED), ("sketchbooks", SKETCHBOOKS)])
def test_a_file_is_known_for_the_game_in_the_gallery_and_can_be_saved_and_opened_anew(name, game_id):
    text, (_, tab) = text_of(name + ".html"), gallery_of("Bo")
    tab.open_file(text)
    assert len(tab.games()) == 3
    friend = ArchiveTab()
    friend.open_file(tab.save("Save albums")["text"])
    assert friend.games()[0]["albums"] == Stored("afterwards", "Bo").game(game_id)["albums"]
    assert friend.pictures() == {json.loads(line)[1] for line in text.split("\n")[3:-2]}
    assert tab.save("Save as a GIF")["frames"]


def test_a_game_can_be_deleted_whole():
    tab = in_gallery(TIMED)
    tab.press("Delete this game")
    tab.press("Delete")
    assert len(tab.cards()) == 2 and not any(TIMED in key for key in tab.store.records)
