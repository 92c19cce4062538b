// Finds and traces the area of one colour around a pixel. A million pixels are too many for MicroPython.
import { contours } from "d3-contour";

// How far a pixel's channels may be from the first one's, out of 255, for it to belong.
const ALIKE = 24;
// How far the simplified outline may be from the traced one, in pixels.
const TOLERANCE = 0.75;

/** Marks the area with 1s, a row at a time. Returns the marks and their bounds. */
function spread({ data, width: side }, startX, startY) {
  const pixels = new Uint32Array(data.buffer);
  const first = pixels[startY * side + startX];
  const near = (pixel, shift) => Math.abs(((pixel >> shift) & 255) - ((first >> shift) & 255)) <= ALIKE;
  const alike = (pixel) => pixel === first || (near(pixel, 0) && near(pixel, 8) && near(pixel, 16));
  const inside = new Uint8Array(side * side);
  const box = { left: side, top: side, right: 0, bottom: 0 };
  const seeds = [startY * side + startX];
  while (seeds.length) {
    const seed = seeds.pop();
    if (inside[seed]) continue;
    const y = Math.floor(seed / side);
    const row = y * side;
    let [from, to] = [seed, seed + 1];
    while (from > row && alike(pixels[from - 1])) from--;
    while (to < row + side && alike(pixels[to])) to++;
    inside.fill(1, from, to);
    box.left = Math.min(box.left, from - row);
    box.right = Math.max(box.right, to - row);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y + 1);
    for (const step of [-side, side]) {
      if (row + step < 0 || row + step >= pixels.length) continue;
      for (let at = from + step, wasOpen = false; at < to + step; at++) {
        const isOpen = !inside[at] && alike(pixels[at]);
        if (isOpen && !wasOpen) seeds.push(at);
        wasOpen = isOpen;
      }
    }
  }
  return { inside, box };
}

/** Ramer, Douglas and Peucker's simplification, of a ring whose last point is its first. */
function simplify(ring) {
  const kept = [];
  const spans = [[0, ring.length - 1]];
  while (spans.length) {
    const [from, to] = spans.pop();
    const [x, y] = ring[from];
    const [across, down] = [ring[to][0] - x, ring[to][1] - y];
    const square = across * across + down * down || 1;
    let [furthest, most] = [0, TOLERANCE * TOLERANCE];
    for (let index = from + 1; index < to; index++) {
      const px = ring[index][0] - x;
      const py = ring[index][1] - y;
      const along = Math.min(1, Math.max(0, (px * across + py * down) / square));
      const gap = (px - along * across) ** 2 + (py - along * down) ** 2;
      if (gap > most) [furthest, most] = [index, gap];
    }
    if (furthest) spans.push([furthest, to], [from, furthest]);
    else kept.push(ring[from]);
  }
  return kept;
}

/** The outlines, as a fill mark holds them, of the area around a pixel of this square image. */
export function flood(image, x, y) {
  const { inside, box } = spread(image, x, y);
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const cropped = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const from = (box.top + row) * image.width + box.left;
    cropped.set(inside.subarray(from, from + width), row * width);
  }
  const rings = contours().size([width, height]).smooth(false).contour(cropped, 0.5).coordinates.flat();
  return rings
    .map((ring) => simplify(ring).map(([x, y]) => [Math.round(x + box.left), Math.round(y + box.top)]))
    .filter((ring) => ring.length > 2)
    .map((ring) => ring.map(([x, y], i) => (i ? `l${x - ring[i - 1][0]} ${y - ring[i - 1][1]}` : `M${x} ${y}`)))
    .map((steps) => `${steps.join("")}z`)
    .join("");
}
