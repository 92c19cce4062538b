// The room's records in IndexedDB. Those under "room" belong to one room, and those under "device" to them all.
import { createStore, promisifyRequest } from "idb-keyval";

const transact = createStore(`${STORAGE_PREFIX}host`, "records");
const under = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
const storedKey = (code, key) => (key.startsWith("room") ? `${code}:${key}` : key);

export async function read(code) {
  return transact("readonly", async (store) => {
    const ranges = [under(`${code}:`), under("device")];
    const requests = ranges.flatMap((range) => [store.getAllKeys(range), store.getAll(range)]);
    const [roomKeys, roomValues, deviceKeys, deviceValues] = await Promise.all(requests.map(promisifyRequest));
    const values = [...roomValues, ...deviceValues];
    return Object.fromEntries([...roomKeys, ...deviceKeys].map((key, i) => [key.replace(`${code}:`, ""), values[i]]));
  });
}

/** All or nothing. A null value deletes. */
export async function write(code, records) {
  return transact("readwrite", (store) => {
    for (const [key, value] of Object.entries(records)) {
      if (value === null) store.delete(storedKey(code, key));
      else store.put(value, storedKey(code, key));
    }
    const written = promisifyRequest(store.transaction);
    store.transaction.commit();
    return written;
  });
}

export async function erase(code) {
  try {
    // This waits for any tab that is still hosting the room: see lock.js.
    await promisifyRequest(indexedDB.deleteDatabase(`${STORAGE_PREFIX}hosting-${code}`));
    await transact("readwrite", (store) => promisifyRequest(store.delete(under(`${code}:`))));
  } catch {
    // With storage blocked there is nothing to erase.
  }
}
