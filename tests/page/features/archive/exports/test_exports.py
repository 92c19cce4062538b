import re
from xml.etree import ElementTree

import pytest

from game.page.features.archive.exports import feature, gif
from game.page.features.archive.exports.painting import in_parts
from game.page.pictures.shapes import shape_of
from tests.evening import Evening
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.page.features.archive.samples import HOSTILE_NAMES, HOSTILE_TEXTS, as_file, layer, sample

CROWD = [f"Player {number}" for number in range(30)]


def showing(*how, **more):
    tab = ArchiveTab()
    tab.open_file(as_file(*sample(*how, **{"draw": layer, **more})))
    return tab


def texts(file):
    return [stroke[1] for stroke in file["strokes"] if stroke[0] == "text"]


@pytest.mark.parametrize("what", ["Save as a picture", "Save as a GIF", "Save as PNG"])
def test_images_carry_the_name_of_the_game_and_of_a_published_site(what):
    tab = showing()
    if what == "Save as PNG":
        tab.press("Enlarge page 2")
    assert {"Borrowed", "Strokes", "2 January 2027"} <= set(texts(tab.save(what)))
    tab.move_to("https://example.org/play/index.html?who=me")
    assert "example.org/play" in texts(tab.save(what))


def test_the_file_links_only_to_a_published_site():
    tab = showing()
    assert "localhost" not in tab.save("Save albums")["text"]
    tab.move_to("https://example.org/play/?who=me")
    assert 'href="https://example.org/play/"' in tab.save("Save albums")["text"]


@pytest.mark.parametrize("index", range(len(HOSTILE_NAMES)))
def test_no_name_bends_a_file_name_or_an_svg(index):
    tab = showing(HOSTILE_NAMES, HOSTILE_TEXTS)
    tab.press(HOSTILE_NAMES[index])
    tab.press("Enlarge page 2")
    file = tab.save("Save as SVG")
    assert re.fullmatch(r'Borrowed Strokes 2027-01-02 [^<>:"/\\|?*]+’s album, page 2\.svg', file["name"])
    assert len(file["name"].encode()) < 255
    title = ElementTree.fromstring(file["text"]).find("{*}title").text
    assert title == "A picture by " + HOSTILE_NAMES[(index + 1) % 5]


@pytest.mark.parametrize("kinds", ["pt", "p", "t"])
@pytest.mark.parametrize("players", [2, 5, 12, 30])
def test_a_strip_holds_every_page_within_a_canvas_that_a_phone_can_make(kinds, players):
    tab = showing(CROWD[:players], ["wide " * 19 + "words"], kinds=kinds)
    file = tab.save("Save as a picture")
    (width, height), scale = tab.maker.size, tab.maker.scale
    assert width * height * scale**2 < 4096**2 and max(width, height) * scale < 16_384
    assert set(CROWD[:players]) <= set(texts(file))
    assert not any(text.endswith("…") for text in texts(file))
    placed = [stroke[2:4] for stroke in file["strokes"] if stroke[0] == "text"]
    assert all(0 < x < width and 0 < y < height for x, y in placed)


def test_albums_are_labelled_by_table_and_the_file_keeps_each_tables_together():
    game, pictures = sample(draw=layer)
    for index, album in enumerate(game["albums"]):
        album["group"] = index % 2
    tab = ArchiveTab()
    tab.open_file(as_file(game, pictures))
    assert re.findall(r'<article id="album-(\d)".*?album, (\w+) table', tab.save("Save albums")["text"]) == [
        ("1", "Red"), ("3", "Red"), ("2", "Blue"), ("4", "Blue"),
    ]  # fmt: skip
    assert "Red table" in " ".join(texts(tab.save("Save as a picture")))


def test_layers_pile_up_and_frames_do_not():
    for style, counts in (("layers", [0, 1, 2, 3]), ("frames", [1, 1, 1]), ("chain", [0, 1, 1, 1])):
        frames = showing(style=style, kinds="p").save("Save as a GIF")["frames"]
        assert [len(shapes) for _, shapes in frames] == counts
        assert (style == "frames") == all(ms == gif.FLIP_MS for ms, _ in frames)


def test_the_file_writes_each_layer_once_and_refers_only_to_what_it_holds():
    text = showing(CROWD[:6], style="layers", kinds="p").save("Save albums")["text"]
    assert text.count('class="drawing"') == 30
    assert set(re.findall('href="#([^"]+)"', text)) <= set(re.findall(' id="([^"]+)"', text))


