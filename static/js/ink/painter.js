// Paints the shapes of game/page/pictures/shapes.py on any 2D canvas.
import { stampOutline } from "./stamps.js";

export const GRID = 1024;
export const WHOLE = { zoom: 1, x: 0, y: 0 };
export const READ_OFTEN = { willReadFrequently: true };
// The least difference in a channel, out of 255, that can be seen.
export const FAINTEST = 16;
// Beyond this a canvas costs much memory and shows nothing more.
const MOST_PIXELS = 2560;

/** Reads what `for_painter` wrote. A shape's weight is a rough measure of the work of painting it. */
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
      weight: path.length + (filled === "1" ? 400 : 40),
    };
  });
}

/** A fill with half its rim, so that filling it again finds the same edge and eats no further into a line. */
export function trimmed(shape) {
  shape.trimmed ??= shape.filled ? { ...shape, width: shape.width / 2 } : shape;
  return shape.trimmed;
}

export const imageOf = (context) => context.getImageData(0, 0, context.canvas.width, context.canvas.height);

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
  Object.assign(canvas.style, { position: "absolute", inset: 0, width: "100%", height: "100%" });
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

/** Paints one shape, with the grid (or the part of it in view) filling the canvas. */
export function paint(context, shape, view = WHOLE) {
  const scale = (context.canvas.width / GRID) * view.zoom;
  context.setTransform(scale, 0, 0, scale, -view.x * scale, -view.y * scale);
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

/** Paints a whole picture on fresh paper. */
export function paintAll(context, shapes, view = WHOLE) {
  wipe(context, true);
  for (const shape of shapes) paint(context, shape, view);
}
