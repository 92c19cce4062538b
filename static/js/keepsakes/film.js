// A GIF in which each frame holds only the pixels that changed, in a palette of its own.
import { applyPalette, GIFEncoder, quantize } from "gifenc";

const FORMAT = "rgb444";
const COLOURS = 255;
const EXACT_COLOURS = 64;
const FLAT_PIXELS = 12;
const LEAVE_IN_PLACE = 1;
// gifenc cannot place a frame, so its left and top are set afterwards. They follow the 8 bytes of its
// graphic control extension and the image separator.
const POSITION_OFFSET = 9;

export class Film {
  #gif = GIFEncoder();
  #shown = null;
  #pending = null;

  shoot(context, ms) {
    const { width, height } = context.canvas;
    const pixels = new Int32Array(context.getImageData(0, 0, width, height).data.buffer);
    const box = this.#shown ? changedBox(this.#shown, pixels, width) : { x: 0, y: 0, width, height };
    if (!box) return this.linger(ms);
    this.#flush();
    this.#pending = { box, ms, isFirst: !this.#shown, ...indexed(pixels, this.#shown, width, box) };
    this.#shown = pixels;
  }

  linger(ms) {
    this.#pending.ms += ms;
  }

  bytes() {
    this.#flush();
    this.#gif.finish();
    return this.#gif.bytes();
  }

  #flush() {
    if (!this.#pending) return;
    const { box, ms, isFirst, palette, indexes } = this.#pending;
    const start = this.#gif.bytesView().length;
    this.#gif.writeFrame(indexes, box.width, box.height, {
      palette,
      delay: ms,
      dispose: LEAVE_IN_PLACE,
      transparent: !isFirst,
      transparentIndex: palette.length - 1,
    });
    if (!isFirst)
      this.#gif.bytesView().set([box.x & 255, box.x >> 8, box.y & 255, box.y >> 8], start + POSITION_OFFSET);
  }
}

function changedBox(before, after, width) {
  let [left, right, top, bottom] = [width, -1, -1, -1];
  for (let y = 0, at = 0; at < after.length; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (before[at] === after[at]) continue;
      if (top < 0) top = y;
      if (x < left) left = x;
      if (x > right) right = x;
      bottom = y;
    }
  }
  return top < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** The box's pixels as places in a palette, whose last place stands for "unchanged". */
function indexed(pixels, before, width, box) {
  const numbers = new Map();
  const counts = [];
  const numbered = new Int32Array(box.width * box.height).fill(-1);
  for (let y = 0, out = 0, last = null, number = 0; y < box.height; y++) {
    for (let x = 0, at = (box.y + y) * width + box.x; x < box.width; x++, at++, out++) {
      if (before !== null && before[at] === pixels[at]) continue;
      if (pixels[at] !== last) {
        last = pixels[at];
        if (!numbers.has(last)) numbers.set(last, counts.push(0) - 1);
        number = numbers.get(last);
      }
      counts[number]++;
      numbered[out] = number;
    }
  }
  const { palette, places } = paletteFor(new Uint8Array(Int32Array.from(numbers.keys()).buffer), counts);
  const indexes = new Uint8Array(numbered.length).fill(palette.length);
  for (let at = 0; at < numbered.length; at++) if (numbered[at] >= 0) indexes[at] = places[numbered[at]];
  return { palette: [...palette, [0, 0, 0]], indexes };
}

/** The commonest colours stay exact. Otherwise paper that has been painted again shows a ghost of what was there. */
function paletteFor(rgba, counts) {
  const flat = [...counts.keys()].filter((number) => counts[number] >= FLAT_PIXELS);
  const exact = flat.sort((a, b) => counts[b] - counts[a]).slice(0, EXACT_COLOURS);
  const palette = exact.map((number) => [...rgba.subarray(4 * number, 4 * number + 3)]);
  palette.push(...quantize(rgba, COLOURS - palette.length, { format: FORMAT }));
  const places = applyPalette(rgba, palette, FORMAT);
  for (const [place, number] of exact.entries()) places[number] = place;
  return { palette, places };
}
