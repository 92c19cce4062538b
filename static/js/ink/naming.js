// Gives each new picture its text alternative. That takes pixels, so it is done in slices, after the painting.
import { readShapes } from "./painter.js";
import { surveying } from "./survey.js";

const SLICE_MS = 5;
const WAIT_MS = 80;
// A screen reader reads a field's description as the field takes the focus, so that picture cannot wait.
const URGENT_MS = 40;

export class Namer {
  #jobs = new Map();
  #timer = 0;
  #supplier;
  #isBusy;

  constructor(supplier, isBusy) {
    [this.#supplier, this.#isBusy] = [supplier, isBusy];
  }

  add(element) {
    const number = Number(element.dataset.picture);
    if (!this.#jobs.has(number)) this.#jobs.set(number, { elements: [], steps: null });
    this.#jobs.get(number).elements.push(element);
    this.#timer ||= setTimeout(this.#carryOn, WAIT_MS);
    if (element.dataset.unnamed !== "simple") return;
    // The render that connected the element has yet to move the focus.
    queueMicrotask(() => {
      const ids = document.activeElement?.getAttribute("aria-describedby")?.split(" ") ?? [];
      if (ids.some((id) => document.getElementById(id)?.contains(element))) this.#work(number, URGENT_MS);
    });
  }

  #carryOn = () => {
    const isBusy = this.#isBusy();
    const [number] = this.#jobs.keys();
    this.#timer = number === undefined ? 0 : setTimeout(this.#carryOn, isBusy ? WAIT_MS : 0);
    if (!isBusy) this.#work(number, SLICE_MS);
  };

  #work(number, ms) {
    const job = this.#jobs.get(number);
    if (!job?.elements.some((element) => element.isConnected)) {
      this.#jobs.delete(number);
      return;
    }
    job.steps ??= surveying(this.#supplier.shapesOf(number).split("\n\n").flatMap(readShapes));
    const end = performance.now() + ms;
    let step = job.steps.next();
    while (!step.done && performance.now() < end) step = job.steps.next();
    if (!step.done) return;
    this.#jobs.delete(number);
    const words = this.#supplier.wordsFor(number, step.value);
    for (const element of job.elements) element.setAttribute("aria-label", words);
  }
}
