"""Whatever goes wrong in the gallery or an export, the player is told."""

from game.page.features.archive.exports.saved_model import LOST
from tests.page.features.archive.exports.samples import NAMES, as_file, layer, sample
from tests.page.features.archive.gallery.keeper import Keeper
from tests.page.features.archive.gallery.test_library import holding
from tests.page.features.archive.gallery.test_recording import started


def test_a_game_that_cannot_be_read_is_not_said_to_be_gone():
    keeper = holding(1)
    keeper.store.records[f"game:{0:012x}:"] = '{"version'
    keeper.do("gallery.show", f"{0:012x}")
    assert "could not be read" in keeper.shown()


def test_pictures_that_cannot_be_read_are_not_shown_as_missing():
    keeper = holding(1)
    keeper.gallery.on_show(f"{0:012x}")
    keeper.store.queue.popleft()()
    keeper.store.is_blocked = True
    keeper.settle()
    assert LOST not in keeper.shown() and "storage" in keeper.shown()
    assert "land" not in keeper.shown()


def test_a_gallery_that_cannot_load_in_a_game_says_so_once():
    evening, keeper = started()
    keeper.reload()
    keeper.gallery = keeper.features["gallery"] = type(keeper.gallery)(keeper)
    keeper.load_module = lambda _, on_done: keeper.store.queue.append(lambda: on_done(False))
    keeper.follow()
    keeper.take_turn()
    evening.catch_up()
    assert len(keeper.said) == 1 and "not being kept" in keeper.said[0]


def opening():
    keeper = holding(0)
    keeper.store.file, keeper.ms_per_look = ("read", as_file(*sample(NAMES, draw=layer))), 30
    keeper.gallery.on_pick("")
    return keeper


def test_a_file_shows_that_it_is_being_opened_at_every_moment_until_all_of_it_is_there():
    keeper = opening()
    while keeper.dialog == "gallery":
        assert "Opening the" in keeper.shown()
        keeper.store.queue.popleft()()
    assert len(keeper.gallery.library.game.pictures) == 72


def test_a_file_that_the_gallery_closes_on_is_said_not_to_have_opened():
    keeper = opening()
    keeper.dialog = ""
    keeper.gallery.tick()
    keeper.settle()
    assert "before that file had opened" in keeper.said[0] and keeper.games() == []


def test_running_out_of_memory_is_named():
    def fail():
        raise MemoryError

    keeper = opening()
    keeper.store.next_piece = fail
    keeper.settle()
    assert "out of memory" in keeper.shown()


def test_a_share_that_fails_after_its_dialog_has_closed_is_still_told():
    keeper = Keeper()
    keeper.open_file(as_file(*sample(draw=layer)))
    failures = []
    keeper.press.share = failures.append
    keeper.do("gallery.save", "strip:0")
    keeper.do("keep.share")
    keeper.do("keep.cancel")
    failures[0]()
    assert keeper.dialog == "gallery:album:0" and "would not share" in keeper.said[0]
