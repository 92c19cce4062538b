// Runs the authority in Pyodide. Nothing that it sends leaves here before what it changed has been saved.
import { fetchBundle, writeBundle } from "../bundles.js";
import { read, write } from "./saves.js";

// Storage that has not answered by now is stuck, and the game goes on without it.
const PATIENCE_MS = 5_000;

const tell = (event, value) => postMessage({ event, value });

let code;
let authority;
let unsaved = {};
let outcomes = [];
let isSending = false;
let isWriting = false;
let isUnread = false;
let hasFailed = false;

function noteSaving(failed) {
  if (failed !== hasFailed) tell("saving", failed ? "failed" : "working");
  hasFailed = failed;
}

// Records are changes. Any that fail go with the next, and none may go on top of a room that could not be read.
async function save() {
  if (isWriting || isUnread) return;
  isWriting = true;
  while (Object.keys(unsaved).length) {
    const records = unsaved;
    unsaved = {};
    try {
      await write(code, records);
    } catch {
      unsaved = { ...records, ...unsaved };
      break;
    }
  }
  isWriting = false;
  noteSaving(Object.keys(unsaved).length > 0);
}

function savedOrStuck() {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(noteSaving(true)), PATIENCE_MS);
    save().then(() => resolve(clearTimeout(timer)));
  });
}

// Outcomes that come while a save is under way share the next one.
async function saveThenSend() {
  isSending = true;
  while (outcomes.length) {
    const batch = outcomes;
    outcomes = [];
    if (batch.some(({ records }) => Object.keys(records).length)) {
      Object.assign(unsaved, ...batch.map(({ records }) => records));
      if (hasFailed) save();
      else await savedOrStuck();
    }
    postMessage({ sends: batch.flatMap(({ sends }) => sends), waitMs: batch.at(-1).wait_ms });
  }
  isSending = false;
}

// Pyodide fetches its own files. Reading a clone shows progress and leaves the browser its compiled-code cache.
function watchDownloads() {
  const plainFetch = fetch;
  let bytes = 0;
  let shown = 0;
  globalThis.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(() => Response.error());
    if (!response.ok) {
      fail(); // Pyodide only logs some failures, and then never settles
      return response;
    }
    const count = (chunk) => {
      bytes += chunk.length;
      const percent = Math.floor(Math.min(bytes / PYODIDE_BYTES, 1) * 18) * 5;
      if (percent > shown) tell("percent", percent);
      shown = percent;
    };
    response
      .clone()
      .body.pipeTo(new WritableStream({ write: count }))
      .catch(fail);
    return response;
  };
}

function fail() {
  tell("stage", "failed");
}

async function start() {
  watchDownloads();
  const indexURL = new URL(PYODIDE_URL, import.meta.url).href;
  const lockFileContents = { info: PYODIDE_INFO, packages: {} };
  const [pyodide, bundle, records] = await Promise.all([
    import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL, lockFileContents })),
    fetchBundle(new URL("host.bin", import.meta.url)),
    (async () => read(code))().catch(() => {
      isUnread = true;
      noteSaving(true);
    }),
  ]);
  writeBundle(pyodide.FS, bundle);
  authority = pyodide.pyimport("game.host.worker").open_room(JSON.stringify(records ?? {}));
  tell("stage", authority ? "ready" : "newer_save");
}

globalThis.onmessage = ({ data }) => {
  if (!code) {
    code = data;
    start().catch((error) => {
      fail();
      console.error(error);
    });
    return;
  }
  outcomes.push(JSON.parse(authority(...data)));
  if (!isSending) saveThenSend();
};
