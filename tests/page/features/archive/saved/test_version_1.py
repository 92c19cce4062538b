"""What version 1 saved, in the gallery and in files, opens whole and can be written to."""

import json
import re
from pathlib import Path

import pytest

from game.page.features.archive.saved.checks import FileError, check_game
from game.page.features.archive.saved.saved_game import VERSION
from game.page.features.archive.saved.version_1 import upgraded
from tests.micropython import run_in_micropython
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.page.features.archive.gallery.test_recording import started, take_turns, to_the_lobby

FIXTURES = Path(__file__).with_name("fixtures")
RECORDS = json.loads((FIXTURES / "gallery-1.json").read_text("utf-8"))
TIMED, BOOKS, OWN_WORK = "b8b6442e3d43", "2b49d5e34124", "26d0a2863a7fown97b75092"


def old(game_id):
    return json.loads(RECORDS[f"game:{game_id}:"])


def opened(game_id):
    tab = ArchiveTab()
    tab.store.records = dict(RECORDS)
    tab.open_game(game_id)
    return tab


@pytest.mark.parametrize(
    ("game_id", "rules"), [(TIMED, "timed"), (BOOKS, "sketchbooks"), (OWN_WORK, "timed")]
)
def test_nothing_but_the_rules_and_the_results_changes(game_id, rules):
    before, game = old(game_id), old(game_id)
    list(check_game(game))
    del before["name"], before["noun"]
    assert game == {**before, "version": VERSION, "rules": rules, "results": game["results"]}


def test_sparks_and_awards_are_all_there():
    before, results = old(TIMED)["results"], upgraded(old(TIMED))["results"]
    assert (results["points"], results["rounds"]) == (before["points"], [])
    assert results["albums"] == [{"tally": tally} for tally in before["tallies"]]
    assert [award["code"] for award in results["awards"]] == ["best_drawing", "best_writing", "best_chain"]
    assert [a["winners"] for a in results["awards"]] == [a["winners"] for a in before["awards"]]
    assert "Favourite Drawing" in opened(TIMED).browse()


def test_the_score_sheet_and_the_favourites_are_all_there_and_no_reason_is_made_up():
    before, results = old(BOOKS)["results"], upgraded(old(BOOKS))["results"]
    assert [points for points in results["rounds"] if points] == before["rounds"]
    picked = [[n, page] for n, score in enumerate(results["albums"]) for page in score.get("favourites", ())]
    assert picked == before["favourites"] != []
    text = opened(BOOKS).save("Save albums")["text"]
    assert text.count('aria-label="A favourite"') == len(picked) and "’s book, round 1" in text
    assert 'class="score-sheet"' in text and not re.search("why each point|No points|restarted", text)


def test_a_game_stays_as_it_was_while_it_is_only_read_and_its_files_are_known_for_the_same():
    tab = opened(TIMED)
    for text in (tab.save("Save albums")["text"], (FIXTURES / "game-1.html").read_text("utf-8")):
        tab.open_file(text)
    tab.browse()
    assert tab.store.records == RECORDS


def test_a_game_that_version_1_began_to_keep_is_carried_on():
    evening, tab = started(6)
    works = [take_turns(evening, tab) for _ in range(2)]

    def as_version_1():
        for key, text in tab.store.records.items():
            if key.startswith(("game:", "card:")):
                record = {**json.loads(text), "version": 1, "name": "Borrowed Strokes"}
                record.update({"noun": "album"} if key.startswith("game:") else {})
                del record["rules"]
                tab.store.records[key] = json.dumps(record)
        tab.reload()
        evening.catch_up()

    as_version_1()
    works += [take_turns(evening, tab) for _ in range(2)]
    assert [(game["version"], len(game["albums"])) for game in tab.games()] == [(VERSION, 3)]
    evening.play_passes()
    as_version_1()
    tab.store.time = "2027-01-02T19:00:00"
    to_the_lobby(evening)
    (game,) = tab.games()
    assert (game["version"], game["date"]) == (VERSION, "2027-01-02T18:30:00")
    assert game["results"] == evening.host.view["results"] and {works[1], works[3]} < tab.pictures()
    tab.open_gallery()
    assert tab.cards() == [game["id"]]


@pytest.mark.parametrize(
    "change",
    [
        {"name": None},
        {"results": {}},
        {"results": {**old(BOOKS)["results"], "favourites": [[10**7, 1]]}},
        {"results": {**old(BOOKS)["results"], "favourites": [[0, 99]]}},
        {"albums": None},
    ],
)
def test_a_damaged_file_is_refused(change):
    with pytest.raises(FileError, match="damaged"):
        list(check_game({**old(BOOKS), **change}))


def test_micropython_upgrades_alike():
    printed = run_in_micropython(
        "import json\n"
        "from game.page.features.archive.saved.checks import check_game\n"
        f"games = json.loads({json.dumps([old(TIMED), old(BOOKS)])!r})\n"
        "for game in games: list(check_game(game))\n"
        "print(json.dumps(games))"
    )
    assert json.loads(printed) == [upgraded(old(TIMED)), upgraded(old(BOOKS))]