def test_a_lone_stroke_grows_and_ends_whole():
    stroke = shape_of("p 000000 4 M10 10" + "l5 5c1 2 3 4 5 6" * 10)
    paths = [shape.path for (shape,) in in_parts([stroke], 5)]
    assert len(set(paths)) == 5 and paths[-1] == stroke.path
    assert all(re.fullmatch("M10 10(l5 5|c1 2 3 4 5 6)+", path) for path in paths)


def test_a_long_export_shows_rising_progress_and_can_be_cancelled():
    tab = showing(CROWD[:12])
    tab.ms_per_look = 30
    tab.begin("Save albums")
    percents = []
    for _ in range(60):
        tab.step()
        percents += map(int, re.findall(r'<progress max="100" value="(\d+)', tab.shown()))
    assert percents == sorted(percents) and len(set(percents)) > 10
    tab.glue.page.act("page", "cancel()", "")
    tab.settle()
    assert (tab.heading, tab.maker.downloads) == ("2 January 2027", [])


@pytest.mark.parametrize(
    ("is_sharing", "handheld", "downloads", "dialog"),
    [
        (False, False, 1, ""),
        (False, True, 0, "Save the game"),
        (True, False, 1, "Save the game"),
        (True, True, 0, "Save the game"),
    ],
)
def test_a_computer_downloads_at_once_and_a_phone_waits_for_a_tap(is_sharing, handheld, downloads, dialog):
    tab = ArchiveTab(Evening().start().play_passes().host)
    tab.maker.is_sharing, tab.maker.handheld = is_sharing, handheld
    tab.start_export("game")
    tab.settle()
    assert (len(tab.maker.downloads), tab.heading, tab.maker.shared) == (downloads, dialog, [])
    assert tab.said == ([] if dialog else ["Look for the file in your downloads."])
    if dialog:
        assert ("Share" in tab.shown()) == is_sharing and "Download" in tab.shown()


def test_a_phone_that_can_share_offers_another_browser_only_after_a_download():
    tab = showing()
    tab.maker.is_sharing = tab.maker.handheld = True
    tab.press("Save albums")
    assert "Use another browser" not in tab.shown()
    tab.press("Download")
    assert "Use another browser" in tab.shown()


def test_a_phone_whose_dialog_closed_meanwhile_is_offered_the_file_once_it_has_no_turn_to_take():
    tab = ArchiveTab(Evening().start().play_passes().host)
    tab.maker.handheld = True
    tab.start_export("game")
    tab.ms += 1_000
    tab.tick()
    tab.glue.page.act("page", "open(None,)", "")
    view = tab.device.client.view
    view["game"]["phase"] = "passing"
    tab.evening.flush()
    tab.glue.page.tick()
    assert (tab.heading, tab.maker.downloads, tab.said) == ("", [], [])
    view["tasks"] = {}
    tab.glue.page.tick()
    assert "Download" in tab.shown()


def test_a_game_that_is_still_being_revealed_can_be_moved():
    tab = ArchiveTab(Evening().start().play_passes().host)
    tab.maker.handheld = True
    tab.start_export("strip", 0)
    tab.settle()
    tab.press("Use another browser")
    elsewhere = ArchiveTab()
    elsewhere.open_file(tab.maker.file["text"])
    assert (elsewhere.heading, tab.maker.downloads) == ("2 January 2027", [])
    assert elsewhere.pictures()


def test_an_export_on_show_goes_when_the_host_hides_a_page():
    evening = Evening().start().play_passes()
    tab = ArchiveTab(evening.players[1])
    tab.start_export("strip", 0)
    tab.settle()
    assert "<file-preview" in tab.shown()
    evening.host.do("hide", [0, 1])
    evening.catch_up()
    assert (tab.heading, tab.maker.file) == ("", None)


def test_an_export_that_cannot_be_made_says_why():
    tab = ArchiveTab(Evening().start().play_passes().host)
    tab.maker.is_reachable = False
    tab.start_export("game")
    tab.settle()
    assert feature.NOT_LOADED in tab.shown()
    tab.device.client.parcels.popitem()
    tab.start_export("game")
    tab.settle()
    assert (tab.said, tab.maker.downloads) == ([feature.ON_ITS_WAY], [])
