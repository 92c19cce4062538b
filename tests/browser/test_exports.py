"""Exports and the gallery in a real browser. Files are read back by Pillow, an XML parser and a browser."""

import io
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageSequence
from playwright.sync_api import expect

from game.page.features.archive.exports import gif
from tests.browser.gallery_visitor import STORED, download, open_file, open_gallery, pick_file
from tests.browser.party import press
from tests.page.features.archive.samples import (
    HOSTILE_NAMES,
    HOSTILE_TEXTS,
    SKY,
    as_file,
    layer,
    sample,
)

FIXTURES = Path(__file__).parents[1] / "page/features/archive/saved/fixtures"
DESK, WHITE, SKY_BLUE = (0xFB, 0xF1, 0xDC), (255, 255, 255), tuple(bytes.fromhex(SKY))
SHARE_SHEET = """
    navigator.canShare = ({files}) => files.length === 1;
    navigator.share = async ({files: [file]}) => {
        window.shared = [file.name, file.type, navigator.userActivation.isActive];
    };
"""


def export(player, button):
    saved = download(player, button)
    player.reads("Look in your downloads for " + saved[0])
    player.close_dialog()
    return saved


def frames_of(data):
    return [
        (f.info["duration"], f.convert("RGB")) for f in ImageSequence.Iterator(Image.open(io.BytesIO(data)))
    ]


def colours(image):
    return {colour: count for count, colour in image.convert("RGB").getcolors(1 << 24)}


def read_file(party, tmp_path, name, data, **options):
    (tmp_path / name).write_bytes(data)
    reader = party.device("Reader", offline=True, **options)
    reader.page.goto((tmp_path / name).as_uri())
    return reader


@pytest.fixture
def visitor(party):
    player = party.device("Ana")
    open_gallery(player)
    return player


def test_a_played_game_is_kept_and_saved_without_what_the_host_hides(party, tmp_path):
    host = party.open_room()
    host.pick("2 to 30", "Players")
    guest = party.join()
    guest.sees("lobby")
    party.start()
    party.all_take_turn("choose")
    party.all_take_turn("draw")
    party.all_take_turn("describe")
    for number, player in enumerate(party.players):
        player.sees("draw")
        player.scribble([(0.2, 0.2), (0.8, 0.4 + 0.2 * number)])
        player.press("Done")
    for player in party.players:
        player.sees("reveal")
    host.menu("End early", confirm="End early")
    host.sees("finale")
    host.press("Continue")
    guest.sees("lobby")
    guest.press("Browse the albums")
    press(guest.page.locator(".tabs button").last)
    expect(guest.page.locator("dialog ink-picture")).to_have_count(2)
    assert Image.open(io.BytesIO(export(guest, "Save as a GIF")[1])).n_frames > 4
    guest.close_dialog()
    pictures = [text for text in guest.page.evaluate(STORED) if text.startswith("picture:")]
    assert len(pictures) == 4

    host.press("Browse the albums")
    press(host.page.locator(".tabs button").nth(1))
    host.press("Enlarge page 2")
    host.press("Hide from everyone")
    guest.menu("Gallery")
    press(guest.page.locator(".gallery-cards button"))
    expect(guest.page.get_by_role("dialog")).to_contain_text("Hidden by the host")
    assert len(set(pictures) & set(guest.page.evaluate(STORED))) == 3
    guest.close_dialog()
    guest.close_dialog()

    _, data = export(guest, "Save albums")
    text = data.decode()
    assert text.count('class="drawing"') == 3 and "Hidden by the host" in text
    secrets = re.findall("[0-9a-f]{32}", guest.page.evaluate("JSON.stringify(localStorage)"))
    assert secrets and not any(secret in text for secret in [*secrets, party.invite.split("#")[1]])

    host.page.close()
    guest.new_tab()
    open_gallery(guest)
    guest.context.set_offline(True)
    press(guest.page.locator(".gallery-cards button"))
    guest.press("Delete this game")
    assert guest.accessibility_violations() == []
    guest.press("Delete")
    guest.reads("Nothing on the wall yet")
    assert guest.page.evaluate(STORED) == []
    open_file(guest, text)
    guest.reads("Hidden by the host")


