// A tap presses only what its player can have meant. It is stray, and does nothing, if it is the second of a
// double tap and another control has come under the finger, or if its control appeared unasked an instant before.
// A double tap takes up to 400 ms, and so does noticing that the screen has changed.
const STRAY_MS = 450;
// What appears this soon after a tap is its answer, such as a menu, and the player is expecting it.
const ANSWER_MS = 150;
const SAME_SPOT_PX = 48;
const CONTROLS = "button, a, summary, label, dialog, ink-pad";

const meaning = (control) => control && `${control.dataset.do} ${control.dataset.says}`;
const controlOf = (element) => element?.closest(CONTROLS);
const known = new WeakMap(); // each control's meaning, and since when it has had it
let downMs = 0;
let upMs = 0;
let last = { upMs: -Infinity };

/** Call after every render. The page's first screen is `isExpected`: it was there before Python. */
export function noteControls(root, isExpected) {
  const now = performance.now();
  const sinceMs = isExpected || now - last.upMs < ANSWER_MS ? -Infinity : now;
  for (const control of root.querySelectorAll(CONTROLS)) {
    if (known.get(control)?.meaning !== meaning(control)) known.set(control, { meaning: meaning(control), sinceMs });
  }
}

const isLast = (control) => control === last.control && meaning(control) === last.meaning;

function isStray({ target, clientX: x, clientY: y }) {
  const control = controlOf(target);
  const isSecond = downMs - last.upMs < STRAY_MS && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
  // A neighbour of a control that is still there is a choice, not a slip.
  if (control && isSecond && !isLast(control) && !isLast(controlOf(document.elementFromPoint(last.x, last.y))))
    return true;
  if (downMs - known.get(control)?.sinceMs < STRAY_MS) return true;
  last = { control, meaning: meaning(control), x, y, upMs };
  return false;
}

const on = (type, listener) => addEventListener(type, (event) => event.isTrusted && listener(event), true);

/** Within each event that a browser may count as a tap. A touch on the paper makes no click. */
export function onTap(listener) {
  for (const type of ["pointerup", "click", "keydown"]) on(type, listener);
}

export function guardTaps() {
  on("pointerdown", (event) => (downMs = event.timeStamp));
  on("pointerup", (event) => {
    upMs = event.timeStamp;
    // The paper draws from the first touch as ever. When cancelled, it keeps a stroke and drops a dot.
    if (event.target.localName !== "ink-pad" || !isStray(event)) return;
    event.stopImmediatePropagation();
    event.target.dispatchEvent(new PointerEvent("pointercancel", event));
  });
  on("click", (event) => {
    const isByKey = event.detail === 0;
    if (isByKey || event.target.localName === "ink-pad" || !isStray(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
}
