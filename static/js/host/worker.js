// Runs the authority in Pyodide, and carries out its orders. game/host/saver.py decides when to write and to send.
import { fetchBundle, inflate, writeBundle } from "../bundles.js";
import { fetchHostFiles } from "./files.js";
import { CannotRun, startInterpreter } from "./interpreter.js";
import { read, write } from "./saves.js";

const tell = (event, value) => postMessage({ event, value });

let code;
let authority;
let alarm;
let disk;

function carryOut(ordersJson) {
  const { records, sends, wait_ms: waitMs, alarm_ms: alarmMs, warns, languages = [] } = JSON.parse(ordersJson);
  if (warns) tell("saving", "failed");
  languages.forEach(fetchLanguage);
  if (waitMs !== null) postMessage({ sends, waitMs });
  if (Object.keys(records).length) {
    const answer = (hasSucceeded) => () => carryOut(authority.written(hasSucceeded));
    write(code, records).then(answer(true), answer(false));
  }
  if (alarmMs !== null) {
    clearTimeout(alarm);
    alarm = setTimeout(() => carryOut(authority.ring()), alarmMs);
  }
}

async function fetchLanguage(language) {
  // The authority sees for itself whether the files are there.
  await fetchBundle(new URL(`${LANGUAGES_URL}${language}.host.bin`, location))
    .then((bundle) => writeBundle(disk, bundle))
    .catch(() => {});
  tell("fetched", language);
}

function stageAfter(error) {
  if (!(error instanceof CannotRun)) return "failed";
  return /out of (\w+ )?memory|allocat/i.test(error.message) ? "no_memory" : "cannot_run";
}

async function start() {
  const files = fetchHostFiles(tell);
  const [pyodide, bundle, records] = await Promise.all([
    startInterpreter(files),
    files["host.bin"].whole.then((blob) => inflate(blob.stream())),
    read(code).catch(() => null),
    // A file that the server lacks fails the start here, since Pyodide would only wait for it.
    ...Object.values(files).map(({ whole }) => whole),
  ]);
  disk = pyodide.FS;
  writeBundle(disk, bundle);
  authority = pyodide.pyimport("game.host.worker").open_room(JSON.stringify(records));
  tell("stage", authority ? "ready" : "newer_save");
}

globalThis.onmessage = ({ data }) => {
  if (!code) {
    code = data;
    start().catch((error) => {
      tell("stage", stageAfter(error));
      console.error(error);
    });
    return;
  }
  carryOut(authority.hear(...data));
};
