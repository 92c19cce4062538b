// Small values as JSON text. What the browser refuses to keep is held here, for as long as the page lives.
const unsaved = new Map();
let hasRefused = false;

export function load(area, key) {
  try {
    return unsaved.get(area + key) ?? globalThis[area].getItem(STORAGE_PREFIX + key) ?? "null";
  } catch {
    return "null";
  }
}

/** False the first time that the browser refuses. */
export function save(area, key, json) {
  try {
    if (json === "null") globalThis[area].removeItem(STORAGE_PREFIX + key);
    else globalThis[area].setItem(STORAGE_PREFIX + key, json);
    unsaved.delete(area + key);
    return true;
  } catch {
    const isKnown = hasRefused;
    hasRefused = true;
    unsaved.set(area + key, json);
    return isKnown;
  }
}

// PyScript opens a database that this page never uses. A refusal must not pass for a failure to start.
addEventListener(
  "unhandledrejection",
  (event) => {
    const { reason } = event;
    if (reason?.name !== "SecurityError" && reason?.target?.constructor.name !== "IDBOpenDBRequest") return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);
