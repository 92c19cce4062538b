// Measures how much of each shape can be seen in the finished picture. game/page/pictures/sight.py reads the result.
import { Layer, opening } from "./layers.js";
import {
  blankCanvas,
  contrast,
  FAINTEST,
  GRID,
  painting,
  pixelsOf,
  READ_OFTEN,
  readShapes,
  settling,
  wipe,
} from "./painter.js";
import { atOnce, Work } from "./work.js";

const SIDE = 128;
// Painted small, a fill leaves a pale seam along its edge, which would pass for an outline.
const SEAMLESS_SIDE = 512;
const NEARLY_OPAQUE = 240;
// Only the top of a picture with more marks is looked at, and only the largest of those in view are told of.
const MOST_MEASURED = 4000;
const MOST_TOLD = 400;
const STAMP_PROMINENCE = 20;
// All of a stamp's, a figure's or a line's mark, and enough of any other to tell that it is none of those.
const MARK_HEAD = 80;

function* paintingEach(context, shapes) {
  for (const shape of shapes) yield* painting(context, shape);
}

/** These shapes alone, on no paper. A pixel's top byte says how much of it they cover. */
function* stencilling(stencil, shapes) {
  wipe(stencil, false);
  yield* settling(stencil, paintingEach(stencil, shapes));
  return pixelsOf(stencil);
}

function* finished(stencil, shapes) {
  const context = blankCanvas(shapes.some((shape) => shape.isFill) ? SEAMLESS_SIDE : SIDE, READ_OFTEN);
  wipe(context, true);
  yield* settling(context, paintingEach(context, shapes));
  wipe(stencil, true);
  stencil.imageSmoothingQuality = "high";
  stencil.drawImage(context.canvas, 0, 0, SIDE, SIDE);
  context.canvas.width = 0;
  return pixelsOf(stencil);
}

/** Measures one shape under all that was measured before it, and adds it to what lies above the next. */
function measure(shape, index, pixels, picture, { clear, filledBy }) {
  let [outline, shown, own, refilled, fill, sumX, sumY] = [0, 0, 0, 0, index, 0, 0];
  let [left, right, top, bottom] = [SIDE, 0, SIDE, 0];
  // A soft edge counts double, or a stamp would show round the rim of its own twin.
  const hiding = shape.opacity < 1 ? 1 : 2;
  const edge = (at, beside) => {
    const step = (pixels[at] >>> 24) - (pixels[beside] >>> 24);
    if (step <= 0) return;
    outline += step;
    if (contrast(picture[at], picture[beside]) * 255 >= step * FAINTEST) shown += step * clear[at];
  };
  for (let at = 0; at < pixels.length; at++) {
    if (!pixels[at]) continue;
    const alpha = pixels[at] >>> 24;
    const x = at % SIDE;
    const y = (at - x) / SIDE;
    if (x > 0) edge(at, at - 1);
    if (x < SIDE - 1) edge(at, at + 1);
    if (y > 0) edge(at, at - SIDE);
    if (y < SIDE - 1) edge(at, at + SIDE);
    left = Math.min(left, x);
    right = Math.max(right, x + 1);
    top = Math.min(top, y);
    bottom = y + 1;
    const seen = (alpha / 255) * clear[at];
    if (filledBy[at] >= 0) {
      refilled += seen;
      fill = filledBy[at];
    } else {
      own += seen;
      sumX += seen * (x + 0.5);
      sumY += seen * (y + 0.5);
    }
    // A fill changes the colour of what is under it, and hides no outline.
    if (!shape.isFill) clear[at] *= Math.max(0, 1 - (alpha * hiding) / 255);
    else if (alpha > NEARLY_OPAQUE && filledBy[at] < 0) filledBy[at] = index;
  }
  if (!own && !shown) return null;
  const unit = GRID / SIDE;
  const [x, y] = own ? [sumX / own, sumY / own] : [(left + right) / 2, (top + bottom) / 2];
  const lengths = [x, y, right - left, bottom - top].map((length) => length * unit);
  const figures = [(100 * shown) / (outline || 1), own * unit ** 2, ...lengths].map(Math.round).join(" ");
  const prominence = (own + refilled) * (shape.matrix ? STAMP_PROMINENCE : 1);
  return { index, colouredBy: refilled > own ? fill : index, figures, prominence };
}

/** The topmost marks of these layers, each with its shape and its layer's number, and whether there are more. */
function* topMarks(layers) {
  let found = [];
  for (let number = layers.length - 1; number >= 0 && found.length <= MOST_MEASURED; number--) {
    const layer = layers[number] instanceof Layer ? layers[number] : yield* opening(layers[number]);
    yield* layer.reading();
    found = layer.marks.map((mark, at) => ({ mark, shape: layer.shapes[at], number })).concat(found);
  }
  return [found.slice(-MOST_MEASURED), found.length > MOST_MEASURED];
}

/** Returns "LAYER COLOUR PERCENT AREA X Y ACROSS DOWN MARK" lines, and then a "+" if there is more to see. */
function* surveying(layers) {
  const [marks, hasMore] = yield* topMarks(layers);
  const shapes = marks.map(({ shape }) => shape);
  const stencil = blankCanvas(SIDE, READ_OFTEN);
  const picture = yield* finished(stencil, shapes);
  const above = { clear: new Float32Array(SIDE ** 2).fill(1), filledBy: new Int32Array(SIDE ** 2).fill(-1) };
  const seen = [];
  for (let index = shapes.length - 1; index >= 0; index--) {
    const one = measure(shapes[index], index, yield* stencilling(stencil, [shapes[index]]), picture, above);
    if (one) seen.push(one);
    yield 1;
  }
  stencil.canvas.width = 0;
  const told = seen.sort((a, b) => b.prominence - a.prominence).slice(0, MOST_TOLD);
  const lines = told
    .sort((a, b) => a.index - b.index)
    .map(({ index, colouredBy, figures }) => {
      const { number, mark } = marks[index];
      return `${number} ${shapes[colouredBy].colour.slice(1)} ${figures} ${mark.slice(0, MARK_HEAD)}`;
    });
  return lines.concat(hasMore || seen.length > MOST_TOLD ? "+" : []).join("\n");
}

/**
 * Surveys packed layers, under any well-formed marks. The function that it returns works for so many milliseconds,
 * and gives the survey, or null until there is one.
 */
export function beginSurvey(marks, ...layers) {
  const work = new Work(surveying([...layers, new Layer(marks)]));
  return (ms) => {
    const end = performance.now() + ms;
    do work.advance(1);
    while (!work.isDone && performance.now() < end);
    return work.isDone ? work.result : null;
  };
}

const scrap = blankCanvas(SIDE, READ_OFTEN);

/** The share of a shape that these others would cover. */
export function covered(shape, others) {
  const [below, above] = [shape, others].map((text) => atOnce(stencilling(scrap, readShapes(text))));
  let [whole, part] = [0, 0];
  for (let at = 0; at < below.length; at++) {
    whole += below[at] >>> 24;
    part += ((below[at] >>> 24) * (above[at] >>> 24)) / 255;
  }
  return part / (whole || 1);
}
