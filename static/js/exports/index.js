// Files, for game/page/features/archive/exports/file_maker.py. What goes in them is decided in Python.
import { Film } from "./film.js";
import { dropCanvases, font, sheet } from "./sheet.js";

export { soon } from "../soon.js";
export { draw, families, freshPicture, freshSheet, paint, paintMore, paintWithin, wrap } from "./sheet.js";

// A browser may still be reading a file some time after its download began.
const KEEP_ADDRESS_MS = 60_000;
let css = null;
let faces = "";
let parts = [];
let film = null;
let made = null;

async function fetched(name) {
  const response = await fetch(glue.assetUrl(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

const FACE = /@font-face{[^}]*}/g;
const embedded = new Map(); // rules with their files inside them, by the rule as it was

async function embed(rule) {
  const [address, name] = /url\((?:[^)]*\/)?([^)]*)\)/.exec(rule);
  const bytes = new Uint8Array(await (await fetched(name)).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return rule.replace(address, `url(data:font/woff2;base64,${base64})`);
}

function isNeeded(rule, text) {
  const ranges = /unicode-range:([^;}]*)/.exec(rule)[1].replace(/,/g, "");
  return RegExp(`[${ranges.replace(/(?:U\+)?([0-9A-F]+)/g, "\\u{$1}")}]`, "u").test(text);
}

async function fetchLook(text) {
  css ??= document.querySelector("style").textContent + (await (await fetched("play.css")).text());
  const rules = css.match(FACE).filter((rule) => isNeeded(rule, text));
  // With no connection, a script that this device has never shown goes in the system's own type.
  const keep = async (rule) => embedded.has(rule) || embedded.set(rule, await embed(rule));
  await Promise.allSettled([document.fonts.load(font(20), text), ...rules.map(keep)]);
  faces = rules.map((rule) => embedded.get(rule) ?? "").join("");
}

export async function prepare(text, onDone) {
  const succeeded = await fetchLook(text).then(
    () => true,
    () => false,
  );
  queueMicrotask(() => onDone(succeeded));
}

export const styles = () => faces + css.replace(FACE, "");
export const fontFace = () => faces;

export function iconPath(name) {
  const paths = document.querySelectorAll(`#icons > [id="${name}"] path`);
  return Array.from(paths, (path) => path.getAttribute("d")).join("");
}

export function write(text) {
  parts.push(text);
}

export function shoot(ms) {
  film ??= new Film();
  film.shoot(sheet, ms);
}

export const linger = (ms) => film.linger(ms);

async function content(type) {
  if (type !== "image/png") return film ? [film.bytes()] : parts;
  const blob = await new Promise((resolve) => sheet.canvas.toBlob(resolve, type));
  return blob && [blob];
}

export async function finish(name, type, onDone) {
  const job = parts;
  const file = await content(type)
    .then((pieces) => pieces && new File(pieces, name, { type }))
    // A file that the browser had no room for fails only when it is read.
    .then((whole) =>
      whole
        ?.slice(-1)
        .arrayBuffer()
        .then(() => whole),
    )
    .catch(() => null);
  if (job !== parts) return; // it was cleared meanwhile
  clear();
  if (file) made = { file, address: URL.createObjectURL(file), text: type === "text/plain" && job.join("") };
  onDone(Boolean(file));
}

// The picture is whole in its address, which is all that an app's menu is given when a player holds it to save it.
customElements.define(
  "file-preview",
  class extends HTMLElement {
    connectedCallback() {
      if (!made) return;
      const reader = new FileReader();
      reader.onload = () =>
        this.replaceChildren(Object.assign(new Image(), { src: reader.result, alt: this.dataset.alt }));
      reader.readAsDataURL(made.file);
    }
  },
);

export const isHandheld = () => matchMedia("(pointer: coarse)").matches;
export const canShare = () => Boolean(made && navigator.canShare?.({ files: [made.file] }));

export const share = (onFailure) => void glue.offer({ files: [made.file] }).then((worked) => worked || onFailure());

export function download() {
  Object.assign(document.createElement("a"), { href: made.address, download: made.file.name }).click();
}

export const copy = (onDone) => glue.copy(made.text, onDone);

export function clear() {
  const address = made?.address;
  if (address) setTimeout(() => URL.revokeObjectURL(address), KEEP_ADDRESS_MS);
  dropCanvases();
  [parts, film, made] = [[], null, null];
}
