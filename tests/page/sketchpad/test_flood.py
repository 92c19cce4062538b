"""The page's fill, run in Node, against Pillow's."""

import random
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.host.pictures import check_picture, pack
from game.protocol.picture import fill_mark
from tests.page.sketchpad.strokes import pieces

SIDE = 256
FLOOD = """
import { readFileSync } from "node:fs";
import { flood } from "./static/js/ink/flood.js";
const [width, x, y] = process.argv.slice(1).map(Number);
process.stdout.write(flood({ data: new Uint8ClampedArray(readFileSync(0)), width }, x, y));
"""


@pytest.mark.parametrize("seed", range(6))
def test_the_outlines_enclose_the_same_area_to_within_two_pixels(seed):
    rng = random.Random(seed)
    image = Image.new("RGBA", (SIDE, SIDE), "white")
    for _ in range(14):
        x, y, size = rng.randrange(-20, SIDE), rng.randrange(-20, SIDE), rng.randrange(12, 90)
        ImageDraw.Draw(image).ellipse((x, y, x + size, y + size), outline="black", width=6)
    point = [(0, 0), (SIDE - 1, SIDE - 1), (128, 128)][seed % 3]
    command = ["node", "--input-type=module", "-e", FLOOD, *map(str, (SIDE, *point))]
    outlines = subprocess.check_output(command, input=image.tobytes(), cwd=Path(__file__).parents[3]).decode()
    check_picture(pack(fill_mark("000000", outlines)))

    traced = Image.new("1", image.size)
    for outline in outlines.split("z")[:-1]:
        sides, ring = pieces(outline), Image.new("1", image.size)
        corners = [sides[0][0]] + [end for _, end in sides]
        ImageDraw.Draw(ring).polygon([(corner.real, corner.imag) for corner in corners], 1)
        traced = ImageChops.logical_xor(traced, ring)
    grey = image.convert("L")
    ImageDraw.floodfill(grey, point, 99)
    wanted, traced = grey.point(lambda shade: 255 * (shade == 99)), traced.convert("L")
    assert ImageChops.subtract(wanted.filter(ImageFilter.MinFilter(5)), traced).getbbox() is None
    assert ImageChops.subtract(traced, wanted.filter(ImageFilter.MaxFilter(5))).getbbox() is None
