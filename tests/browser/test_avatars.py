"""Avatars in real pixels: on the pad, on other screens, and in what is saved."""

import io

from PIL import Image
from playwright.sync_api import expect

from game.host.pictures import pack
from tests.browser.access import access_faults
from tests.browser.gallery_visitor import open_file, open_gallery
from tests.browser.stage import Stage
from tests.browser.test_exports import colours, export, frames_of, read_file
from tests.page.features.archive.samples import as_file, layer, sample

RED, BLUE_COIL, MAGENTA = (0xE5, 0x38, 0x3B), (0x5C, 0xC8, 0xFF), (255, 0, 255)


def pixels(element):
    return Image.open(io.BytesIO(element.screenshot(animations="disabled"))).convert("RGB")


def share(image, colour):
    return colours(image).get(colour, 0) / image.width / image.height


def test_one_is_made_by_keyboard_on_the_players_colour_and_reaches_the_big_screen(party):
    stage = Stage(party).fill_up(1)
    guest, screen = stage.guest_page(), stage.big_screen()
    guest.press("Draw yourself!")
    guest.press(guest.page.get_by_role("button", name="red", exact=True).first)
    assert access_faults(guest) == []
    paper = guest.page.get_by_label("Drawing area")
    paper.focus()
    guest.page.keyboard.press("s")
    expect(guest.page.get_by_role("searchbox")).to_be_focused()
    guest.page.keyboard.type("heart")
    guest.page.keyboard.press("Enter")
    expect(paper).to_be_focused()
    assert share(pixels(paper), BLUE_COIL) > 0.3
    for key in ("Tab", "Enter"):
        guest.page.keyboard.press(key)
    expect(guest.button("Redraw")).to_be_visible()
    stage.sync()
    stage.catch_up()
    avatar = pixels(screen.page.locator("[data-avatar]"))
    assert share(avatar, RED) > 0.1 and share(avatar, BLUE_COIL) > 0.3


def test_a_hair_of_a_line_still_shows_at_the_size_of_a_letter(party):
    stage = Stage(party).fill_up(1)
    guest = stage.guest_page()
    stage.players[0].do("avatar", pack("p 000000 1 M200 512l624 0"))
    stage.catch_up()
    avatar = guest.page.locator("[data-avatar]")
    avatar.evaluate("avatar => (avatar.style.fontSize = '10.5px')")
    image = pixels(avatar).convert("L")
    middle = image.crop((image.width // 3, image.height // 3, image.width * 2 // 3, image.height * 2 // 3))
    darkest, lightest = middle.getextrema()
    assert lightest - darkest > 40


def test_it_is_in_the_gallery_and_in_each_file(party, tmp_path):
    game, pictures = sample(names=["Ana", "Bo"], draw=layer)
    game["players"][1]["avatar"] = "face"
    visitor = party.device("Ana")
    open_gallery(visitor)
    open_file(visitor, as_file(game, pictures | {"face": pack("r ff00ff 0 0 0 1024 1024")}))
    assert share(pixels(visitor.page.locator("dialog [data-avatar]").first), MAGENTA) > 0.3
    reader = read_file(party, tmp_path, *export(visitor, "Save albums"))
    assert share(pixels(reader.page.locator("[data-avatar]").first), MAGENTA) > 0.3
    assert MAGENTA in colours(Image.open(io.BytesIO(export(visitor, "Save as a picture")[1])))
    last_frame = frames_of(export(visitor, "Save as a GIF")[1])[-1][1]
    assert any(red > 220 and green < 40 and blue > 220 for red, green, blue in colours(last_frame))
