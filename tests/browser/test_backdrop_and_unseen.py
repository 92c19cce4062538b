"""What only pixels can show: a backdrop that stays whole, and ink that cannot be seen."""

from game.host.pictures import pack, unpack
from game.page.features.archive.exports import gif
from game.page.pictures.colours import PALETTE, channels
from tests.browser.artist import Artist, line
from tests.browser.gallery_visitor import download
from tests.browser.stage import Stage
from tests.browser.test_exports import frames_of

COLOURS = dict(PALETTE)
UPPER, LOWER, FAINT = 512 + 300j, 512 + 700j, 512 + 900j


def draw_across(artist, point):
    artist.draw(line(point - 200, point + 200, steps=2))


def test_a_backdrop_outlasts_the_eraser_and_lies_under_each_frame_of_the_gif(party):
    stage = Stage(party, flow="backdrop", size="any", sparks="off")
    host = stage.host_page(reduced_motion="reduce")
    (other,) = stage.fill_up(2).start().players
    stage.everybody_moves()
    sky = pack(f"r {COLOURS['yellow']} 0 0 0 1024 1024")
    other.take_turn(sky)
    host.take_turn()
    stage.catch_up()
    artist = Artist(host)
    host.press("Huge")
    draw_across(artist, UPPER)
    draw_across(artist, LOWER)
    host.press("Eraser")
    artist.draw(line(UPPER - 150j, UPPER + 150j, steps=2))
    assert artist.sees(UPPER - 150j, UPPER, UPPER + 150, LOWER) == ["yellow", "yellow", "yellow", "black"]
    host.press("Done")
    frame = pack("p 000000 48 M300 900l400 0")
    other.take_turn(frame)
    stage.catch_up()
    bare, faint = artist.sees(100 + 900j, FAINT)
    assert bare == "white" and faint not in ("white", "black")
    while stage.host.game["phase"] == "passing":
        stage.everybody_moves()
    stage.host.do("finish")
    stage.wait(6)
    stage.host.do("continue")
    stage.catch_up()

    host.press(host.page.locator(".last-game").get_by_role("button", name="Browse"))
    host.press(host.page.get_by_role("navigation", name="Albums").get_by_role("button", name=other.name))
    frames = [image for _, image in frames_of(download(host, "Save as a GIF")[1])]
    corner = gif.LEFT + gif.SIDE - 10, gif.TOP + 10
    yellow = channels(COLOURS["yellow"])
    assert len(frames) == 3
    assert all(abs(got - due) < 16 for image in frames for got, due in zip(image.getpixel(corner), yellow))


def test_unseen_ink_leaves_the_paper_white_and_is_handed_in_whole(party):
    stage = Stage(party, unseen="on", size="any")
    host = stage.host_page(reduced_motion="reduce")
    (other,) = stage.fill_up(2).start().players
    stage.everybody_moves()
    artist = Artist(host)
    host.press("Huge")
    artist.touch(0, line(UPPER - 300, UPPER + 300, steps=2))
    assert artist.sees(UPPER) == ["white"]
    artist.lift()
    host.press("Fill")
    artist.tap(LOWER)
    host.reads("2 marks made")
    assert artist.sees(UPPER, LOWER) == ["white", "white"]
    host.press("Done")
    stage.scripted_turns()
    assert len(unpack(other.client.parcels[other.task["pictures"][0]]).splitlines()) == 2
    field = host.page.get_by_label("Your description")
    assert field.evaluate("field => getComputedStyle(field).color") == "rgba(0, 0, 0, 0)"
