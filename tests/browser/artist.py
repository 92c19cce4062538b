"""Hands and eyes for the sketchpad: fingers, a stylus, and the colours on the screen.

Points are complex numbers on the 1024 grid, as the drawing area lies on the screen.
"""

import io

from PIL import Image

from game.page.pictures.colours import PALETTE, channels

_COLOURS = {name: channels(colour) for name, colour in PALETTE}

# Real input takes a frame for each event, which is too slow for a picture's worth of ink.
_DRAW_AT_ONCE = """(area, strokes) => {
    const {left, top, width} = area.getBoundingClientRect();
    const event = (type, [x, y], more) => new PointerEvent(type, {
        pointerId: 1, pointerType: "mouse", clientX: left + x * width / 1024, clientY: top + y * width / 1024, ...more,
    });
    for (const stroke of strokes) {
        const coalescedEvents = stroke.map((point) => event("pointermove", point));
        area.dispatchEvent(event("pointerdown", stroke[0]));
        area.dispatchEvent(event("pointermove", stroke.at(-1), {coalescedEvents}));
        area.dispatchEvent(event("pointerup", stroke.at(-1)));
    }
}"""


def line(start, end, steps=6):
    return [start + (end - start) * step / steps for step in range(steps + 1)]


def colours_in(element, *points):
    """The name of the palette's colour that shows at each point of a square element, or else its channels."""
    element.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    image = Image.open(io.BytesIO(element.screenshot())).convert("RGB")
    pixels = [
        image.getpixel((point.real * image.width / 1024, point.imag * image.height / 1024))
        for point in points
    ]
    return [
        next(
            (name for name, rgb in _COLOURS.items() if max(abs(a - b) for a, b in zip(rgb, pixel)) < 16),
            pixel,
        )
        for pixel in pixels
    ]


class Artist:
    def __init__(self, player):
        self.player = player
        self.page = player.page
        self.area = self.page.get_by_label("Drawing area")
        self._input = self.page.context.new_cdp_session(self.page)
        self._fingers = {}

    def _on_screen(self, points):
        box = self.area.bounding_box()
        scale = box["width"] / 1024
        return [{"x": box["x"] + point.real * scale, "y": box["y"] + point.imag * scale} for point in points]

    def touch(self, finger, points):
        """Puts a finger down if it is not yet, and moves it through the points."""
        for spot in self._on_screen(points):
            kind = "touchMove" if finger in self._fingers else "touchStart"
            self._fingers[finger] = {**spot, "id": finger}
            self._input.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(self._fingers.values())}
            )

    def lift(self):
        self._fingers = {}
        self._input.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def draw(self, points, pointer="touch"):
        if pointer == "touch":
            self.touch(0, points)
            self.lift()
            return
        spots = self._on_screen(points)
        held = {"button": "left", "buttons": 1, "clickCount": 1, "pointerType": pointer}
        kinds = ["mousePressed"] + ["mouseMoved"] * (len(spots) - 1) + ["mouseReleased"]
        for kind, spot in zip(kinds, spots + spots[-1:]):
            self._input.send("Input.dispatchMouseEvent", {"type": kind, **spot, **held})

    def tap(self, point):
        self.draw([point])

    def draw_at_once(self, strokes):
        self.area.evaluate(
            _DRAW_AT_ONCE, [[(point.real, point.imag) for point in stroke] for stroke in strokes]
        )

    def press(self, *names):
        for name in names:
            self.player.press(name)

    def sees(self, *points):
        return colours_in(self.area, *points)
