// The page's side of the service worker. game/page/browser/offline.py describes the events that it tells.
const release = document.documentElement.dataset.release;
const scope = new URL("./", location.href).href;
const script = `${scope}service-worker.js`;
const PLAYING_LOCK = `${STORAGE_PREFIX}playing:${scope}`;
const SERVER_WAIT_MS = 10_000;
const isAble = "serviceWorker" in navigator && "locks" in navigator;

let tell;
let registering; // gives nothing where the browser has no service worker for us
let filling = Promise.resolve();
let pinning = Promise.resolve();
let stopPlaying;

/** Whether a worker came to be in charge. */
const hasActivated = (worker) =>
  new Promise((resolve) => {
    const look = () => ["activated", "redundant"].includes(worker.state) && resolve(worker.state === "activated");
    worker.addEventListener("statechange", look);
    look();
  });

async function register() {
  // register() would queue behind the browser's check for updates, which can hang with no internet.
  const known = await navigator.serviceWorker.getRegistration(scope);
  const registration = known?.scope === scope && known.active ? known : await navigator.serviceWorker.register(script);
  if (registration && !registration.active) await hasActivated(registration.installing ?? registration.waiting);
  return registration;
}

/** Waits for a first installation, and gives null if there is no worker in charge after all. */
async function workingRegistration() {
  if (!(await registering)?.active) await filling;
  const registration = await registering;
  return registration?.active ? registration : null;
}

async function ask(question) {
  const { active } = await registering;
  const { port1, port2 } = new MessageChannel();
  active.postMessage([question, release], [port2]);
  const answer = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    // A worker that is replaced never answers, so the next one is asked.
    active.addEventListener("statechange", () => active.state === "redundant" && resolve(null));
  });
  port1.close();
  if (answer?.error) throw new Error(answer.error);
  return answer ? answer.value : ask(question);
}

async function look() {
  const { newest, canPlay, canHost, wantsHost, hostBytes } = await ask("look");
  const state = (isReady) => (isReady ? "ready" : "fetching");
  tell("size", String(hostBytes));
  tell("play", state(canPlay));
  tell("host", wantsHost || canHost ? state(canHost) : "absent");
  if (newest !== release) tell("outdated", "");
}

export function start(listener) {
  tell = listener;
  if (!isAble) {
    tell("unable", isSecureContext ? "browser" : "http");
    return;
  }
  navigator.serviceWorker.addEventListener("message", ({ data }) => tell("percent", String(data.percent)));
  navigator.serviceWorker.addEventListener("controllerchange", () => keep(false));
  addEventListener("online", () => keep(false));
  keep(false);
  filling.then(() => ask("tidy")).catch(() => {});
}

/** Fetches whatever this device lacks. Once `toHost` has been true, that includes what a host needs. */
export function keep(toHost) {
  if (!isAble) return;
  filling = filling.then(async () => {
    try {
      if (!(await registering)?.active) {
        // A TypeError is the network's fault, and worth another try. Any other error is a refusal.
        registering = register().catch((error) => (error instanceof TypeError ? null : undefined));
        if ((await registering) === undefined) return tell("unable", "browser");
      }
      if (toHost) await ask("wantHost");
      await look();
      await ask("fill");
      await look();
    } catch {
      tell("failed", "");
      // The files may be gone because the server has a newer release, which will then fetch its own.
      (await registering)?.update().catch(() => {});
    }
  });
}

export const isOnHomeScreen = () => matchMedia("(display-mode: standalone)").matches;
export const askToPersist = () => navigator.storage?.persist?.().catch(() => {});

/** Asks the server for a newer release and for its settings. */
export async function check() {
  const registration = await workingRegistration();
  if (!registration) return;
  ask("config").then(
    (config) => JSON.stringify(config) === glue.config || tell("config", JSON.stringify(config)),
    () => {},
  );
  try {
    await registration.update();
  } catch {
    // The address serves something else now, as a port on one's own computer soon does. Give it back.
    const answer = await fetch(script, { cache: "no-store" }).catch(() => null);
    if (answer?.status === 404 && (await unpin())) {
      await registration.unregister();
      tell("unable", "gone");
    }
  }
}

/** False if a tab is playing. */
const unpin = () =>
  navigator.locks.request(PLAYING_LOCK, { ifAvailable: true }, async (lock) => {
    if (lock) await ask("unpin").catch(() => {});
    return Boolean(lock);
  });

/** While a game is on, and after it if it was left unfinished, the site opens as this page's release. */
export function setGame(state) {
  if (!isAble) return;
  pinning = pinning.then(async () => {
    await stopPlaying?.();
    stopPlaying = null;
    if (!(await workingRegistration())) return;
    if (state === "over") await unpin();
    if (state !== "playing") return;
    stopPlaying = await holdPlayingLock();
    await ask("pin").catch(() => {});
  });
}

/** Gives a function that lets go, and waits until the lock is free. */
const holdPlayingLock = () =>
  new Promise((granted) => {
    const hold = () =>
      new Promise((letGo) =>
        granted(() => {
          letGo();
          return freed;
        }),
      );
    const freed = navigator.locks.request(PLAYING_LOCK, { mode: "shared" }, hold);
  });

async function fetchUpdate() {
  const registration = await workingRegistration();
  if (registration && (await ask("look")).newest !== release) return "ready";
  const signal = AbortSignal.timeout(SERVER_WAIT_MS);
  const page = await fetch(location.href, { cache: "reload", signal }).catch(() => null);
  if (!page?.ok) return "unreachable";
  if ((await page.text()).includes(release)) return "none";
  if (!registration) return "ready";
  await registration.update();
  const next = registration.installing ?? registration.waiting;
  if (next) await hasActivated(next);
  return (await ask("look")).newest === release ? "failed" : "ready";
}

/** Makes sure that a reload would give a newer release, and tells how that went. */
export async function prepareUpdate() {
  let outcome = await fetchUpdate().catch(() => "failed");
  await pinning;
  if (outcome === "ready" && (await workingRegistration()) && !(await unpin())) outcome = "playing";
  tell("update", outcome);
}
