// The page's Python on real MicroPython, with no browser round it. bare_page.py sends a line of JSON for each
// expression to work out. Each event is a call of its own, as in a browser, which is when the heap is collected.
// Packing and reading pictures are the real code. Whatever is not here does nothing.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pack, unpack } from "../../../static/js/ink/codec.js";
import { areSound, isSound, layerOf, reading, readWith } from "../../../static/js/ink/layers.js";
import { loadStamps, stampOutline } from "../../../static/js/ink/stamps.js";
import { atOnce } from "../../../static/js/ink/work.js";
import { startMicroPython } from "../../micropython_start.mjs";

const orNothing = (known) => new Proxy(known, { has: () => true, get: (_, name) => known[name] ?? (() => "") });
const { stamps, storage, fragment } = JSON.parse(process.argv[2]);
const page = { trees: {}, storage: JSON.parse(readFileSync(storage, "utf8")), records: new Map(), files: [] };
const tasks = [];
const soon = (task) => {
  tasks.push(task);
};
const read = (layers) => layers.flatMap((packed) => atOnce(reading(packed)));
let isRenderQueued = false;
let taskBegan = 0;

/** As long as a real one can be, with the top layer's first marks all in view. */
function surveyOf(marks, layers) {
  const top = marks ? marks.split("\n") : layerOf(layers.at(-1)).marks;
  const line = (mark, at) => `0 ${mark.slice(2, 8)} 100 900 ${at} 512 30 30 ${mark.slice(0, 80)}`;
  return top.slice(0, 400).map(line).join("\n");
}

const ink = orNothing({
  ...{ areSound, pack, unpack, isSound, readWith, stampOutline },
  beginSurvey:
    (marks, ...layers) =>
    () =>
      surveyOf(marks, layers),
  supplyPictures(layersOf, wordsFor) {
    page.show = (number) => {
      const layers = layersOf(number);
      // Layers are read one by one, so more would only take longer.
      return [layers.length, read(layers.slice(0, 5)).length, wordsFor(number, surveyOf("", layers.slice(0, 3)))];
    };
  },
  doodleArea: orNothing({}),
  area: orNothing({
    listen: (onPointer) => (page.point = onPointer),
    reset: (_, ...under) => (page.mostUnder = Math.max(page.mostUnder ?? 0, under.length)),
    pixel: () => 2.5,
    showsAnything: () => true,
  }),
});

const gallery = orNothing({
  soon,
  minute: () => 30_000_000,
  put: (key, text) => void page.records.set(key, text),
  erase(prefix) {
    for (const key of page.records.keys()) if (key.startsWith(prefix)) page.records.delete(key);
  },
  commit: (onDone) => soon(() => onDone(true)),
  read(prefix, most, onDone, after) {
    const found = [...page.records].filter(([key]) => key.startsWith(prefix) && key > after);
    const first = found.sort(([a], [b]) => (a < b ? -1 : 1)).slice(0, most);
    soon(() => onDone(true, first.flat()));
  },
});

let written = 0;
const exports = orNothing({
  soon,
  prepare: (_text, onDone) => soon(() => onDone(true)),
  wrap: (text, size) => JSON.stringify([[text], size, false]),
  write: (text) => (written += text.length),
  paint: (shapes) => {
    written += shapes.length;
  },
  finish(name, _, onDone) {
    page.files.push([name, written]);
    written = 0;
    soon(() => onDone("blob:file"));
  },
});

const lists = orNothing({
  readChosenFile: (_, __, onRead) => soon(() => onRead("list.txt", Buffer.byteLength(page.file), page.file)),
  loadKept: (key) => Object.entries(JSON.parse(page.storage[`localStorage ${key}`] ?? "null")?.lists ?? {}),
});

Object.assign(globalThis, {
  page,
  addEventListener() {},
  location: { href: "http://localhost/" },
  history: orNothing({}),
  document: orNothing({ hidden: false, getElementById: () => ({}) }),
  matchMedia: () => ({ matches: false }),
});
// The channels and the clock are those of the browser's stage.
await import("../../browser/stage.js");
globalThis.glue = orNothing({
  ...{ ink, gallery, exports, lists, senses: orNothing({}), config: "{}", canShare: false },
  languages: orNothing({
    current: () => "en",
    has: () => true,
    ownNames: () => "[]",
    load: (_, __, onDone) => onDone(true),
  }),
  fragment: () => fragment,
  randomBytes: (count) => JSON.stringify([...crypto.getRandomValues(new Uint8Array(count))]),
  normalise: (text) => text.normalize("NFC"),
  countMarks: () => 0,
  load: (area, key) => page.storage[`${area} ${key}`] ?? "null",
  save: (area, key, json) => (page.storage[`${area} ${key}`] = json),
  render: (root, tree) => (page.trees[root] = tree),
  renderSoon() {
    if (!isRenderQueued) soon(() => page.render());
    isRenderQueued = true;
  },
  loadTheRest: (onDone) => soon(() => onDone(true)),
  loadModule: (name, onDone) => ["gallery", "exports"].includes(name) && soon(() => onDone(glue[name])),
  attach(entries) {
    page.act = entries.act;
    page.render = () => {
      isRenderQueued = false;
      entries.render();
    };
    soon(() => entries.address(fragment));
  },
});
// Long work pauses by the clock, which the stage holds still.
const stageNow = glue.now;
glue.now = () => stageNow() + Math.round(taskBegan && performance.now() - taskBegan);
await loadStamps(`data:application/json,${JSON.stringify(Object.fromEntries(stamps.map((name) => [name, "M0 0"])))}`);
page.micropython = await startMicroPython(console.error);
page.micropython.runPython("from game.page.main import run\nrun()");

for await (const line of createInterface({ input: process.stdin })) {
  const [source, argument] = JSON.parse(line);
  try {
    const value = await new Function("argument", `return (${source})(argument)`)(argument);
    for (; tasks.length; taskBegan = 0) {
      taskBegan = performance.now();
      tasks.shift()();
    }
    console.log(JSON.stringify({ value }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.message.slice(-2000) }));
  }
}
process.exit();
