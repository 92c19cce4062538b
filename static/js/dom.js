// Trees in, events out.
import { render as diff, Fragment, h } from "preact";
import { guardTaps, noteControls } from "./taps.js";

const toVNode = (node) => (Array.isArray(node) ? h(node[0] || Fragment, node[1], ...node.slice(2).map(toVNode)) : node);

let shownMain = document.querySelector("main");
let opener = null;

export function render(root, json) {
  const focused = document.activeElement;
  diff(toVNode(JSON.parse(json)), document.getElementById(root));
  noteControls(document.getElementById(root), !document.documentElement.dataset.python);
  if (root !== "page") return;
  const main = document.querySelector("main");
  const dialog = document.querySelector("dialog");
  if (dialog && !dialog.open) {
    opener ??= focused;
    dialog.showModal();
    dialog.querySelector("[data-focus]")?.focus();
  }
  if (main !== shownMain) {
    main.classList.add("entering");
    scrollTo(0, 0);
  }
  // Focus goes where the work is: to a new screen, back from a dialog, or on from a control that has gone.
  if (!dialog && (main !== shownMain || opener || !focused.isConnected)) {
    const back = main === shownMain && opener?.isConnected && opener;
    (back || main.querySelector("[data-focus]") || main.querySelector("h1"))?.focus({ preventScroll: true });
    opener = null;
  }
  shownMain = main;
}

export const fragment = () => location.hash || history.state || "";

export function announce(text) {
  document
    .getElementById("announcer")
    .replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

export function listen(dispatch) {
  const on = (type, listener) => document.addEventListener(type, listener, true);
  guardTaps();
  on("click", ({ target }) => {
    if (target.matches("dialog")) target.querySelector(".closes").click(); // its backdrop
    if (target.matches("input[readonly]")) target.select();
    const control = target.closest("[data-do]");
    if (control) dispatch(control.dataset.do, control.dataset.value ?? "");
  });
  on("input", ({ target }) => {
    const value = target.type === "checkbox" ? String(target.checked) : target.value;
    if (target.dataset.input) dispatch(target.dataset.input, wellFormed(value));
  });
  on("submit", ({ target }) => {
    target.classList.remove("pending");
    const fields = [...new FormData(target)].filter(([, value]) => typeof value === "string");
    dispatch(target.dataset.submit, JSON.stringify(Object.fromEntries(fields.map(([k, v]) => [k, wellFormed(v)]))));
  });
  on("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.form) return;
    // Safari ends a composition before its Enter, which then shows only as key code 229.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (event.target.matches("[enterkeyhint=done]") && !isComposing) {
      event.preventDefault();
      event.target.form.requestSubmit();
    } else if (isComposing && !event.isComposing) event.preventDefault();
  });
  on("close", ({ target }) => target.isConnected && target.querySelector(".closes")?.click());
  on("visibilitychange", () => dispatch(document.hidden ? "app.hidden" : "app.woken", ""));
  addEventListener("pagehide", () => dispatch("app.hidden", ""));
  addEventListener("online", () => dispatch("app.woken", ""));
  addEventListener("popstate", () => dispatch("door.address", fragment()));
  visualViewport.addEventListener("resize", fitAboveKeyboard);
  globalThis.replayEarlyInput?.();
}

// Half of a surrogate pair, left by a cut emoji, is not text that Python can hold.
export const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "");

// iOS lays its keyboard over the page instead of resizing it.
function fitAboveKeyboard() {
  const isCovered = visualViewport.scale === 1 && visualViewport.height < innerHeight - 1;
  document.documentElement.style.setProperty("--visible-height", isCovered ? `${visualViewport.height}px` : null);
  if (isCovered && document.querySelector("main.fitted")) scrollTo(0, 0);
}

customElements.define(
  "qr-code",
  class extends HTMLElement {
    static observedAttributes = ["text"];
    async attributeChangedCallback(_, __, text) {
      const { encodeQR } = await import("qr");
      const svg = encodeQR(text, "svg", { ecc: this.getAttribute("ecc") ?? "medium", border: 2 });
      this.style.backgroundImage = `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
    }
  },
);
