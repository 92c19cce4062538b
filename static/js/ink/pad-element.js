// <ink-pad>: holds the canvases of the sketchpad or the doodle board, and passes pointers and keys on to Python.
import { Canvases } from "./canvases.js";
import { contact } from "./mending.js";
import { GRID } from "./painter.js";
import { covered } from "./survey.js";

const PHASES = {
  pointerdown: "down",
  pointermove: "move",
  pointerup: "up",
  pointercancel: "cancel",
  pointerleave: "leave",
};
const MODIFIERS = ["Control", "Meta", "Shift", "Alt", "AltGraph"];
const WHEEL_LINE_PIXELS = 16;
// Somebody who doodled this lately has not yet noticed that the board has gone, and will not for a moment more.
const DOODLING_MS = 1000;
const NOTICING_MS = 450;

let wasKeyLast = false;
let boardSize = "";

/** What game/page/sketchpad/area.py describes. */
const newArea = () =>
  Object.assign(new Canvases(), {
    onPointer: () => {},
    onKey: () => false,
    listen(onPointer, onKey) {
      Object.assign(this, { onPointer, onKey });
    },
    announce: (text) => glue.announce(text),
    soon: (work) => setTimeout(work, 0),
    focus: focusSoon,
    covered,
    contact,
  });

// The doodle board has canvases and listeners of its own, so that nothing on it can reach a draft.
export const [area, doodleArea] = [newArea(), newArea()];

/** Focuses an element, or the control in it that comes first, once it has been rendered. */
function focusSoon(selector, framesLeft = 10) {
  const element = document.querySelector(selector);
  // A finger that opens a panel does not want the phone's keyboard over it.
  const wantsField = wasKeyLast || matchMedia("(pointer: fine)").matches;
  const field = wantsField ? element?.querySelector("input[type=search]") : null;
  const target = field ?? (element?.hasAttribute("tabindex") ? element : element?.querySelector("button"));
  target?.focus({ preventScroll: true });
  if (document.activeElement !== target && framesLeft) requestAnimationFrame(() => focusSoon(selector, framesLeft - 1));
}

/** The next stroke or key was meant for the board, and must not mark or press what has taken its place. */
function ignoreTheHand() {
  const options = { capture: true, signal: AbortSignal.timeout(NOTICING_MS) };
  const ignore = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ["pointerdown", "click", "keydown"]) addEventListener(type, ignore, options);
}

export class PadElement extends HTMLElement {
  #area = area;
  #usedMs = -Infinity;
  #leaving = null;
  #size = "";
  #sizes = new ResizeObserver(() => this.#resized());

  connectedCallback() {
    // The board's canvases last from pass to pass, and a phone that was painting them again would be late for its turn.
    if (this.hasAttribute("data-doodles")) [this.#area, this.#size] = [doodleArea, boardSize];
    (this.shadowRoot ?? this.attachShadow({ mode: "open" })).append(...this.#area.elements);
    this.#leaving = new AbortController();
    const options = { signal: this.#leaving.signal, passive: false };
    for (const type of Object.keys(PHASES)) this.addEventListener(type, this.#pointer, options);
    if (this.#area === area) this.addEventListener("wheel", this.#wheel, options);
    this.addEventListener("focus", () => this.#area.onPointer("focus"), options);
    // These would open a menu or a magnifier under a resting finger, or an outside image in place of the game.
    for (const type of ["contextmenu", "selectstart", "touchstart", "dragover", "drop"]) {
      this.addEventListener(type, (event) => event.cancelable && event.preventDefault(), options);
    }
    document.addEventListener("keydown", this.#key, options);
    // A stylus that is over the tools is about to draw, and its hand lands first.
    document.addEventListener("pointerover", this.#near, options);
    document.addEventListener("pointerdown", () => (wasKeyLast = false), options);
    // Zooming the page can change the pixel ratio and leave the size alone.
    window.addEventListener("resize", () => this.#resized(), options);
    this.#sizes.observe(this);
  }

  disconnectedCallback() {
    this.#leaving.abort();
    this.#sizes.disconnect();
    if (this.#area !== doodleArea) return;
    boardSize = this.#size;
    if (performance.now() - this.#usedMs < DOODLING_MS) ignoreTheHand();
  }

  #tell(phase, kind, event, spots) {
    const { pointerId = 0, timeStamp, buttons, pressure = 0, width = 0, height = 0 } = event;
    if (buttons || phase === "up") this.#usedMs = performance.now();
    this.#area.onPointer(
      [phase, pointerId, kind, Math.round(timeStamp), buttons, pressure, Math.max(width, height), spots].join(" "),
    );
  }

  #resized() {
    const { width } = this.getBoundingClientRect();
    const size = `${width} ${devicePixelRatio}`;
    if (!width || size === this.#size) return;
    this.#size = size;
    this.#area.resize(width);
    this.#area.onPointer("resize");
  }

  #spots(events) {
    const { left, top, width } = this.getBoundingClientRect();
    const share = (pixels) => ((pixels * GRID) / width).toFixed(2);
    return events.map((event) => `${share(event.clientX - left)} ${share(event.clientY - top)}`).join(" ");
  }

  #near = (event) => {
    if (event.pointerType === "pen") this.#tell("near", "pen", event, this.#spots([event]));
  };

  #pointer = (event) => {
    const phase = PHASES[event.type];
    if (phase === "down" && event.button !== 0 && event.pointerType !== "pen") return;
    // Safari before 18.2, and any page on plain HTTP, has no coalesced events.
    const coalesced = phase === "move" ? event.getCoalescedEvents?.() : null;
    const spots = this.#spots(coalesced?.length ? coalesced : [event]);
    this.#tell(phase, event.pointerType, event, spots);
    if (phase === "down") {
      this.setPointerCapture(event.pointerId);
      this.focus({ preventScroll: true, focusVisible: false });
    }
  };

  #wheel = (event) => {
    event.preventDefault();
    const scale = area.pixel() * (event.deltaMode ? WHEEL_LINE_PIXELS : 1);
    const turn = `${(event.deltaX * scale).toFixed(2)} ${(event.deltaY * scale).toFixed(2)}`;
    this.#tell("wheel", event.ctrlKey || event.metaKey ? "zoom" : "pan", event, `${this.#spots([event])} ${turn}`);
  };

  #key = (event) => {
    wasKeyLast = true;
    const { target } = event;
    // Keys count only while the focus is in the sketchpad or nowhere, and never while a player is typing.
    const isHere = target === document.body || this.closest("main").contains(target);
    const isTyping = target.matches("input[type=search]") && event.key !== "Escape";
    if (!isHere || isTyping || event.isComposing || target.closest("dialog")) return;
    // The Enter that chose a prompt may still be held down.
    if (event.repeat && target === this && ["Enter", " "].includes(event.key)) return;
    // A click beside the paper leaves the focus on the heading or on nothing, where no key has another use.
    const isAdrift = this.#area === area && target.matches("body, h1");
    const held = MODIFIERS.filter((name) => event.getModifierState(name)).join(" ");
    if (!this.#area.onKey(event.key, event.code, held, target === this || isAdrift)) return;
    this.#usedMs = performance.now();
    event.preventDefault();
    if (isAdrift && document.activeElement === target) this.focus({ preventScroll: true });
  };
}
