// Paints the shapes of game/page/pictures/shapes.py on any 2D canvas.
import { piecesOf } from "./pieces.js";
import { stampOutline } from "./stamps.js";
import { fillingTangle } from "./tangle.js";
import { atOnce, HEAVY, pathWeight, travelOf } from "./work.js";

export const GRID = 1024;
export const WHOLE = { zoom: 1, x: 0, y: 0 };
export const READ_OFTEN = { willReadFrequently: true };
// The least difference in a channel, out of 255, that can be seen.
export const FAINTEST = 16;
// Beyond this a canvas costs much memory and shows nothing more.
const MOST_PIXELS = 2560;
// A browser takes some milliseconds over the worst fill within both of these, and seconds over a larger one.
const TANGLE = { characters: 16_000, travel: 100_000 };

/** Reads what `for_painter` wrote. */
export function readShapes(text) {
  if (!text) return [];
  return text.split("\n").map((line) => {
    const [colour, width, filled, opacity, matrix, path] = line.split("|");
    return {
      path: matrix ? stampOutline(path) : path,
      colour: `#${colour}`,
      width: Number(width),
      filled: filled === "1",
      isFill: filled === "1" && width !== "0",
      opacity: Number(opacity),
      matrix: matrix ? matrix.split(" ").map(Number) : null,
      weight: (matrix ? stampOutline(path).length / 6 : pathWeight(path)) + (filled === "1" ? 400 : 40),
    };
  });
}

/** A fill with half its rim, so that filling it again finds the same edge and eats no further into a line. */
export function trimmed(shape) {
  shape.trimmed ??= shape.filled ? { ...shape, width: shape.width / 2 } : shape;
  return shape.trimmed;
}

export const imageOf = (context) => context.getImageData(0, 0, context.canvas.width, context.canvas.height);

export const pixelsOf = (context) => new Uint32Array(imageOf(context).data.buffer);

/** A canvas puts off its painting until a pixel is read, which would make one long pause of many short ones. */
export const settle = (context) => context.getImageData(0, 0, 1, 1);

/** Passes on the weights of painting on this canvas, and sees that the clock shows them. Returns what is left over. */
export function* settling(context, steps) {
  let unsettled = 0;
  for (const weight of steps) {
    unsettled += weight;
    if (unsettled < HEAVY) continue;
    settle(context);
    yield unsettled;
    unsettled = 0;
  }
  return unsettled;
}

/** The greatest difference between two pixels' channels. */
export function contrast(a, b) {
  return Math.max(
    Math.abs((a & 255) - (b & 255)),
    Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)),
    Math.abs(((a >> 16) & 255) - ((b >> 16) & 255)),
  );
}

/** The side, in device pixels, of a canvas that fills this many CSS pixels. */
export function sideFor(width) {
  return Math.min(MOST_PIXELS, Math.max(1, Math.round(width * devicePixelRatio)));
}

/** The context of a new square canvas, which fills the element that it is put in. */
export function blankCanvas(side, options) {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  Object.assign(canvas.style, {
    position: "absolute",
    inset: 0,
    width: "100%",
    height: "100%",
    transformOrigin: "0 0",
  });
  canvas.setAttribute("aria-hidden", "true");
  return canvas.getContext("2d", options);
}

export function wipe(context, isPaper) {
  const side = context.canvas.width;
  context.resetTransform();
  context.globalAlpha = 1;
  context.fillStyle = "#fff";
  if (isPaper) context.fillRect(0, 0, side, side);
  else context.clearRect(0, 0, side, side);
}

/** Makes a canvas that was painted for one view stand in for another. */
export function stretch(canvas, was, view) {
  const shift = (axis) => `${((was[axis] - view[axis]) * view.zoom * 100) / GRID}%`;
  canvas.style.transform = was === view ? "" : `translate(${shift("x")}, ${shift("y")}) scale(${view.zoom / was.zoom})`;
}

function aim(context, view) {
  const scale = (context.canvas.width / GRID) * view.zoom;
  context.setTransform(scale, 0, 0, scale, -view.x * scale, -view.y * scale);
}

function paintWhole(context, shape, view) {
  aim(context, view);
  if (shape.matrix) context.transform(...shape.matrix);
  const path = new Path2D(shape.path);
  context.globalAlpha = shape.opacity;
  context.fillStyle = context.strokeStyle = shape.colour;
  if (shape.filled) context.fill(path, shape.matrix ? "nonzero" : "evenodd");
  if (shape.width) {
    context.lineCap = context.lineJoin = "round";
    context.lineWidth = shape.width;
    // A canvas drops a line of no length, where SVG shows a dot.
    if (shape.path.endsWith("l0 0")) path.addPath(new Path2D(`${shape.path}l.01 0`));
    context.stroke(path);
  }
}

/** Always opaque, or it would show where pieces meet. */
export function strokePiece(context, { colour, width }, { path }, view) {
  paintWhole(context, { path, colour, width, opacity: 1 }, view);
}

function* stroking(context, shape, view) {
  for (const piece of piecesOf(shape.path)) {
    strokePiece(context, shape, piece, view);
    yield piece.weight;
  }
}

/** Lets `steps` paint on a spare canvas, and then lays that on this one in the shape's colour and opacity. */
function* bySpareCanvas(context, shape, steps) {
  const spare = blankCanvas(context.canvas.width, READ_OFTEN);
  const unsettled = yield* settling(spare, steps(spare));
  spare.resetTransform();
  Object.assign(spare, { globalCompositeOperation: "source-in", fillStyle: shape.colour });
  spare.fillRect(0, 0, spare.canvas.width, spare.canvas.height);
  context.resetTransform();
  context.globalAlpha = shape.opacity;
  context.drawImage(spare.canvas, 0, 0);
  spare.canvas.width = 0;
  yield unsettled + HEAVY;
}

function* filling(context, shape, view) {
  if (shape.path.length > TANGLE.characters || travelOf(shape.path) > TANGLE.travel) {
    aim(context, view);
    const toPixels = context.getTransform();
    yield* bySpareCanvas(context, shape, (spare) => fillingTangle(spare, shape.path, toPixels));
  } else {
    paintWhole(context, { ...shape, width: 0 }, view);
    yield shape.weight;
  }
}

/** Paints one shape, with the grid (or the part of it in view) filling the canvas. Yields each small step's weight. */
export function* painting(context, shape, view = WHOLE) {
  if (shape.weight <= HEAVY || shape.matrix) {
    paintWhole(context, shape, view);
    yield shape.weight;
  } else if (shape.opacity < 1) {
    yield* bySpareCanvas(context, shape, (spare) => stroking(spare, shape, view));
  } else {
    if (shape.filled) yield* filling(context, shape, view);
    if (shape.width) yield* stroking(context, shape, view);
  }
}

export function paint(context, shape, view = WHOLE) {
  atOnce(painting(context, shape, view));
}

/** Paints a whole picture on fresh paper. */
export function paintAll(context, shapes, view = WHOLE) {
  wipe(context, true);
  for (const shape of shapes) paint(context, shape, view);
}
