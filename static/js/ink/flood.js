// Finds and traces the area of one colour around a pixel. A million pixels are too many for MicroPython, and a
// contour library looks at every one of them again, where following the edge looks only at the edge.
import { contrast } from "./painter.js";

// How far a pixel's channels may be from the first one's, out of 255, for it to belong.
const ALIKE = 24;
// How far the simplified outline may be from the traced one, in pixels.
const TOLERANCE = 0.75;
const INSIDE = 1;
const TRACED = 2;

const isAlike = (a, b) => contrast(a, b) <= ALIKE;

/** The first pixel that does not belong, going this way from `at`, or else `end`. */
function runEnd(pixels, colour, at, end, way) {
  while (at !== end && (pixels[at] === colour || isAlike(pixels[at], colour))) at += way;
  return at;
}

/** Marks the area a horizontal run at a time. Returns the marks, and where each run starts. */
function spread(pixels, side, first) {
  const colour = pixels[first];
  const area = new Uint8Array(pixels.length);
  const runStarts = [];
  const spans = [[first, first + 1]];
  while (spans.length) {
    let [at, end] = spans.pop();
    if (at < 0 || at >= pixels.length) continue;
    const row = at - (at % side);
    for (; at < end; at++) {
      if (area[at]) {
        const next = area.subarray(at, end).indexOf(0);
        at = next < 0 ? end : at + next;
      } else if (isAlike(pixels[at], colour)) {
        const from = runEnd(pixels, colour, at, row - 1, -1) + 1;
        at = runEnd(pixels, colour, at, row + side, 1);
        area.fill(INSIDE, from, at);
        runStarts.push(from);
        spans.push([from - side, at - side], [from + side, at + side]);
      }
    }
  }
  return { area, runStarts };
}

/** Walks round an edge from the left of this pixel, with the area on its right. Returns the middle of each step. */
function trace(area, side, start) {
  const isInside = (x, y) => x > 0 && y > 0 && x < side && y < side && area[Math.floor(y) * side + Math.floor(x)];
  const [startX, startY] = [start % side, Math.floor(start / side) + 1];
  const ring = [];
  let [x, y, dx, dy] = [startX, startY, 0, -1];
  do {
    if (dy < 0) area[(y - 1) * side + x] = TRACED;
    ring.push([x + dx / 2, y + dy / 2]);
    x += dx;
    y += dy;
    if (!isInside(x + (dx - dy) / 2, y + (dy + dx) / 2)) [dx, dy] = [-dy, dx];
    else if (isInside(x + (dx + dy) / 2, y + (dy - dx) / 2)) [dx, dy] = [dy, -dx];
  } while (x !== startX || y !== startY || dy !== -1);
  ring.push(ring[0]);
  return ring;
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

/** The outlines, as a fill mark holds them, of the area around a pixel of this square image.
 * It gives up once they are longer than `most`. */
export function flood({ data, width: side }, x, y, most = Infinity) {
  const { area, runStarts } = spread(new Int32Array(data.buffer), side, y * side + x);
  // An area that reaches the paper's edge runs just over it.
  const onGrid = (value) => (value < 1 ? -1 : value > side - 1 ? side + 1 : Math.round(value));
  let outlines = "";
  for (const start of runStarts) {
    if (outlines.length > most) break;
    if (area[start] === TRACED) continue;
    const ring = simplify(trace(area, side, start)).map((point) => point.map(onGrid));
    const steps = ring.map(([x, y], i) => (i ? `l${x - ring[i - 1][0]} ${y - ring[i - 1][1]}` : `M${x} ${y}`));
    if (steps.length > 2) outlines += `${steps.join("")}z`;
  }
  return outlines;
}
