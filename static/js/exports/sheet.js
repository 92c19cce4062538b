// Two canvases: the sheet that an export is drawn on, and the picture that goes onto it.
// The strokes are those of game/page/features/archive/exports/artwork.py.
const GRID = 1024;
const ICON_UNITS = 256;
const SLICE_WEIGHT = 16_000;
const INK = "#24203a";
export const families = () => getComputedStyle(document.documentElement).getPropertyValue("--display");
export const font = (size) => `700 ${size}px ${families()}`;

function canvas(width, height) {
  const element = Object.assign(document.createElement("canvas"), { width, height });
  return element.getContext("2d", { alpha: true, willReadFrequently: true });
}

export let sheet = null;
let picture = null;
let unpainted = null;
let view;
const ruler = canvas(1, 1);

export function freshSheet(width, height, scale) {
  sheet = canvas(Math.floor(width * scale), Math.floor(height * scale));
  sheet.scale(scale, scale);
  Object.assign(sheet, { lineCap: "round", lineJoin: "round", textAlign: "center", imageSmoothingQuality: "high" });
}

export function freshPicture(side) {
  picture ??= canvas(side, side);
  picture.restore();
  view = undefined;
  glue.ink.paintAll(picture, []);
}

export function paintWithin(zoom, left, top) {
  view = { zoom, x: -left / zoom, y: -top / zoom };
  const pixels = (units) => (units * picture.canvas.width) / GRID;
  picture.restore();
  picture.save();
  picture.resetTransform();
  picture.beginPath();
  picture.rect(...[left, top, GRID * zoom, GRID * zoom].map(pixels));
  picture.clip();
}

function* painting(shapes) {
  for (const shape of glue.ink.readShapes(shapes)) yield* glue.ink.painting(picture, shape, view);
}

export function paint(shapes) {
  unpainted = new glue.ink.Work(painting(shapes));
}

export function paintMore() {
  unpainted.advance(SLICE_WEIGHT);
  picture.getImageData(0, 0, 1, 1); // a canvas puts its work off, which would make one long pause of it
  return !unpainted.isDone;
}

export function dropCanvases() {
  // Safari counts a canvas's memory until it is resized.
  for (const context of [sheet, picture]) if (context) context.canvas.width = 0;
  sheet = picture = unpainted = null;
}

const STROKES = {
  path(data, fill, line, width, gap) {
    const path = new Path2D(data);
    if (fill) {
      sheet.fillStyle = fill;
      sheet.fill(path);
    }
    if (line) {
      Object.assign(sheet, { strokeStyle: line, lineWidth: width });
      sheet.setLineDash(gap ? [0, gap] : []);
      sheet.stroke(path);
    }
  },
  icon(data, x, y, size) {
    sheet.save();
    sheet.transform(size / ICON_UNITS, 0, 0, size / ICON_UNITS, x, y);
    STROKES.path(data, INK);
    sheet.restore();
  },
  text(line, x, y, size, colour, isRtl) {
    Object.assign(sheet, { font: font(size), fillStyle: colour, direction: isRtl ? "rtl" : "ltr" });
    sheet.fillText(line, x, y);
  },
  turn(degrees, x, y) {
    sheet.translate(x, y);
    sheet.rotate((degrees * Math.PI) / 180);
    sheet.translate(-x, -y);
  },
  picture: (x, y, side) => sheet.drawImage(picture.canvas, x, y, side, side),
  portrait(shapes, x, y, radius) {
    const side = Math.ceil(2 * radius * sheet.getTransform().a);
    const face = canvas(side, side);
    for (const shape of glue.ink.readShapes(shapes)) glue.ink.paint(face, shape);
    sheet.save();
    sheet.beginPath();
    sheet.arc(x, y, radius, 0, 2 * Math.PI);
    sheet.clip();
    sheet.drawImage(face.canvas, x - radius, y - radius, 2 * radius, 2 * radius);
    sheet.restore();
    face.canvas.width = 0;
  },
};

export function draw(json) {
  for (const [kind, ...details] of JSON.parse(json)) STROKES[kind](...details);
}

/** Lets the browser lay the text out, and reads back where it broke the lines. */
export function wrap(text, size, width) {
  const box = Object.assign(document.createElement("div"), { dir: "auto" });
  box.style.cssText = `position:fixed;contain:strict;visibility:hidden;overflow-wrap:anywhere;text-wrap:balance`;
  Object.assign(box.style, { font: font(size), lineHeight: 3, width: `${width}px` });
  document.body.append(box);
  // A name that is set apart has no say in the direction of the words around it.
  box.textContent = text.replace(/\u2068.*?\u2069/gs, "");
  box.dir = getComputedStyle(box).direction;
  box.textContent = text;
  const range = new Range();
  const lines = [""];
  let [at, lineTop] = [0, null];
  for (const character of text) {
    range.setStart(box.firstChild, at);
    at += character.length;
    range.setEnd(box.firstChild, at);
    const top = [...range.getClientRects()].findLast((rect) => rect.width > 0)?.top;
    lineTop ??= top;
    if (top > lineTop + 1.5 * size) {
      lines.push("");
      lineTop = top;
    }
    lines[lines.length - 1] += character;
  }
  const isRtl = box.dir === "rtl";
  box.remove();
  ruler.font = font(size);
  const trimmed = lines.map((line) => line.trim());
  return JSON.stringify([trimmed, Math.max(...trimmed.map((line) => ruler.measureText(line).width)), isRtl]);
}
