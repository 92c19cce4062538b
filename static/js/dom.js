// Trees in, events out.
import { Component, render as diff, Fragment, h } from "preact";
import { guardBack, listenForBack } from "./back.js";
import { guardTaps, noteControls } from "./taps.js";
import { isVerbatim, splitVerbatim, underTranslation } from "./translation.js";
import "./unlock.js";

export { fragment } from "./back.js";

// An element with a data-version is left alone, with all that is in it, until that changes.
class Versioned extends Component {
  shouldComponentUpdate = ({ version }) => version !== this.props.version;
  render = ({ node }) => toElement(node);
}

function toVNode(node) {
  if (!Array.isArray(node)) return node && splitVerbatim(node);
  const version = node[1]?.["data-version"];
  return version ? h(Versioned, { key: node[1].key, version, node }) : toElement(node);
}

function toElement(node) {
  const [tag, attributes, ...children] = node;
  // Preact sets the property, for which "no" would be true.
  const props = isVerbatim(tag, attributes) ? { ...attributes, translate: false } : attributes;
  return h(tag || Fragment, props, ...children.map(toVNode));
}

let shownMain = document.querySelector("main");
let opener = null;

export function render(root, json) {
  const focused = document.activeElement;
  const element = document.getElementById(root);
  underTranslation(element, () => diff(toVNode(JSON.parse(json)), element));
  noteControls(element, !document.documentElement.dataset.python);
  guardBack();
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

export function announce(text) {
  document
    .getElementById("announcer")
    .replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

export function listen(page) {
  const on = (type, listener) => document.addEventListener(type, listener, true);
  const act = (element, key, text = "") => key && page.act(element.closest("#bar") ? "bar" : "page", key, text);
  listenForBack(page);
  guardTaps();
  on("click", ({ target }) => {
    if (target.matches("dialog")) target.querySelector(".closes").click(); // its backdrop
    if (target.matches("input[readonly]")) target.select();
    const control = target.closest("[data-do]");
    if (control?.dataset.says) page.say(control.dataset.says);
    else act(control, control?.dataset.do);
  });
  on("input", ({ target }) => {
    act(target, target.dataset.input, target.type === "checkbox" ? String(target.checked) : wellFormed(target.value));
  });
  on("submit", ({ target }) => {
    target.classList.remove("pending");
    const fields = [...new FormData(target)].filter(([, value]) => typeof value === "string");
    act(target, target.dataset.submit, JSON.stringify(Object.fromEntries(fields.map(([k, v]) => [k, wellFormed(v)]))));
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
  on("visibilitychange", () => page.setInView(!document.hidden));
  addEventListener("pagehide", () => page.setInView(false));
  addEventListener("online", () => page.setInView(true));
  globalThis.replayEarlyInput?.();
}

// Half of a surrogate pair, left by a cut emoji, is not text that Python can hold.
export const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "");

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
