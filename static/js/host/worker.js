// Runs the authority in Pyodide. Nothing that it sends leaves here before what it changed has been saved.
import { fetchBundle, writeBundle } from "../bundles.js";
import { read, write } from "./saves.js";

const tell = (event, value) => postMessage({ event, value });

let code;
let authority;
let unsaved = {};
let outcomes = [];
let isSaving = false;
let hasFailed = false;

function noteSaving(failed) {
  if (failed !== hasFailed) tell("saving", failed ? "failed" : "working");
  hasFailed = failed;
}

// Outcomes that come while a save is under way share the next one. Records that failed go with it too.
async function saveThenSend() {
  isSaving = true;
  while (outcomes.length) {
    const batch = outcomes;
    outcomes = [];
    if (batch.some(({ records }) => Object.keys(records).length)) {
      Object.assign(unsaved, ...batch.map(({ records }) => records));
      try {
        await write(code, unsaved);
        unsaved = {};
        noteSaving(false);
      } catch {
        noteSaving(true);
      }
    }
    postMessage({ sends: batch.flatMap(({ sends }) => sends), waitMs: batch.at(-1).wait_ms });
  }
  isSaving = false;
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
    (async () => read(code))().catch(() => noteSaving(true)),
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
  if (!isSaving) saveThenSend();
};
