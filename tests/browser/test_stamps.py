"""Stamps from every set of outlines, in the sketchpad and in exports."""

import io
import re

from PIL import Image, ImageSequence
from playwright.sync_api import expect

from game.host.pictures import pack
from game.protocol.picture import stamp_mark
from game.protocol.stamps import STAMP_NAMES
from tests.browser.artist import Artist
from tests.browser.gallery_visitor import download, open_file, open_gallery
from tests.page.features.archive.samples import as_file, sample

# A browser drops whatever follows an error in path data, so each outline is made to end in a far dot.
_MEASURE = """(names) => names.map((name) => {
    const svg = document.body.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
    const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
    path.setAttribute("d", glue.ink.stampOutline(name));
    const {x, y, width, height} = path.getBBox();
    path.setAttribute("d", `${glue.ink.stampOutline(name)}M99 99h1v1z`);
    const isReadWhole = path.getBBox().width > 50;
    svg.remove();
    const fits = Math.min(x, y) > -0.5 && Math.max(x + width, y + height) < 24.5;
    return isReadWhole && fits && Math.max(width, height) >= 12 ? "" : name;
}).join(" ").trim()"""


def test_a_player_finds_places_and_moves_a_stamp(party):
    host = party.open_room()
    host.pick("2 to 30", "Players")
    host.pick("No clock", "Pace")
    party.join().sees("lobby")
    party.start()
    party.all_take_turn("choose")
    host.sees("draw")
    assert host.page.evaluate(_MEASURE, sorted(STAMP_NAMES)) == ""

    artist = Artist(host)
    artist.press("red", "Stamps")
    field = host.page.get_by_role("searchbox", name="Search stamps")
    field.fill("zzz")
    host.reads("No stamp found. Try")
    field.fill("gorila")
    host.reads("Did you mean")
    expect(host.button("gorilla")).to_be_visible()
    field.fill("Two Gorillas")
    field.press("Enter")
    expect(artist.area).to_have_accessible_description(re.compile("red gorilla"))
    assert artist.sees(512 + 480j, 200 + 170j) == ["red", "white"]
    artist.draw([512 + 512j, 400 + 400j, 200 + 200j])
    assert artist.sees(512 + 480j, 200 + 170j) == ["white", "red"]


def test_stamps_of_every_set_reach_every_export(party):
    colours = {"cat": "e5383b", "lion": "2b9348", "monkey": "1d6fe0", "jumper": "7b2cbf"}
    marks = [
        stamp_mark(name, 256 + n % 2 * 512, 256 + n // 2 * 512, 480, colour)
        for n, (name, colour) in enumerate(colours.items())
    ]
    visitor, reader = party.device("Ana"), party.device("Reader")
    open_gallery(visitor)
    open_file(visitor, as_file(*sample(draw=lambda _: pack("\n".join(marks)))))

    def saved(button):
        name, data = download(visitor, button)
        visitor.reads("Look in your downloads for " + name)
        visitor.close_dialog()
        return data

    def shown(markup):
        reader.page.set_content(markup.decode())
        reader.page.wait_for_function("document.getAnimations().every((a) => a.playState !== 'running')")
        return Image.open(io.BytesIO(reader.page.screenshot(full_page=True, scale="css")))

    def has_them_all(image):
        counts = {colour: count for count, colour in image.convert("RGB").getcolors(1 << 24)}
        return all(counts.get(tuple(bytes.fromhex(colour)), 0) > 2000 for colour in colours.values())

    assert any(map(has_them_all, ImageSequence.Iterator(Image.open(io.BytesIO(saved("Save as a GIF"))))))
    assert has_them_all(shown(saved("Save albums")))
    visitor.press("Enlarge page 2")
    assert has_them_all(Image.open(io.BytesIO(saved("Save as PNG"))))
    assert has_them_all(shown(saved("Save as SVG")))
