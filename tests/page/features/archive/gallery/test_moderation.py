"""What the host hides, renames or restarts, as the gallery, the lobby and exports show it."""

import re

import pytest

from game.page.features.archive.saved.saved_game import as_shown, new_link
from tests.host.rules.sketchbooks.play import play_until, table
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.page.features.archive.gallery.test_own_work import timed_out
from tests.page.features.archive.gallery.test_recording import started, to_the_lobby
from tests.page.features.archive.samples import as_file, layer, sample


def opened_with_hidden(place, change=lambda results: None):
    """Bo's page 2 of the first album has both Sparks, and so has won both awards."""
    game, pictures = sample(draw=layer)
    links = game["albums"][0]["links"]
    links[place] = new_link("hidden", "", links[place]["author"])
    game["results"]["albums"][0]["favourites"] = [1]
    change(game["results"])
    tab = ArchiveTab()
    tab.open_file(as_file(game, pictures))
    return tab


def points_in(html):
    return sorted(map(int, re.findall(r'<strong>(\d+)<span class="hidden"> points', html)))[-1]


def test_a_hidden_page_wins_and_earns_nothing():
    tab = opened_with_hidden(1)
    for html in (tab.browse(), tab.save("Save albums")["text"]):
        assert "Hidden by the host" in html and points_in(html) == 0
        assert not re.search('class="award"|aria-label="(A favourite|2 Sparks)"|2 Sparks ·', html)
    assert "2" not in [s[1] for s in tab.save("Save as a picture")["strokes"] if s[4:5] == [20]]


@pytest.mark.parametrize("points", [300, 100])
def test_its_points_come_off_once_whether_or_not_the_host_has_taken_them_off(points):
    def change(results):
        results["albums"][3]["tally"]["sparks"][2] = 1
        results["points"]["00000001"] = points

    assert points_in(opened_with_hidden(1, change).browse()) == 100


def test_a_hidden_pages_point_comes_off_its_round_and_the_total():
    evening = table(scoring="friendly")
    player = ArchiveTab(evening.players[1])
    play_until(evening.start(), "over")
    (game,) = player.games()
    place = game["results"]["albums"][4]["favourites"][0]
    links = game["albums"][4]["links"]
    links[place] = new_link("hidden", "", links[place]["author"])
    evening.host.do("hide", [4, place])
    assert as_shown(game)["results"] == evening.host.view["results"] != game["results"]


def test_a_winning_album_is_not_shown_by_its_hidden_prompt():
    tab = opened_with_hidden(0)
    tab.press("Scores")
    assert "Chain of the Game" in tab.shown() and "Hidden by the host" not in tab.shown()


def choose_scenes_about(evening, name):
    evening.catch_up()
    for player in evening.players:
        player.take_turn(next((scene for scene in player.task["options"] if name in scene), None))
    evening.catch_up()


def test_a_game_with_scenes_about_its_players_opens_from_its_file():
    evening, tab = started(packs="players")
    to_the_lobby(evening.play_passes())
    other = ArchiveTab()
    other.open_file(tab.save("Save albums")["text"])
    assert other.games()[0]["albums"] == evening.host.albums


@pytest.mark.parametrize("is_handed_in", [False, True])
def test_a_turn_on_a_scene_about_a_renamed_player_is_still_known_in_its_album(is_handed_in):
    evening, tab = started(packs="players")
    evening.all_take_turn()
    evening.catch_up()
    task = tab.device.task
    (named,) = [player for player in evening.players if player.name in task["text"]]
    if is_handed_in:
        tab.take_turn()
    evening.host.do("rename", [named.seat, "Kind name"])
    evening.catch_up()
    if not is_handed_in:
        tab.worked(task, tab.device.take_turn())
    for player in evening.players:
        if player is not tab.device:
            player.take_turn()
    to_the_lobby(evening.play_passes())
    assert len(tab.games()) == 1 and named.name not in str(tab.store.records)


def test_a_new_name_reaches_own_work():
    evening, tab = timed_out("draft")
    evening.host.do("rename", [tab.device.seat, "Kind name"])
    evening.catch_up()
    shown = tab.browse()
    assert "Your own pages" in shown and "Player 1" not in shown


@pytest.mark.parametrize("is_away", [False, True])
def test_a_new_name_reaches_the_earlier_games_of_the_evening(is_away):
    evening, tab = started(packs="players")
    for _ in range(2):
        choose_scenes_about(evening, "Player 2")
        to_the_lobby(evening.play_passes())
        tab.store.time = tab.store.time.replace(":30", ":45")
        evening.start()
    if is_away:
        tab.device.close_tab()
    evening.host.do("rename", [evening.players[2].seat, "Kind name"])
    if is_away:
        tab.reload()
    evening.catch_up()
    assert len(tab.games()) == 2 and "Player 2" not in tab.browse() + str(tab.store.records)
    assert "Kind name" in tab.save("Save albums")["text"]


def test_a_file_that_waits_to_be_shared_goes_when_a_name_in_it_changes_and_says_so():
    evening, tab = started()
    to_the_lobby(evening.play_passes())
    tab.maker.is_sharing = tab.maker.handheld = True
    tab.start_export("game")
    tab.settle()
    evening.host.do("rename", [evening.players[2].seat, "Kind name"])
    evening.catch_up()
    assert tab.maker.file is None and "Save it again" in tab.said[-1]


@pytest.mark.parametrize(
    ("restarts", "labels"),
    [
        (0, ["round 1"]),
        (1, ["round 1 (abandoned)", "round 1"]),
        (2, ["round 1 (abandoned, 1 of 2)", "round 1 (abandoned, 2 of 2)", "round 1"]),
    ],
)
def test_the_books_of_a_restarted_round_are_told_from_its_replay(restarts, labels):
    evening = table()
    tab = ArchiveTab(evening.players[1])
    evening.start()
    for _ in range(restarts):
        play_until(evening, "reveal")
        evening.host.do("restart")
    play_until(evening, "over")
    evening.catch_up()
    tab.press("Browse the books")
    lobby = tab.shown()
    tab.browse()
    for html in (lobby, tab.shown(), tab.export("game")["text"]):
        tabs = re.search("<nav.*</nav>", html)[0]
        assert re.findall("Player 0</bdi></span><small>([^<]*)", tabs) == labels
    assert tab.export("gif", 0)["name"].endswith(f"’s book, {labels[0]}.gif")
