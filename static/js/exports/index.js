// Files, for game/page/features/archive/exports/file_maker.py. What goes in them is decided in Python.
import { Film } from "./film.js";
import { dropCanvases, sheet } from "./sheet.js";

export { soon } from "../soon.js";
export { draw, freshPicture, freshSheet, paint, paintMore, paintWithin, wrap } from "./sheet.js";

// A browser may still be reading a file some time after its download began.
const KEEP_ADDRESS_MS = 60_000;
let look = null;
let parts = [];
let film = null;
let made = null;

async function fetched(name) {
  const response = await fetch(glue.assetUrl(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

async function fetchLook() {
  const [later, font] = await Promise.all([fetched("play.css"), fetched("display.woff2")]);
  await document.fonts.load("700 20px Grandstander");
  const bytes = new Uint8Array(await font.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const first = document.querySelector("style").textContent;
  return first.replace(/url\([^)]*display\.woff2"?\)/, `url(data:font/woff2;base64,${base64})`) + (await later.text());
}

export async function prepare(onDone) {
  look ??= await fetchLook().catch(() => null);
  queueMicrotask(() => onDone(look !== null));
}

export const styles = () => look;
export const fontFace = () => /@font-face\s*{[^}]*}/.exec(look)[0];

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
