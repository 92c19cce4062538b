// Gives each new picture its text alternative. That takes pixels, so it is done in slices, after the painting.
import { beginSurvey } from "./survey.js";

const SLICE_MS = 5;
const WAIT_MS = 80;
// A screen reader reads a field's description as the field takes the focus, so that picture cannot wait.
const URGENT_MS = 40;
// After so many slices a picture lets the others go first.
const SLICES_A_TURN = 40;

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
    if (!this.#jobs.has(number)) this.#jobs.set(number, { elements: [], survey: null, slices: 0 });
    this.#jobs.get(number).elements.push(element);
    this.#timer ||= setTimeout(this.#carryOn, WAIT_MS);
    if (element.dataset.toName !== "simple") return;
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
    job.survey ??= beginSurvey("", ...this.#supplier.layersOf(number));
    const survey = job.survey(ms);
    if (survey === null && ++job.slices % SLICES_A_TURN) return;
    this.#jobs.delete(number);
    if (survey === null) {
      this.#jobs.set(number, job);
      return;
    }
    const words = this.#supplier.wordsFor(number, survey);
    for (const element of job.elements) element.setAttribute("aria-label", words);
  }
}