def test_any_text_stays_text_in_every_export(party, visitor, tmp_path):
    game, pictures = sample(HOSTILE_NAMES, HOSTILE_TEXTS)
    open_file(visitor, as_file(game, pictures))
    assert visitor.accessibility_violations() == []

    name, data = export(visitor, "Save as a picture")
    assert name == "Borrowed Strokes 2027-01-02 __script__b_&amp;_'’s album.png"
    strip = Image.open(io.BytesIO(data)).convert("RGB")
    assert colours(strip)[SKY_BLUE] > 2 * 0.35 * 660**2
    # Nothing spills over the margins, which hold only the desk and its dots.
    for left in (0, strip.width - 48):
        assert min(map(min, colours(strip.crop((left, 0, left + 48, strip.height))))) > 150

    frames = frames_of(export(visitor, "Save as a GIF")[1])
    holds = [image for ms, image in frames if ms > 1000]
    assert len(holds) == 5 < len(frames)
    corner = (gif.LEFT + 8, gif.TOP + 8)
    assert [image.getpixel(corner) for image in holds] == [WHITE, SKY_BLUE, WHITE, SKY_BLUE, WHITE]
    assert {image.getpixel((2, 2)) for _, image in frames} == {DESK}
    # No ghost of the prompt shows through the first stroke's paper.
    paper = (gif.LEFT + 4, gif.TOP + 220, gif.LEFT + gif.SIDE - 4, gif.TOP + gif.SIDE - 4)
    assert len(colours(frames[0][1].crop(paper))) > 1 and list(colours(frames[1][1].crop(paper))) == [WHITE]

    visitor.press("Enlarge page 2")
    png = Image.open(io.BytesIO(export(visitor, "Save as PNG")[1])).convert("RGB")
    name, svg = export(visitor, "Save as SVG")
    root = ElementTree.fromstring(svg)
    assert root.find("{*}title").text == "A picture by " + HOSTILE_NAMES[1]
    assert {HOSTILE_NAMES[1], "Borrowed", "Strokes"} <= {text.text for text in root.findall("{*}text")}
    reader = read_file(party, tmp_path, name, svg, viewport={"width": png.width, "height": png.height})
    shown = Image.open(io.BytesIO(reader.page.screenshot())).convert("RGB")
    unlike = ImageChops.difference(png, shown).convert("L").point(lambda level: 255 * (level > 64))
    assert unlike.histogram()[255] < 0.005 * png.width * png.height
    visitor.close_dialog()

    name, html = export(visitor, "Save albums")
    reader = read_file(party, tmp_path, name, html, java_script_enabled=False)
    for text in HOSTILE_NAMES + HOSTILE_TEXTS:
        expect(reader.page.locator("main")).to_contain_text(text)
    assert reader.page.locator("img, b, slot, script:not([type])").count() == 0
    described = reader.page.get_by_role("img", name=re.compile("snail|dog|castle|duck"))
    assert described.count() == len(pictures) + 3  # the winning picture, and the winning album's two
    assert len(reader.requested) == 1

    visitor.close_dialog()
    open_file(visitor, html.decode())
    visitor.close_dialog()
    expect(visitor.page.locator(".gallery-cards ink-picture[data-painted]")).to_have_count(1)
    assert visitor.accessibility_violations() == []


def test_lines_break_as_each_script_expects(visitor):
    open_file(visitor, as_file(*sample()))
    export(visitor, "Save as a picture")
    for text in HOSTILE_TEXTS:
        lines, widest, is_rtl = visitor.page.evaluate(
            "(t) => JSON.parse(glue.exports.wrap(t, 30, 200))", text
        )
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert len(lines) > 1 and widest <= 201 and is_rtl == text.startswith("قطة")
        assert not any(line[0] in "、。」\u200d\ufe0f🇧" or line[-1] in "「\u200d" for line in lines)
    about_a_player = "\u2068قطة\u2069 irons a pancake"
    assert not visitor.page.evaluate("(t) => JSON.parse(glue.exports.wrap(t, 30, 200))[2]", about_a_player)


def test_a_flipbook_plays_and_the_file_replays_and_prints(party, visitor, tmp_path):
    open_file(visitor, as_file(*sample(style="frames", kinds="p", draw=layer)))
    frames = frames_of(export(visitor, "Save as a GIF")[1])
    assert [ms for ms, _ in frames] == [gif.FLIP_MS] * 3
    stars = [
        (gif.LEFT + (120 + 150 * n) * gif.SIDE // 1024, gif.TOP + 700 * gif.SIDE // 1024) for n in range(3)
    ]
    for number, (_, image) in enumerate(frames):
        assert [image.getpixel(star) != WHITE for star in stars] == [n == number for n in range(3)]

    reader = read_file(party, tmp_path, *export(visitor, "Save albums"))
    replays = "document.getAnimations().map(a => a.animationName).filter(name => name !== 'flip')"
    reader.page.add_style_tag(content=".drawing path { animation-play-state: paused !important }")
    assert reader.page.evaluate(replays) == []
    for name in ("replay", "replay-again"):
        reader.page.get_by_role("checkbox", name="Replay page 2").first.click()
        assert reader.page.evaluate(replays) == [name]
    reader.page.emulate_media(media="print")
    assert reader.page.evaluate(replays) == []
    expect(reader.page.get_by_role("navigation")).to_be_hidden()
    reader.page.emulate_media(media="screen")
    assert reader.accessibility_violations() == []


def test_a_phone_shares_on_a_fresh_tap_and_can_still_download(party):
    player = party.device("Ana", is_mobile=True)
    player.context.add_init_script(SHARE_SHEET)
    downloads = []
    player.page.on("download", lambda started: downloads.append(started))
    open_gallery(player)
    pick_file(player, "<p>A shopping list</p>")
    player.reads("That is not a saved Borrowed Strokes game")
    open_file(player, (FIXTURES / "game-1.html").read_text("utf-8"))
    player.press("Save as a picture")
    player.press("Share")
    name, kind, is_fresh = player.page.evaluate("shared")
    assert (kind, is_fresh, downloads) == ("image/png", True, [])
    assert player.accessibility_violations() == []
    assert download(player, "Download")[0] == name
