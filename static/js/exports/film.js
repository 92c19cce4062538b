// A GIF in which each frame holds only the pixels that changed, in a palette of its own.
// gifenc's own quantiser is made for photographs: it is slow here, and shifts flat colours.
import { GIFEncoder } from "gifenc";

const CUBE = Array.from({ length: 216 }, (_, n) => [n / 36, (n / 6) % 6, n % 6].map((level) => 51 * Math.floor(level)));
const LEVEL = Uint8Array.from({ length: 256 }, (_, value) => Math.round(value / 51));
const UNCHANGED = 255;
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
    const before = this.#shown ?? new Int32Array(pixels.length);
    const box = changedBox(before, pixels, width);
    if (!box) return this.linger(ms);
    this.#flush();
    this.#pending = { box, ms, isFirst: !this.#shown, ...indexed(pixels, before, width, box) };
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
      transparentIndex: UNCHANGED,
    });
    if (!isFirst)
      this.#gif.bytesView().set([box.x & 255, box.x >> 8, box.y & 255, box.y >> 8], start + POSITION_OFFSET);
  }
}

function changedBox(before, after, width) {
  let [left, right, top, bottom] = [width, -1, -1, -1];
  for (let y = 0, row = 0; row < after.length; y++, row += width) {
    let first = 0;
    while (first < width && before[row + first] === after[row + first]) first++;
    if (first === width) continue;
    let last = width - 1;
    while (before[row + last] === after[row + last]) last--;
    [left, right, top, bottom] = [Math.min(left, first), Math.max(right, last), top < 0 ? y : top, y];
  }
  return top < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** The colours of the box's longest stretches of new, flat colour. */
function flatColours(pixels, before, width, box) {
  const lengths = new Map();
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let at = y * width + box.x, end = at + box.width; at < end; ) {
      const start = at;
      const colour = pixels[at];
      while (at < end && pixels[at] === colour && before[at] !== colour) at++;
      if (at === start) at++;
      else if (at - start > 1) lengths.set(colour, (lengths.get(colour) ?? 0) + at - start);
    }
  }
  return [...lengths.keys()].sort((a, b) => lengths.get(b) - lengths.get(a)).slice(0, UNCHANGED - CUBE.length);
}

/** Flat colours stay exact, or repainted paper would show a ghost. Soft edges take the nearest in the cube. */
function indexed(pixels, before, width, box) {
  const flat = flatColours(pixels, before, width, box);
  const places = new Map(flat.map((colour, number) => [colour, CUBE.length + number]));
  const indexes = new Uint8Array(box.width * box.height).fill(UNCHANGED);
  for (let y = 0, out = 0, last = 0, place = 0; y < box.height; y++) {
    for (let x = 0, at = (box.y + y) * width + box.x; x < box.width; x++, at++, out++) {
      const colour = pixels[at];
      if (before[at] === colour) continue;
      if (colour !== last) {
        last = colour;
        place =
          places.get(colour) ?? 36 * LEVEL[colour & 255] + 6 * LEVEL[(colour >> 8) & 255] + LEVEL[(colour >> 16) & 255];
      }
      indexes[out] = place;
    }
  }
  // The encoder pads a palette to 256 colours.
  return {
    palette: [...CUBE, ...flat.map((colour) => [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255])],
    indexes,
  };
}
