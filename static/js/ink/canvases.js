// The sketchpad's canvases: any layers under the draft, the draft, a faint picture to trace, and whatever is under
// the finger. Each is painted by itself, so a player's own marks never wait for anybody else's.
import { Backdrop } from "./backdrop.js";
import { regrow } from "./mending.js";
import { blankCanvas, GRID, paint, readShapes, sideFor, stretch, WHOLE } from "./painter.js";
import { Proof } from "./proof.js";
import { Sheet } from "./sheet.js";
import { Trail } from "./trail.js";
import { FULL_PICTURE, weigh } from "./work.js";

// While the view moves the canvas is only stretched. It is painted afresh once the view has rested this long.
const REST_MS = 120;
const SLICE = 16_000;
// Long enough for the chosen tool to be shown first.
const PREPARE_AFTER_MS = 50;

export class Canvases {
  #under = new Backdrop({});
  // Over a picture, which may be dark, the faint one is a copy of both: where they agree, nothing shows.
  #ghostOnUnder = new Backdrop({ opacity: 0.35 });
  #sheet = new Sheet(1);
  #ghost = new Backdrop({ opacity: 0.22, mixBlendMode: "multiply" });
  #live = blankCanvas(1);
  #trail = new Trail();
  #proof = new Proof();
  #shapes = [];
  #overlay = [];
  #view = WHOLE;
  #width = 320;
  #stale = new Set();
  #resting = 0;
  #preparing = 0;

  constructor() {
    const draft = this.#sheet.context.canvas;
    draft.setAttribute("part", "draft");
    this.elements = [this.#under.element, this.#ghostOnUnder.element, draft, this.#ghost.element, this.#live.canvas];
    // For guides that lie over the paper.
    this.elements.push(document.createElement("slot"));
  }

  reset(ghost, ...under) {
    this.#under.reset(under);
    this.#ghost.reset(ghost && !under.length ? [ghost] : []);
    this.#ghostOnUnder.reset(ghost && under.length ? [...under, ghost] : []);
    this.#proof.reset(under);
    [this.#shapes, this.#overlay, this.#view] = [[], [], WHOLE];
    clearTimeout(this.#preparing);
    this.#preparing = 0;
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
    this.#prepare((most) => this.#proof.prepare(this.#shapes, most));
  }

  flood(x, y, colour, mostCharacters) {
    if (this.#proof.prepare(this.#shapes)) return this.#proof.flood(x, y, colour, mostCharacters);
    this.prepareToFlood();
    return null;
  }

  regrow(...texts) {
    const under = this.#proof.under();
    return under ? regrow(under, ...texts) : "";
  }

  showsAnything(text) {
    return this.#proof.showsAnything(this.#shapes.concat(readShapes(text)));
  }

  /** Calls `slice` between other tasks, until it says that it has finished. */
  #prepare(slice, afterMs = PREPARE_AFTER_MS) {
    clearTimeout(this.#preparing);
    this.#preparing = setTimeout(() => slice(SLICE) || this.#prepare(slice, 0), afterMs);
  }

  #soon(part) {
    if (!this.#stale.size) requestAnimationFrame(() => this.#paint());
    this.#stale.add(part);
  }

  #paint() {
    const [stale, view] = [this.#stale, this.#view];
    if (!stale.size) return;
    this.#stale = new Set();
    const backdrops = [this.#under, this.#ghostOnUnder, this.#ghost];
    if (stale.has("frame")) {
      const side = sideFor(this.#width);
      for (const part of [this.#sheet, ...backdrops]) part.reframe(side, view);
      this.#live.canvas.width = this.#live.canvas.height = side;
    }
    if (stale.has("frame") || stale.has("draft")) {
      // An ordinary picture is never seen half painted.
      const most = weigh(this.#shapes) < FULL_PICTURE ? FULL_PICTURE : 2 * SLICE;
      if (!this.#sheet.show(this.#shapes, most)) this.#soon("draft");
    }
    const wasUnderDone = this.#under.isDone;
    for (const backdrop of backdrops) {
      backdrop.advance(SLICE);
      backdrop.look(view);
      if (!backdrop.isDone) this.#soon("backdrop");
    }
    if (!wasUnderDone && this.#under.isDone && !this.#preparing) this.#prepare((most) => this.#proof.under(most));
    stretch(this.#sheet.context.canvas, this.#sheet.view, view);
    // The guides move with the paper.
    const style = this.#live.canvas.getRootNode().host?.style;
    for (const [name, value] of Object.entries({ zoom: view.zoom, left: view.x / GRID, top: view.y / GRID })) {
      style?.setProperty(`--${name}`, value);
    }
    const [inHand, ...guides] = this.#overlay;
    if (this.#trail.show(this.#live, inHand, SLICE, view) >= SLICE && !inHand.filled) this.#soon("overlay");
    for (const shape of guides) paint(this.#live, shape, view);
  }
}
