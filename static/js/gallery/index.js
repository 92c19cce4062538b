// Text in IndexedDB, and a file picker, for game/page/browser/gallery.py.
import { createStore, promisifyRequest } from "idb-keyval";

export { soon } from "../keepsakes/soon.js";

const open = createStore(`${STORAGE_PREFIX}gallery`, "records");
// A browser that blocks storage may throw at once, or only later.
const transact = async (mode, work) => open(mode, work);
const under = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
let changes = [];

/** Hands back keys and values in turn. */
export function read(prefix, most, onDone) {
  transact("readonly", (store) =>
    Promise.all([store.getAllKeys(under(prefix), most), store.getAll(under(prefix), most)].map(promisifyRequest)),
  ).then(
    ([keys, values]) =>
      onDone(
        true,
        keys.flatMap((key, at) => [key, values[at]]),
      ),
    () => onDone(false, []),
  );
}

export function put(key, text) {
  changes.push((store) => store.put(text, key));
}

export function erase(prefix) {
  changes.push((store) => store.delete(under(prefix)));
}

export function commit(onDone) {
  const batch = changes;
  changes = [];
  transact("readwrite", (store) => {
    for (const change of batch) change(store);
    store.transaction.commit(); // without waiting for this page, which may be closing
    return promisifyRequest(store.transaction);
  }).then(
    () => onDone(true),
    () => onDone(false),
  );
}

// Kept for as long as the page lives: Safari says nothing of a choice made in an input that has been collected.
const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".html,.htm,text/html" });

export function pickFile(mostBytes, onPicked) {
  picker.value = "";
  picker.onchange = () => {
    const [file] = picker.files;
    if (!file) return;
    if (file.size > mostBytes) return onPicked("large", "");
    file.text().then(
      (text) => onPicked("read", text),
      () => onPicked("unreadable", ""),
    );
  };
  picker.click();
}
