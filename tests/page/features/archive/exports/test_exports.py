import re
from xml.etree import ElementTree

import pytest

from game.page.features.archive.exports import feature, gif
from game.page.features.archive.exports.painting import in_parts
from game.page.pictures.shapes import shape_of
from tests.evening import Evening
from tests.page.features.archive.exports.samples import HOSTILE_NAMES, HOSTILE_TEXTS, as_file, layer, sample
from tests.page.features.archive.gallery.keeper import Keeper

CROWD = [f"Player {number}" for number in range(30)]


def showing(*how, **more):
    keeper = Keeper()
    keeper.open_file(as_file(*sample(*how, **{"draw": layer, **more})))
    return keeper


def texts(file):
    return [stroke[1] for stroke in file["strokes"] if stroke[0] == "text"]


@pytest.mark.parametrize("what", ["strip:0", "gif:0", "png:0:1"])
def test_images_carry_the_name_of_the_game_and_of_a_published_site(what):
    keeper = showing()
    assert {"Borrowed", "Strokes", "2 January 2027"} <= set(texts(keeper.export("gallery.save", what)))
    keeper.site = "https://example.org/play/index.html?who=me"
    assert "example.org/play" in texts(keeper.export("gallery.save", what))


def test_the_file_links_only_to_a_published_site():
    keeper = showing()
    assert "localhost" not in keeper.export("gallery.save", "game")["text"]
    keeper.site = "https://example.org/play/?who=me"
    assert 'href="https://example.org/play/"' in keeper.export("gallery.save", "game")["text"]


@pytest.mark.parametrize("index", range(len(HOSTILE_NAMES)))
def test_no_name_bends_a_file_name_or_an_svg(index):
    keeper = showing(HOSTILE_NAMES, HOSTILE_TEXTS)
    file = keeper.export("gallery.save", f"svg:{index}:1")
    assert re.fullmatch(r'Borrowed Strokes 2027-01-02 [^<>:"/\\|?*]+’s album, page 2\.svg', file["name"])
    assert len(file["name"].encode()) < 255
    title = ElementTree.fromstring(file["text"]).find("{*}title").text
    assert title == "A picture by " + HOSTILE_NAMES[(index + 1) % 5]


@pytest.mark.parametrize("kinds", ["pt", "p", "t"])
@pytest.mark.parametrize("players", [2, 5, 12, 30])
def test_a_strip_holds_every_page_within_a_canvas_that_a_phone_can_make(kinds, players):
    keeper = showing(CROWD[:players], ["wide " * 19 + "words"], kinds=kinds)
    file = keeper.export("gallery.save", "strip:0")
    (width, height), scale = keeper.press.size, keeper.press.scale
    assert width * height * scale**2 < 4096**2 and max(width, height) * scale < 16_384
    assert set(CROWD[:players]) <= set(texts(file))
    assert not any(text.endswith("…") for text in texts(file))
    placed = [stroke[2:4] for stroke in file["strokes"] if stroke[0] == "text"]
    assert all(0 < x < width and 0 < y < height for x, y in placed)


def test_layers_pile_up_and_frames_do_not():
    for style, counts in (("layers", [0, 1, 2, 3]), ("frames", [1, 1, 1]), ("chain", [0, 1, 1, 1])):
        frames = showing(style=style, kinds="p").export("gallery.save", "gif:0")["frames"]
        assert [len(shapes) for _, shapes in frames] == counts
        assert (style == "frames") == all(ms == gif.FLIP_MS for ms, _ in frames)


def test_the_file_writes_each_layer_once_and_refers_only_to_what_it_holds():
    text = showing(CROWD[:6], style="layers", kinds="p").export("gallery.save", "game")["text"]
    assert text.count('class="drawing"') == 30
    assert set(re.findall('href="#([^"]+)"', text)) <= set(re.findall(' id="([^"]+)"', text))


