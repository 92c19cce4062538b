import { blankCanvas, paint, WHOLE, wipe } from "./painter.js";

const SNAPSHOT_WEIGHT = 12_000;
const SNAPSHOTS = 3;

function startsWith(shapes, start) {
  return start.length <= shapes.length && start.every((shape, index) => shape === shapes[index]);
}

/** A canvas that follows a changing list of shapes, and repaints only from the last snapshot that still holds. */
export class Sheet {
  #options;
  #painted = null;
  #snapshots = [];

  constructor(side, options) {
    this.#options = options;
    this.context = blankCanvas(side, options);
    this.view = WHOLE;
  }

  /** Also frees the snapshots. */
  reframe(side, view) {
    Object.assign(this.context.canvas, { width: side, height: side });
    for (const { context } of this.#snapshots) context.canvas.width = 0;
    [this.view, this.#painted, this.#snapshots] = [view, null, []];
  }

  show(shapes) {
    if (!this.#painted || !startsWith(shapes, this.#painted)) this.#rewind(shapes);
    const base = this.#snapshots.findLast((snapshot) => startsWith(shapes, snapshot.shapes));
    const weigh = (part) => part.reduce((sum, shape) => sum + shape.weight, 0);
    let since = weigh(shapes.slice(base?.shapes.length ?? 0, this.#painted.length));
    let left = weigh(shapes.slice(this.#painted.length));
    for (let index = this.#painted.length; index < shapes.length; index++) {
      if (since >= SNAPSHOT_WEIGHT && left <= SNAPSHOTS * SNAPSHOT_WEIGHT) {
        this.#keep(shapes.slice(0, index));
        since = 0;
      }
      paint(this.context, shapes[index], this.view);
      since += shapes[index].weight;
      left -= shapes[index].weight;
    }
    this.#painted = shapes;
  }

  #rewind(shapes) {
    const snapshot = this.#snapshots.findLast((snapshot) => startsWith(shapes, snapshot.shapes));
    wipe(this.context, true);
    if (snapshot) this.context.drawImage(snapshot.context.canvas, 0, 0);
    this.#painted = snapshot?.shapes ?? [];
  }

  #keep(shapes) {
    const { canvas } = this.context;
    const stale = this.#snapshots.findIndex((snapshot) => !startsWith(shapes, snapshot.shapes));
    const spare = this.#snapshots.length < SNAPSHOTS ? [] : this.#snapshots.splice(Math.max(stale, 0), 1);
    const context = spare[0]?.context ?? blankCanvas(canvas.width, this.#options);
    context.drawImage(canvas, 0, 0);
    this.#snapshots.push({ shapes, context });
    this.#snapshots.sort((a, b) => a.shapes.length - b.shapes.length);
  }
}
