// Packed pictures, read into shapes a few marks at a time. Python says what a mark means, but never holds a whole
// picture: the largest would take it seconds, and thirty of them more memory than it has.
import { unpack } from "./codec.js";
import { readShapes } from "./painter.js";
import { stampOutline } from "./stamps.js";

const BATCH_MARKS = 64;
const BATCH_CHARACTERS = 16_000;
// The weights of reading, as against painting.
const [MARK_WEIGHT, STAMP_WEIGHT, CHARACTERS_A_WEIGHT] = [60, 300, 8];
// Each page of an album of layers shows all those before it, so they are kept: thirty that used all their ink.
const KEPT_CHARACTERS = 3_000_000;

const format = {};
const kept = new Map();
let keptCharacters = 0;

export function readWith(mostPacked, mostMarks, pattern, shapesOf) {
  Object.assign(format, { mostPacked, mostMarks, pattern, shapesOf });
}

const isStamp = (mark) => mark.startsWith("s");

export class Layer {
  shapes = [];

  /** From well-formed marks. */
  constructor(text) {
    this.characters = text.length;
    this.marks = text ? text.split("\n") : [];
  }

  /** Several readers may share the work. */
  *reading() {
    while (this.shapes.length < this.marks.length) {
      const first = this.shapes.length;
      let [end, characters, weight] = [first, 0, 0];
      for (; end < Math.min(this.marks.length, first + BATCH_MARKS) && characters < BATCH_CHARACTERS; end++) {
        characters += this.marks[end].length;
        weight += isStamp(this.marks[end]) ? STAMP_WEIGHT : MARK_WEIGHT;
      }
      this.shapes.push(...readShapes(format.shapesOf(this.marks.slice(first, end).join("\n"))));
      yield weight + characters / CHARACTERS_A_WEIGHT;
    }
  }
}

/** Whether every mark in this text is well-formed, and every stamp known. */
export function areSound(text) {
  const whole = new RegExp(`^(?:${format.pattern})$`);
  return text.split("\n").every((mark) => whole.test(mark) && (!isStamp(mark) || stampOutline(mark.split(" ")[2])));
}

/** A damaged picture has no marks. */
export function layerOf(packed) {
  if (kept.has(packed)) return kept.get(packed);
  const text = unpack(packed, format.mostPacked, format.mostMarks);
  const layer = new Layer(areSound(text) ? text : "");
  if (!layer.characters) return layer;
  kept.set(packed, layer);
  keptCharacters += layer.characters;
  for (const [key, old] of kept) {
    if (keptCharacters <= KEPT_CHARACTERS) break;
    keptCharacters -= old.characters;
    kept.delete(key);
  }
  return layer;
}

export const isSound = (packed) => layerOf(packed).marks.length > 0;

export function* opening(packed) {
  const isKept = kept.has(packed);
  const layer = layerOf(packed);
  if (!isKept) yield layer.characters / CHARACTERS_A_WEIGHT;
  return layer;
}

/** Returns a packed picture's shapes. */
export function* reading(packed) {
  const layer = yield* opening(packed);
  yield* layer.reading();
  return layer.shapes;
}