def test_a_lone_stroke_grows_and_ends_whole():
    stroke = shape_of("p 000000 4 M10 10" + "l5 5c1 2 3 4 5 6" * 10)
    paths = [shape.path for (shape,) in in_parts([stroke], 5)]
    assert len(set(paths)) == 5 and paths[-1] == stroke.path
    assert all(re.fullmatch("M10 10(l5 5|c1 2 3 4 5 6)+", path) for path in paths)


def test_a_long_export_shows_rising_progress_and_can_be_cancelled():
    keeper = showing(CROWD[:12])
    keeper.ms_per_look = 30
    keeper.gallery.on_save("game")
    percents = []
    for _ in range(60):
        keeper.store.queue.popleft()()
        keeper.keep.tick()
        percents += map(int, re.findall(r'<progress max="100" value="(\d+)', keeper.shown()))
    assert percents == sorted(percents) and len(set(percents)) > 10
    keeper.do("keep.cancel")
    assert (keeper.dialog, keeper.press.downloads) == ("gallery:album:0", [])


@pytest.mark.parametrize(
    ("is_sharing", "handheld", "downloads", "dialog"),
    [(False, False, 1, ""), (False, True, 0, "keep"), (True, False, 1, "keep"), (True, True, 0, "keep")],
)
def test_a_computer_downloads_at_once_and_a_phone_waits_for_a_tap(is_sharing, handheld, downloads, dialog):
    keeper = Keeper(Evening().start().play_relay().host)
    keeper.press.is_sharing, keeper.press.handheld = is_sharing, handheld
    keeper.do("keep.save_game")
    assert (len(keeper.press.downloads), keeper.dialog, keeper.press.shared) == (downloads, dialog, [])
    assert keeper.said == ([] if dialog else ["Look for the file in your downloads."])
    if dialog:
        assert ("keep.share" in keeper.shown()) == is_sharing and "keep.download" in keeper.shown()


def test_a_phone_that_can_share_offers_another_browser_only_after_a_download():
    keeper = showing()
    keeper.press.is_sharing = keeper.press.handheld = True
    keeper.do("gallery.save", "game")
    assert "keep.move" not in keeper.shown()
    keeper.do("keep.download")
    assert "keep.move" in keeper.shown()


def test_a_phone_whose_dialog_closed_meanwhile_is_offered_the_file_once_it_has_no_turn_to_take():
    keeper = Keeper(Evening().start().play_relay().host)
    keeper.press.handheld = True
    keeper.keep.on_save_game("")
    keeper.ms += 1_000
    keeper.keep.tick()
    keeper.dialog = ""
    view = keeper.device.client.view
    view["game"]["phase"] = "relay"
    keeper.settle()
    keeper.keep.tick()
    assert (keeper.dialog, keeper.press.downloads, keeper.said) == ("", [], [])
    view["tasks"] = {}
    keeper.keep.tick()
    assert "keep.download" in keeper.shown()


def test_a_game_that_is_still_being_revealed_can_be_moved():
    keeper = Keeper(Evening().start().play_relay().host)
    keeper.press.handheld = True
    keeper.do("keep.save_strip", "0")
    keeper.do("keep.move")
    elsewhere = Keeper()
    elsewhere.open_file(keeper.press.file["text"])
    assert (elsewhere.dialog, keeper.press.downloads) == ("gallery:album:0", [])
    assert elsewhere.pictures()


def test_an_export_on_show_goes_when_the_host_hides_a_page():
    evening = Evening().start().play_relay()
    keeper = Keeper(evening.players[1])
    keeper.do("keep.save_strip", "0")
    assert "<file-preview" in keeper.shown()
    evening.host.do("hide", [0, 1])
    evening.catch_up()
    assert (keeper.dialog, keeper.press.file) == ("", None)


def test_an_export_that_cannot_be_made_says_why():
    keeper = Keeper(Evening().start().play_relay().host)
    keeper.press.is_reachable = False
    keeper.do("keep.save_game")
    assert feature.NOT_LOADED in keeper.shown()
    keeper.device.client.parcels.popitem()
    keeper.do("keep.save_game")
    assert (keeper.said, keeper.press.downloads) == ([feature.ON_ITS_WAY], [])
