// Floats reactions over the page, and hands taps on their buttons to Python without asking for a render.
import DRAWINGS from "../../art/reactions.svg";

const MOST_AFLOAT = 28;
// A phone has no margins for them.
const MOST_IF_NARROW = 14;
// Still ones do not move out of the way, so there are fewer.
const MOST_STILL = 6;
const AFLOAT_MS = 2400;
const SHEET = { width: 5 * 256, height: 256 };

const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
const isNarrow = matchMedia("(max-width: 599px)");
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const layer = make("div", { className: "reactions", ariaHidden: "true" });
const summary = make("div", { className: "hidden reaction-summary", ariaLive: "polite" });
let count = 0;

// A vector drawing would be laid out afresh for each reaction that floats, which costs a slow phone a frame.
async function paintDrawings() {
  const [image, sheet] = [make("img", { src: DRAWINGS }), make("canvas", SHEET)];
  await image.decode();
  sheet.getContext("2d").drawImage(image, 0, 0, sheet.width, sheet.height);
  sheet.toBlob((png) => document.body.style.setProperty("--reactions", `url(${URL.createObjectURL(png)})`));
}

export function start(onTap) {
  paintDrawings();
  document.body.append(layer, summary);
  const buttonOf = ({ target }) => target.closest?.("[data-react]");
  document.addEventListener("click", (event) => buttonOf(event) && onTap(buttonOf(event).dataset.react));
  // A click leaves the focus where it was, so that Space still turns the page.
  document.addEventListener("mousedown", (event) => buttonOf(event) && event.preventDefault());
  document.addEventListener("keydown", ({ key, target, repeat, ctrlKey, metaKey, altKey }) => {
    if (!/^\d$/.test(key) || repeat || ctrlKey || metaKey || altKey) return;
    if (target.closest?.("input,textarea,select") || document.querySelector("dialog[open]")) return;
    document.querySelector(`[data-react][aria-keyshortcuts="${key}"]`)?.click();
  });
}

/** The player's own start from their button, and take the place of the oldest if there is no room. */
export function release(kinds, isOwn) {
  if (document.hidden) return;
  const most = prefersStill.matches ? MOST_STILL : isNarrow.matches ? MOST_IF_NARROW : MOST_AFLOAT;
  // They come sorted, and the cap must not always fall on the same kinds.
  for (const kind of kinds.split(" ").sort(() => Math.random() - 0.5)) {
    if (layer.childElementCount >= most) {
      if (!isOwn) return;
      layer.firstChild.remove();
    }
    // Added bare, which in Chromium restyles less of the page than adding it with its attributes.
    const reaction = layer.appendChild(make("i"));
    reaction.className = isOwn ? "own" : "";
    reaction.dataset.reaction = kind;
    // Sides alternate, and steps of the golden ratio keep each clear of those before it.
    count++;
    const place = { side: count % 2 ? 1 : -1, across: ((count >> 1) * 0.618) % 1, luck: Math.random() };
    const button = isOwn && document.querySelector(`[data-react=${kind}]`)?.getBoundingClientRect();
    if (button) Object.assign(place, { x: `${button.x + button.width / 2}px`, y: `${button.y}px` });
    for (const [name, value] of Object.entries(place)) reaction.style.setProperty(`--${name}`, value);
    setTimeout(() => reaction.remove(), AFLOAT_MS);
  }
}

export function summarise(text) {
  summary.replaceChildren(make("p", { textContent: text }));
}
