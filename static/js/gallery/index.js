// Text in IndexedDB, and a file picker, for game/page/features/archive/gallery/database.py.
import { createStore, promisifyRequest } from "idb-keyval";

export { soon } from "../soon.js";
export { awaitPaste, dropFile, nextPiece, pickFile } from "./picker.js";

export const minute = () => Math.floor(Date.now() / 60_000);

const open = createStore(`${STORAGE_PREFIX}gallery`, "records");
// A browser that blocks storage may throw at once, or only later.
const transact = async (mode, work) => open(mode, work);
const under = (prefix, after) => IDBKeyRange.bound(after || prefix, `${prefix}\uffff`, Boolean(after));
let changes = [];

/** Hands back keys and values in turn. */
export function read(prefix, most, onDone, after) {
  const range = under(prefix, after);
  transact("readonly", (store) =>
    Promise.all([store.getAllKeys(range, most), store.getAll(range, most)].map(promisifyRequest)),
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
