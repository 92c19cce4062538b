"""The costliest pictures are painted in small steps, and look as they would if painted whole.

Work is counted, not timed: `make bench` has the times.
"""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from game.host.pictures import unpack
from game.page.pictures.shapes import painted
from tests.browser.artist import Artist, line
from tests.browser.gallery_visitor import open_file, open_gallery
from tests.browser.test_exports import colours, export
from tests.browser.test_picture_words import opened
from tests.heavy_pictures import cusps, dots, marker_loops, tangled_fill, zigzags
from tests.page.features.archive.samples import as_file, sample
from tests.page.sketchpad.strokes import circle, fit

# The longest path that a canvas was given, and the characters of path on the screen: in one task, and in all.
COUNT_PAINTING = """(() => {
    const most = (globalThis.most = {path: 0, task: 0, all: 0});
    let inTask = 0;
    globalThis.Path2D = class extends Path2D {
        constructor(path) { super(path); this.length = path.length; }
    };
    for (const name of ["stroke", "fill"]) {
        const real = CanvasRenderingContext2D.prototype[name];
        CanvasRenderingContext2D.prototype[name] = function (path, ...rest) {
            queueMicrotask(() => { inTask = 0; });
            if (this.canvas.isConnected) [inTask, most.all] = [inTask + path.length, most.all + path.length];
            Object.assign(most, {path: Math.max(most.path, path.length), task: Math.max(most.task, inTask)});
            if (path.length < 50_000) real.call(this, path, ...rest); // or a failure would take minutes
        };
    }
})()"""
# The share of pixels that plainly differ from those of the browser's own painting of the whole path.
_DIFFERENCE = """([text, side]) => {
    const [shape] = glue.ink.readShapes(text);
    const [ours, whole] = [shape, {...shape, weight: 0}].map((one) => {
        const context = glue.ink.blankCanvas(side);
        glue.ink.paintAll(context, [one]);
        return context.getImageData(0, 0, side, side).data;
    });
    const count = (test) => ours.filter(test).length / ours.length;
    return [count((value, at) => Math.abs(value - whole[at]) > 64), count((value) => value < 240)];
}"""
_MOUSE = """(area, [type, points]) => {
    const {left, top, width} = area.getBoundingClientRect();
    for (const [x, y] of points) area.dispatchEvent(new PointerEvent(type, {
        pointerId: 1, pointerType: "mouse", clientX: left + x * width / 1024, clientY: top + y * width / 1024,
    }));
}"""

# A long stroke is painted over several frames.
_UNTIL_PAINTED = """async () => {
    for (let still = 0, seen = -1; still < 10; seen = most.all) {
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        still = most.all === seen ? still + 1 : 0;
    }
}"""


def assert_small_steps(page):
    most = page.evaluate("most")
    assert 0 < most["path"] <= 16_000 and most["task"] <= 64_000


def test_layers_of_the_costliest_kinds_replay_and_get_their_words_in_small_steps(party):
    layers = [dots(), tangled_fill(), marker_loops(), cusps()]
    player = party.device("Ana")
    player.context.add_init_script(COUNT_PAINTING)
    open_gallery(player)
    game, pictures = sample(list("ABCDE"), style="layers", kinds="p", draw=lambda number: layers[number % 4])
    game.update(albums=game["albums"][:1], results=None)
    open_file(player, as_file(game, dict(list(pictures.items())[:4])))
    first, last = (player.page.locator(".spreads ink-picture").nth(at) for at in (0, -1))
    expect(first).to_have_accessible_name(re.compile("freehand.*and many more marks$"), timeout=120_000)
    last.evaluate("(picture) => { picture.dataset.replay = 500; picture.replaceWith(picture.cloneNode()); }")
    last.scroll_into_view_if_needed()
    expect(last).to_have_attribute("data-painted", "", timeout=120_000)
    assert_small_steps(player.page)


def test_an_export_paints_the_costliest_stroke_in_small_steps(party):
    player = opened(party, [[unpack(zigzags())]])
    player.page.evaluate(COUNT_PAINTING.replace("this.canvas.isConnected", "this.canvas.width > 600"))
    assert (0x1D, 0x6F, 0xE0) in colours(Image.open(io.BytesIO(export(player, "Save as a picture")[1])))
    assert_small_steps(player.page)


def test_a_player_draws_over_the_costliest_layers(table):
    stage, host, guest = table(turns=1, flow="add_on")
    for player in stage.players:
        player.take_turn(zigzags())
    for actor in (host, guest):
        actor.page.evaluate(COUNT_PAINTING)
        actor.take_turn()
    stage.catch_up()
    actor = next(
        actor for actor in (host, guest) if "detailed" in actor.page.locator("#pad-help").text_content()
    )
    artist = Artist(actor.player)
    artist.press("red", "Huge")
    artist.draw(line(100 + 500j, 900 + 500j, 2), "mouse")
    actor.page.wait_for_function("most.all > 250_000", timeout=120_000)
    assert artist.sees(500 + 500j, 500 + 200j) == ["red", "blue"]
    assert_small_steps(actor.page)


def test_a_long_stroke_under_the_finger_looks_as_it_will_and_is_not_all_painted_again_as_it_grows(table):
    _, _, guest = table(turns=1)
    artist, page = Artist(guest.player), guest.page
    artist.press("red", "More tools", "Marker")
    page.evaluate(COUNT_PAINTING.replace("this.canvas.isConnected", "true"))
    scribble = [complex(100 + 800 * (number % 2), 100 + number * 7 % 300) for number in range(600)]
    spots = [(point.real, point.imag) for point in scribble]
    artist.area.evaluate(_MOUSE, ["pointerdown", spots[:1]])
    artist.area.evaluate(_MOUSE, ["pointermove", spots])
    page.wait_for_function("most.all > 4000")
    page.evaluate(_UNTIL_PAINTED)
    during, before = artist.sees(500 + 250j, 500 + 700j), page.evaluate("most.all")
    artist.area.evaluate(_MOUSE, ["pointermove", [(100, 700), (900, 700)]])
    page.evaluate(_UNTIL_PAINTED)
    assert artist.sees(500 + 250j, 500 + 700j) == [during[0]] * 2 and during[1] == "white"
    assert page.evaluate("most.all") - before < before / 2
    artist.area.evaluate(_MOUSE, ["pointerup", [(900, 700)]])
    page.evaluate(_UNTIL_PAINTED)
    assert artist.sees(500 + 250j)[0] == pytest.approx(during[0], abs=3)


@pytest.mark.parametrize("side", [300, 1100])
def test_a_shape_looks_the_same_in_pieces_as_whole(party, side):
    spiral = fit([point for radius in range(20, 500, 6) for point in circle(radius, 30)])
    comb = "".join(f"M{x} {y}l12 3l-3 9l-8 -2z" for x in range(0, 1024, 24) for y in range(0, 1024, 24))
    crossed = unpack(tangled_fill())[:2500].rpartition("l")[0] + "z"
    player = party.device("Ana")
    open_gallery(player)
    for mark in (
        f"p 000000 3 {spiral}",
        f"m 000000 30 {spiral}",
        f"f 000000 M9 9l999 0l0 999z{comb}",
        crossed,
    ):
        different, inked = player.page.evaluate(_DIFFERENCE, [painted([mark]), side])
        assert inked > 0.1 and different < 0.01, mark[:20]
