// <ink-picture data-picture="7" data-replay="2000">: a finished picture, painted when it comes into view.
// All pictures share one allowance of work a frame, so that no number of them can stall the page.
import { paintingLayers } from "./backdrop.js";
import { reading } from "./layers.js";
import { Namer } from "./naming.js";
import { blankCanvas, painting, sideFor, wipe } from "./painter.js";
import { Trail } from "./trail.js";
import { FULL_PICTURE, HEAVY, Work } from "./work.js";

const FRAME_WEIGHT = { least: 2_000, most: 40_000 };
// Enough to read and paint the whole of most pictures.
const FIRST_FRAME_WEIGHT = 24_000;
const SMOOTH_FRAME_MS = 19;
// Phones refuse new canvases at some hundreds of megabytes. Past this, pictures out of view give theirs up.
const MOST_PIXELS = 32_000_000;
// A replay lingers on a stamp as on a stroke of this weight, and hurries through anything longer.
const LONGEST_BEAT = 300;

const supplier = {};
const unfinished = new Set();
const holding = new Set();
let allowance = FRAME_WEIGHT.least * 2;
let isRunning = false;

// A replay has time to spare. It and a huge picture last too long to keep a screen reader waiting.
const namer = new Namer(supplier, () => [...unfinished].some((picture) => picture.isPressing));

export function supplyPictures(layersOf, wordsFor) {
  Object.assign(supplier, { layersOf, wordsFor });
}

function frame(now, before) {
  if (before) allowance *= now - before < SMOOTH_FRAME_MS ? 1.1 : 0.7;
  allowance = Math.min(FRAME_WEIGHT.most, Math.max(FRAME_WEIGHT.least, allowance));
  let left = allowance;
  // A picture that has had much of the time lets the others go first.
  const inTurn = [...unfinished].sort((a, b) => a.turnsTaken - b.turnsTaken);
  for (const picture of inTurn) if (left > 0) left -= picture.advance(now, left);
  isRunning = unfinished.size > 0;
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
      // A flipbook's frames are painted ahead of their turn, or its first showing would flicker.
      target.isInView = isIntersecting || (!target.side && target.closest(".frames") !== null);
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

/** Paints the top layer no faster than `job.due`, a share of its replay. Meanwhile `job.awaited` is the next shape. */
function* playing(job, layers) {
  if (layers.length > 1) yield* paintingLayers(job.context, layers.slice(0, -1));
  const shapes = yield* reading(layers.at(-1) ?? "");
  const beatOf = (shape) => Math.min(shape.weight, LONGEST_BEAT);
  const beats = shapes.reduce((sum, shape) => sum + beatOf(shape), 0);
  let played = 0;
  for (const shape of shapes) {
    while (played + beatOf(shape) > job.due * beats) {
      job.awaited = [shape, Math.max(0, job.due * beats - played) / beatOf(shape)];
      yield 1;
    }
    yield* painting(job.context, shape);
    played += beatOf(shape);
  }
}

export class PictureElement extends HTMLElement {
  isInView = false;
  width = 0;
  side = 0;
  #job = null;
  #replay = null;

  get turnsTaken() {
    return Math.floor((this.#job?.spent ?? 0) / FULL_PICTURE);
  }

  get isPressing() {
    return this.#replay === null && !this.turnsTaken;
  }

  connectedCallback() {
    if (!this.shadowRoot) {
      this.attachShadow({ mode: "open" });
      const ms = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : Number(this.dataset.replay);
      this.#replay = ms ? { ms, began: null } : null;
      if (this.dataset.toName) namer.add(this);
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
    unfinished.add(this);
    holding.add(this);
    makeRoom();
    if (!isRunning) requestAnimationFrame((now) => frame(now, 0));
    isRunning = true;
  }

  showAtOnce() {
    this.isInView = true;
    this.update();
    if (!unfinished.has(this)) return;
    this.#begin();
    this.advance(document.timeline.currentTime, FIRST_FRAME_WEIGHT);
  }

  release() {
    for (const canvas of this.shadowRoot.children) canvas.width = 0;
    this.shadowRoot.replaceChildren();
    [this.side, this.#job] = [0, null];
    unfinished.delete(this);
    holding.delete(this);
    this.removeAttribute("data-painted");
  }

  /** Does up to this weight of work, and returns the weight of what it did. */
  advance(now, most) {
    if (!this.#job) return this.#begin();
    const job = this.#job;
    const replay = this.#replay;
    // A picture whose page is still waiting to slide in waits with it.
    if (replay) replay.began ??= now + delayLeft(this.closest(".arriving"));
    job.due = replay ? Math.max(0, now - replay.began) / replay.ms : Infinity;
    job.awaited = null;
    let spent = 0;
    while (spent < most && !job.work.isDone && !job.awaited) spent += job.work.advance(1);
    if (job.awaited) spent += this.#showPart(...job.awaited, most - spent);
    else if (job.live) wipe(job.live, false);
    job.spent += spent;
    if (job.work.isDone) this.#finish();
    return spent;
  }

  #begin() {
    // A part of a figure, or a hole, lies over another picture and brings no paper of its own.
    const isClear = this.closest(".part, .tear") !== null;
    const context = blankCanvas(this.side, { alpha: isClear });
    wipe(context, !isClear);
    const live = this.#replay ? blankCanvas(this.side) : null;
    this.#job = { context, live, trail: new Trail(), spent: 0 };
    this.#job.work = new Work(playing(this.#job, supplier.layersOf(Number(this.dataset.picture))));
    // After a resize the old canvas stays until the new one is complete.
    if (!this.hasAttribute("data-painted")) this.shadowRoot.replaceChildren(context.canvas, live?.canvas ?? "");
    return FRAME_WEIGHT.least / 2;
  }

  /** A stroke grows a piece at a time, and anything else fades in, unless it is too heavy to paint so often. */
  #showPart(shape, share, most) {
    const { live, trail } = this.#job;
    if (shape.filled) return trail.show(live, shape.weight > HEAVY ? null : { ...shape, opacity: share }, most);
    const nextPiece = /[a-z]|$/g;
    nextPiece.lastIndex = Math.ceil(shape.path.length * share);
    return trail.show(live, { ...shape, path: shape.path.slice(0, nextPiece.exec(shape.path).index) }, most);
  }

  #finish() {
    const { canvas } = this.#job.context;
    this.#job.trail.release();
    for (const other of this.shadowRoot.children) if (other !== canvas) other.width = 0;
    this.shadowRoot.replaceChildren(canvas);
    this.#job = this.#replay = null;
    unfinished.delete(this);
    this.setAttribute("data-painted", "");
  }
}
