// The pixel work of taking a stamp out from among fills, for game/page/sketchpad/stacking.py.
import { flood } from "./flood.js";
import { blankCanvas, GRID, imageOf, paint, pixelsOf, READ_OFTEN, readShapes, trimmed, wipe } from "./painter.js";

const ROUGH_SIDE = 256;
// In rough pixels: an outline this near a stamp's edge was traced along it.
const NEAR = 2;
// In grid units, round a stamp's square.
const MARGIN = 10;
// A fill's pixels this near its outline may be the soft edge of a line.
const SOFT_EDGE = 3;

const rough = blankCanvas(ROUGH_SIDE, READ_OFTEN);

const outlineOf = (shape, width) => ({ ...shape, filled: false, width });
const scaleOf = (stamp) => Math.hypot(stamp.matrix[0], stamp.matrix[1]);
/** The stamp's square, and a little more. */
const boxOf = (stamp) => ({ ...stamp, path: "M0 0h24v24h-24z", width: (2 * MARGIN) / scaleOf(stamp) });

/** The pixels of one shape, less those of another. */
function stencil(context, shape, less) {
  wipe(context, false);
  paint(context, shape);
  context.globalCompositeOperation = "destination-out";
  if (less) paint(context, less);
  context.globalCompositeOperation = "source-over";
  return pixelsOf(context);
}

const amount = (shape, less) => stencil(rough, shape, less).reduce((sum, pixel) => sum + (pixel >>> 24), 0);

/** Goes by pixels, because a stamp's path may leave a side of its outline unsaid. */
function isNearEdge(pixels, at) {
  const [x, y] = [at % ROUGH_SIDE, Math.floor(at / ROUGH_SIDE)];
  for (let row = Math.max(0, y - NEAR); row <= Math.min(ROUGH_SIDE - 1, y + NEAR); row++) {
    for (let column = Math.max(0, x - NEAR); column <= Math.min(ROUGH_SIDE - 1, x + NEAR); column++) {
      if (pixels[row * ROUGH_SIDE + column] >>> 24 !== pixels[at] >>> 24) return true;
    }
  }
  return false;
}

/** The share of a fill's outline that runs along a stamp's, and the share of its area in the stamp's square. */
export function contact(...texts) {
  const [fill, stamp] = texts.flatMap(readShapes);
  const [outline, ink] = [stencil(rough, outlineOf(fill, GRID / ROUGH_SIDE)), stencil(rough, stamp)];
  let [length, along] = [0, 0];
  for (let at = 0; at < outline.length; at++) {
    if (!outline[at]) continue;
    length++;
    if (isNearEdge(ink, at)) along++;
  }
  return along ? [along / length, 1 - amount(fill, boxOf(stamp)) / amount(fill)] : [0, 0];
}

/** The outlines of a fill, spread over the place of a stamp that is no longer among the shapes beneath it. */
export function regrow(paper, beneath, ...texts) {
  const [fill, stamp] = texts.flatMap(readShapes);
  const context = blankCanvas(GRID, READ_OFTEN);
  const area = { ...fill, width: 0 };
  const core = stencil(context, area, outlineOf(fill, 2 * SOFT_EDGE));
  const [inFill, inBox] = [stencil(context, area), stencil(context, boxOf(stamp))];
  wipe(context, false);
  context.drawImage(paper, 0, 0, GRID, GRID);
  for (const shape of readShapes(beneath)) paint(context, trimmed(shape));
  const image = imageOf(context);
  context.canvas.width = 0;
  const first = core.findIndex((pixel) => pixel >>> 24 === 255);
  if (first < 0) return "";
  const pixels = new Uint32Array(image.data.buffer);
  const colour = pixels[first];
  // The stamp may have closed a gap in a line, so the fill goes no further than the stamp's square.
  for (let at = 0; at < pixels.length; at++) {
    if (inFill[at] >>> 24 > 127) pixels[at] = colour;
    else if (!inBox[at]) pixels[at] = colour ^ 0x808080;
  }
  return flood(image, first % GRID, Math.floor(first / GRID));
}
