// Starts everything that can start before Python: the download of the runtime, and the call to the host.
// Then it is the page's side of game/page/browser/platform.py.
import { fetchBundle, writeBundle } from "./bundles.js";
import { dialPeer, dialRelay, predial } from "./channels/dial.js";
import { copy, offer, share } from "./clipboard.js";
import { announce, fragment, listen, render, wellFormed } from "./dom.js";
import { switchboard } from "./host/switchboard.js";
import * as languages from "./languages.js";
import { load, save } from "./storage.js";

// Python's start holds the thread, so the call to the host goes first and its round trips pass meanwhile.
const DIALLING_WAIT_MS = 300;

const assetUrl = (name) => new URL(name, import.meta.url).href;
const openedAt = Date.now();
let files;
let isRenderQueued = false;

// A message task runs after the frames that have already arrived, and unlike a timer it is never throttled.
const renders = new MessageChannel();
renders.port1.onmessage = () => {
  isRenderQueued = false;
  glue.page.render();
};

const glue = {
  canShare: "share" in navigator,
  assetUrl,
  languages,
  announce,
  fragment,
  render,
  load,
  dialPeer,
  dialRelay,
  now: () => Date.now() - openedAt,
  randomBytes: (count) => JSON.stringify([...crypto.getRandomValues(new Uint8Array(count))]),
  normalise: (text) => text.normalize("NFC"),
  countMarks: (text) => text.match(/\p{M}/gu)?.length ?? 0,
  typedName: () => wellFormed(document.querySelector("[name=name]")?.value ?? ""),
  save(area, key, json) {
    if (!save(area, key, json)) queueMicrotask(() => glue.page.unsaved());
  },
  renderSoon() {
    if (!isRenderQueued) renders.port2.postMessage(null);
    isRenderQueued = true;
  },
  copy: (text, onDone) => void copy(text).then(onDone),
  offer,
  share: (url, onDone) => void share(url).then(onDone),
  eraseSavedRoom: async (code) => (await import("./host/saves.js")).erase(code),
  host: (roomJson, listener) => switchboard(JSON.parse(roomJson), listener),
  /** Fetches ./NAME/index.js, and offers its exports as glue.NAME. */
  loadModule(name, onDone) {
    import(`./${name}/index.js`).then(
      (module) => {
        glue[name] = module;
        onDone(module);
      },
      () => onDone(null),
    );
  },
  loadTheRest(onDone) {
    const code = fetchBundle(assetUrl("play.bin")).then((bundle) => writeBundle(files, bundle));
    const rest = import("./rest.js").then((module) => module.start(glue));
    Promise.all([code, rest]).then(
      () => onDone(true),
      () => onDone(false),
    );
  },
  /** Takes the entry points that game/page/main.py lists. */
  attach(page) {
    glue.page = page;
    page.address(fragment());
    page.render();
    listen(page);
    setInterval(page.tick, 250);
    document.documentElement.dataset.python = "ready";
  },
};
globalThis.glue = glue;

async function start() {
  let dialling;
  const lobbyCode = fetchBundle(assetUrl("lobby.bin"));
  // PyScript fetches every plugin that is not turned off for Pyodide too, though this page never starts that.
  const textContent = document.querySelector("script[type=mpy]").getAttribute("config");
  document.head.append(Object.assign(document.createElement("py-config"), { textContent }));
  const runtime = import(PYSCRIPT_URL).then(({ hooks }) => {
    hooks.main.onReady.add(async ({ interpreter }) => {
      files = interpreter.FS;
      writeBundle(files, await lobbyCode);
      await configured;
      await languages.loadPart(languages.current(), "lobby");
      await Promise.race([dialling, new Promise((done) => setTimeout(done, DIALLING_WAIT_MS))]);
    });
  });
  const configured = fetch("config.json").then(async (response) => {
    const config = await response.json();
    glue.config = JSON.stringify(config);
    const code = globalThis.codeToDial;
    const pass = code && JSON.parse(load("localStorage", `room:${code}`));
    if (code && !pass?.hosts && !pass?.network) dialling = predial(code, config);
  });
  configured.catch(() => globalThis.failToStart("config"));
  await Promise.all([runtime, lobbyCode]);
}

// The first scripts may already have found that the game cannot run here.
if (!document.documentElement.dataset.python) start().catch(() => globalThis.failToStart());
