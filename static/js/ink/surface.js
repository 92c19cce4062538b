// The sketchpad's canvases: the draft, a faint picture to trace, and whatever is under the finger.
import { flood } from "./flood.js";
import {
  blankCanvas,
  contrast,
  FAINTEST,
  GRID,
  imageOf,
  paint,
  paintAll,
  READ_OFTEN,
  readShapes,
  sideFor,
  trimmed,
  WHOLE,
  wipe,
} from "./painter.js";
import { Sheet } from "./sheet.js";

// While the view moves the canvas is only stretched. It is painted afresh once the view has rested this long.
const REST_MS = 120;
// The finest dot fills a pixel of this.
const GLANCE_SIDE = 512;

export class Surface {
  #sheet = new Sheet(1);
  // The same on every device, whatever its screen, for finding a fill's area.
  #proof = new Sheet(GRID, READ_OFTEN);
  #glance = new Sheet(GLANCE_SIDE, READ_OFTEN);
  #faint = blankCanvas(1);
  #live = blankCanvas(1);
  #under = [];
  #underPixels = null;
  #ghost = [];
  #shapes = [];
  #overlay = [];
  #view = WHOLE;
  #width = 320;
  #stale = new Set();
  #resting = 0;

  constructor() {
    this.canvases = [this.#sheet.context, this.#faint, this.#live].map((context) => context.canvas);
    for (const canvas of this.canvases) canvas.style.transformOrigin = "0 0";
    Object.assign(this.#faint.canvas.style, { opacity: 0.22, mixBlendMode: "multiply" });
  }

  reset(under, ghost) {
    [this.#under, this.#ghost] = [readShapes(under), readShapes(ghost)];
    [this.#shapes, this.#overlay, this.#view] = [[], [], WHOLE];
    this.#underPixels = null;
    this.#faint.canvas.hidden = !ghost;
    this.#proof.reframe(GRID, WHOLE);
    this.#soon("frame");
  }

  resize(width) {
    this.#width = width;
    this.#stale.add("frame");
    this.#paint();
  }

  pixel() {
    return GRID / this.#width;
  }

  splice(start, count, text) {
    this.#shapes = this.#shapes.slice(0, start).concat(readShapes(text), this.#shapes.slice(start + count));
    this.#soon("draft");
  }

  overlay(text) {
    this.#overlay = readShapes(text);
    this.#soon("overlay");
  }

  look(zoom, x, y, isMoving) {
    const isSame = (view) => view.zoom === zoom && view.x === x && view.y === y;
    if (isSame(this.#view) && isSame(this.#sheet.view)) return;
    this.#view = { zoom, x, y };
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.#soon("frame"), isMoving ? REST_MS : 0);
    this.#soon("overlay");
  }

  prepareToFlood() {
    // Once the chosen tool has been shown. A canvas puts off its painting until a pixel is read.
    setTimeout(() => this.#proofPixels(1), 50);
  }

  #proofPixels(side) {
    this.#proof.show(this.#under.concat(this.#shapes).map(trimmed));
    return this.#proof.context.getImageData(0, 0, side, side);
  }

  flood(x, y, colour) {
    const image = this.#proofPixels(GRID);
    const [red, green, blue] = image.data.subarray((y * GRID + x) * 4);
    return ((red << 16) | (green << 8) | blue) === Number.parseInt(colour, 16) ? "" : flood(image, x, y);
  }

  showsAnything(text) {
    this.#underPixels ??= this.#glanceAt([]);
    const pixels = this.#glanceAt(this.#shapes.concat(readShapes(text)));
    return pixels.some((pixel, at) => contrast(pixel, this.#underPixels[at]) >= FAINTEST);
  }

  #glanceAt(shapes) {
    this.#glance.show(this.#under.concat(shapes));
    return new Uint32Array(imageOf(this.#glance.context).data.buffer);
  }

  #soon(part) {
    if (!this.#stale.size) requestAnimationFrame(() => this.#paint());
    this.#stale.add(part);
  }

  #paint() {
    const [stale, view] = [this.#stale, this.#view];
    if (!stale.size) return;
    this.#stale = new Set();
    if (stale.has("frame")) {
      const side = sideFor(this.#width);
      this.#sheet.reframe(side, view);
      this.#live.canvas.width = this.#live.canvas.height = side;
      this.#faint.canvas.width = this.#faint.canvas.height = this.#ghost.length ? side : 1;
      paintAll(this.#faint, this.#ghost, view);
    }
    if (stale.has("frame") || stale.has("draft")) {
      this.#sheet.show(this.#under.concat(this.#shapes));
    }
    const was = this.#sheet.view;
    const shift = (axis) => `${((was[axis] - view[axis]) * view.zoom * 100) / GRID}%`;
    const stretch = was === view ? "" : `translate(${shift("x")}, ${shift("y")}) scale(${view.zoom / was.zoom})`;
    this.#sheet.context.canvas.style.transform = this.#faint.canvas.style.transform = stretch;
    wipe(this.#live, false);
    for (const shape of this.#overlay) paint(this.#live, shape, view);
  }
}
