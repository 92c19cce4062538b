// Measures how much of each shape can be seen in the finished picture. game/page/pictures/sight.py reads the result.
import { blankCanvas, contrast, FAINTEST, GRID, imageOf, paint, READ_OFTEN, readShapes, wipe } from "./painter.js";

const SIDE = 128;
// Painted small, a fill leaves a pale seam along its edge, which would pass for an outline.
const SEAMLESS_SIDE = 512;
const NEARLY_OPAQUE = 240;

const stencil = blankCanvas(SIDE, READ_OFTEN);

/** These shapes alone, on no paper. A pixel's top byte says how much of it they cover. */
function stencilOf(shapes) {
  wipe(stencil, false);
  for (const shape of shapes) paint(stencil, shape);
  return new Uint32Array(imageOf(stencil).data.buffer);
}

function* finished(shapes) {
  const context = blankCanvas(shapes.some((shape) => shape.isFill) ? SEAMLESS_SIDE : SIDE, READ_OFTEN);
  wipe(context, true);
  for (const [index, shape] of shapes.entries()) {
    paint(context, shape);
    // A canvas puts off its painting until a pixel is read.
    if (index % 20 === 19) yield context.getImageData(0, 0, 1, 1);
  }
  wipe(stencil, true);
  stencil.imageSmoothingQuality = "high";
  stencil.drawImage(context.canvas, 0, 0, SIDE, SIDE);
  context.canvas.width = 0;
  return new Uint32Array(imageOf(stencil).data.buffer);
}

/** Measures one shape under all that was measured before it, and adds it to what lies above the next. */
function measure(shape, index, picture, { clear, filledBy }) {
  const pixels = stencilOf([shape]);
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
  if (!own && !shown) return "";
  const unit = GRID / SIDE;
  const [x, y] = own ? [sumX / own, sumY / own] : [(left + right) / 2, (top + bottom) / 2];
  const lengths = [x, y, right - left, bottom - top].map((length) => length * unit);
  const figures = [index, refilled > own ? fill : index, (100 * shown) / (outline || 1), own * unit ** 2, ...lengths];
  return figures.map(Math.round).join(" ");
}

/** Yields between small steps, and returns "INDEX COLOURED_BY PERCENT AREA X Y ACROSS DOWN" lines. */
export function* surveying(shapes) {
  const picture = yield* finished(shapes);
  const above = { clear: new Float32Array(SIDE ** 2).fill(1), filledBy: new Int32Array(SIDE ** 2).fill(-1) };
  const lines = [];
  for (let index = shapes.length - 1; index >= 0; index--) {
    lines.push(measure(shapes[index], index, picture, above));
    yield;
  }
  return lines.filter(Boolean).reverse().join("\n");
}

export function survey(text) {
  const steps = surveying(readShapes(text));
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** The share of a shape that these others would cover. */
export function covered(shape, others) {
  const [below, above] = [shape, others].map(readShapes).map(stencilOf);
  let [whole, part] = [0, 0];
  for (let at = 0; at < below.length; at++) {
    whole += below[at] >>> 24;
    part += ((below[at] >>> 24) * (above[at] >>> 24)) / 255;
  }
  return part / (whole || 1);
}
