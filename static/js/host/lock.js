// Only one tab may host a room. Web Locks are missing on plain HTTP, so the lock is an open database:
// another tab's request to delete it waits until this tab closes it, or dies.

// A reloading page overlaps its old self for a moment, which is no reason to alarm anybody.
const PATIENCE_MS = 1_000;

/** Calls `onHeld` once this tab has the room, and `onBusy` if it must wait. Returns a way to let go. */
export function holdRoom(code, onHeld, onBusy) {
  const name = `${STORAGE_PREFIX}hosting-${code}`;
  const timer = setTimeout(onBusy, PATIENCE_MS);
  let database;
  let isWanted = true;

  function settle(opened) {
    clearTimeout(timer);
    database = opened;
    if (isWanted) onHeld();
    else database?.close();
  }

  function ask() {
    let isMine = false;
    indexedDB.deleteDatabase(name);
    const request = indexedDB.open(name);
    // Two tabs that start together can both delete and then both open, but only one of them creates it.
    request.onupgradeneeded = () => {
      isMine = true;
    };
    request.onsuccess = () => {
      if (isMine || !isWanted) return settle(request.result);
      request.result.close();
      ask();
    };
    // With storage blocked no other tab can know of the room.
    request.onerror = () => settle();
  }

  try {
    ask();
  } catch {
    queueMicrotask(settle);
  }
  return () => {
    isWanted = false;
    clearTimeout(timer);
    database?.close();
  };
}
