// <ink-picture data-picture="7" data-replay="2000">: a finished picture, painted when it comes into view.
// All pictures share one allowance of work a frame, so that no number of them can stall the page.
import { Namer } from "./naming.js";
import { blankCanvas, paint, readShapes, sideFor, wipe } from "./painter.js";

const FRAME_WEIGHT = { least: 2_000, most: 40_000 };
// Enough for the whole of most pictures.
const FIRST_FRAME_WEIGHT = 16_000;
const SMOOTH_FRAME_MS = 19;
// Phones refuse new canvases at some hundreds of megabytes. Past this, pictures out of view give theirs up.
const MOST_PIXELS = 32_000_000;
// A replay lingers on a stamp as on a stroke of this weight, and hurries through anything longer.
const LONGEST_BEAT = 300;

const supplier = {};
const painting = new Set();
const holding = new Set();
let allowance = FRAME_WEIGHT.least * 2;
let isRunning = false;

// A replay has time to spare, and lasts too long to keep a screen reader waiting.
const namer = new Namer(supplier, () => [...painting].some((picture) => !picture.isReplaying));

export function supplyPictures(shapesOf, wordsFor) {
  Object.assign(supplier, { shapesOf, wordsFor });
}

function frame(now, before) {
  if (before) allowance *= now - before < SMOOTH_FRAME_MS ? 1.1 : 0.7;
  allowance = Math.min(FRAME_WEIGHT.most, Math.max(FRAME_WEIGHT.least, allowance));
  let left = allowance;
  for (const picture of painting) if (left > 0) left -= picture.advance(now, left);
  isRunning = painting.size > 0;
  if (isRunning) requestAnimationFrame((next) => frame(next, now));
}

function delayLeft(element) {
  const [entrance] = element?.getAnimations() ?? [];
  return entrance ? Math.max(0, entrance.effect.getTiming().delay - entrance.currentTime) : 0;
}

function isOnScreen(element) {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
}

function makeRoom() {
  let pixels = [...holding].reduce((sum, picture) => sum + picture.side ** 2, 0);
  for (const picture of holding) {
    if (pixels > MOST_PIXELS && !picture.isInView) {
      pixels -= picture.side ** 2;
      picture.release();
    }
  }
}

const views = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      target.isInView = isIntersecting;
      target.update();
    }
  },
  { rootMargin: "25%" },
);
const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    target.width = contentRect.width;
    target.update();
  }
  // This runs between layout and paint, so a new screen's first picture can be in that screen's first frame.
  entries.find(({ target }) => !target.side && isOnScreen(target))?.target.showAtOnce();
});
window.addEventListener("resize", () => {
  for (const picture of holding) picture.update();
});

export class PictureElement extends HTMLElement {
  isInView = false;
  width = 0;
  side = 0;
  #job = null;
  #replay = null;

  get isReplaying() {
    return this.#replay !== null;
  }

  connectedCallback() {
    if (!this.shadowRoot) {
      this.attachShadow({ mode: "open" });
      const ms = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : Number(this.dataset.replay);
      this.#replay = ms ? { ms, began: null } : null;
      if (this.dataset.unnamed) namer.add(this);
    }
    views.observe(this);
    sizes.observe(this);
  }

  disconnectedCallback() {
    // Moving an element within a list disconnects it for a moment.
    queueMicrotask(() => {
      if (this.isConnected) return;
      views.unobserve(this);
      sizes.unobserve(this);
      this.release();
    });
  }

  update() {
    if (!this.isInView || !this.width || sideFor(this.width) === this.side) return;
    this.side = sideFor(this.width);
    this.#job = null;
    painting.add(this);
    holding.add(this);
    makeRoom();
    if (!isRunning) requestAnimationFrame((now) => frame(now, 0));
    isRunning = true;
  }

  showAtOnce() {
    this.isInView = true;
    this.update();
    if (!painting.has(this)) return;
    this.#begin();
    this.advance(document.timeline.currentTime, FIRST_FRAME_WEIGHT);
  }

  release() {
    for (const canvas of this.shadowRoot.children) canvas.width = 0;
    this.shadowRoot.replaceChildren();
    [this.side, this.#job] = [0, null];
    painting.delete(this);
    holding.delete(this);
    this.removeAttribute("data-painted");
  }

  /** Paints up to this weight of shapes, and returns the weight of the work done. */
  advance(now, most) {
    if (!this.#job) return this.#begin();
    const job = this.#job;
    const replay = this.#replay;
    // A picture whose page is still waiting to slide in waits with it.
    if (replay) replay.began ??= now + delayLeft(this.closest(".arriving"));
    const due = replay ? (job.beats * Math.max(0, now - replay.began)) / replay.ms : Infinity;
    let spent = 0;
    for (; job.next < job.shapes.length && spent < most; job.next++) {
      const shape = job.shapes[job.next];
      if (job.played + shape.beat > due) break;
      paint(job.context, shape);
      job.played += shape.beat;
      spent += shape.weight;
    }
    const shape = job.shapes[job.next];
    if (!shape) this.#finish();
    else if (job.live) this.#showPart(shape, Math.min(1, (due - job.played) / (shape.beat || 1)));
    return spent;
  }

  #begin() {
    const layers = supplier.shapesOf(Number(this.dataset.picture)).split("\n\n").map(readShapes);
    const shapes = layers.flat();
    for (const shape of shapes) shape.beat = 0;
    for (const shape of layers.at(-1)) shape.beat = Math.min(shape.weight, LONGEST_BEAT);
    const context = blankCanvas(this.side, { alpha: false });
    wipe(context, true);
    const live = this.#replay ? blankCanvas(this.side) : null;
    const beats = shapes.reduce((sum, shape) => sum + shape.beat, 0);
    this.#job = { shapes, context, live, beats, next: 0, played: 0 };
    // After a resize the old canvas stays until the new one is complete.
    if (!this.hasAttribute("data-painted")) this.shadowRoot.replaceChildren(context.canvas, live?.canvas ?? "");
    return shapes.reduce((sum, shape) => sum + shape.weight, FRAME_WEIGHT.least) / 2;
  }

  /** A stroke grows a piece at a time, and anything else fades in. */
  #showPart(shape, share) {
    const { live } = this.#job;
    wipe(live, false);
    if (shape.filled) return paint(live, { ...shape, opacity: share });
    const pieces = shape.path.split(/(?=[a-z])/);
    paint(live, { ...shape, path: pieces.slice(0, 1 + Math.ceil((pieces.length - 1) * share)).join("") });
  }

  #finish() {
    const { canvas } = this.#job.context;
    for (const other of this.shadowRoot.children) if (other !== canvas) other.width = 0;
    this.shadowRoot.replaceChildren(canvas);
    this.#job = this.#replay = null;
    painting.delete(this);
    this.setAttribute("data-painted", "");
  }
}
