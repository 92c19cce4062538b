"""Whatever goes wrong in the gallery or an export, the player is told."""

from game.page.features.archive.saved.saved_model import LOST
from tests.evening import Evening
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.page.features.archive.gallery.test_browsing import holding
from tests.page.features.archive.samples import NAMES, as_file, layer, sample


def test_a_game_that_cannot_be_read_is_not_said_to_be_gone():
    tab = holding(1)
    tab.store.records[f"game:{0:012x}:"] = '{"version'
    tab.open_game(f"{0:012x}")
    assert "could not be read" in tab.shown()


def test_pictures_that_cannot_be_read_are_not_shown_as_missing():
    tab = holding(1)
    tab.begin(tab.events()[-1][1])
    tab.step()
    tab.store.is_blocked = True
    tab.settle()
    assert LOST not in tab.shown() and "storage" in tab.shown()
    assert "land" not in tab.shown()


def test_a_gallery_that_cannot_load_in_a_game_says_so_once():
    evening = Evening()
    tab = ArchiveTab(evening.players[1], loads=False)
    evening.start()
    tab.take_turn()
    evening.catch_up()
    assert len(tab.said) == 1 and "not being kept" in tab.said[0]


def opening():
    tab = holding(0)
    tab.store.file, tab.ms_per_look = ("read", as_file(*sample(NAMES, draw=layer))), 30
    tab.begin("Open a saved game")
    return tab


def test_a_file_shows_that_it_is_being_opened_at_every_moment_until_all_of_it_is_there():
    tab = opening()
    while tab.heading == "Gallery":
        assert "Opening the" in tab.shown()
        tab.step()
    assert len(tab.pictures()) == len({layer(n) for n in range(72)}) and LOST not in tab.browse()


def test_a_file_that_the_gallery_closes_on_is_said_not_to_have_opened():
    tab = opening()
    tab.glue.page.act("page", "open(None,)", "")
    tab.tick()
    tab.settle()
    assert "before that file had opened" in tab.said[0] and tab.games() == []


def test_running_out_of_memory_is_named():
    def fail():
        raise MemoryError

    tab = opening()
    tab.store.nextPiece = fail
    tab.settle()
    assert "out of memory" in tab.shown()


def test_a_share_that_fails_after_its_dialog_has_closed_is_still_told():
    tab = ArchiveTab()
    tab.open_file(as_file(*sample(draw=layer)))
    failures = []
    tab.maker.share, tab.maker.is_sharing = failures.append, True
    tab.press("Save as a picture")
    tab.press("Share")
    tab.press("Close")
    tab.tick()
    failures[0]()
    assert tab.heading == "2 January 2027" and "would not share" in tab.said[0]
