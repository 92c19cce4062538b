// Runs the authority in Pyodide, and carries out its orders. game/host/saver.py decides when to write and to send.
import { inflate, writeBundle } from "../bundles.js";
import { fetchHostFiles } from "./files.js";
import { CannotRun, startInterpreter } from "./interpreter.js";
import { read, write } from "./saves.js";

const tell = (event, value) => postMessage({ event, value });

let code;
let authority;
let alarm;

function carryOut(ordersJson) {
  const { records, sends, wait_ms: waitMs, alarm_ms: alarmMs, warns } = JSON.parse(ordersJson);
  if (warns) tell("saving", "failed");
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
  writeBundle(pyodide.FS, bundle);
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
