// The page's side of the service worker. It decides nothing: game/page/features/offline/worker.py has its interface.
export const release = document.documentElement.dataset.release;
const isAble = "serviceWorker" in navigator && "locks" in navigator;
export const inability = isAble ? "" : isSecureContext ? "browser" : "http";

const scope = new URL("./", location.href).href;
const script = `${scope}service-worker.js`;
// Tabs of earlier releases hold this too.
const PLAYING_LOCK = `${STORAGE_PREFIX}playing:${scope}`;
const SERVER_WAIT_MS = 10_000;

const queues = { filling: Promise.resolve(), pinning: Promise.resolve() };
let registering; // gives nothing where the browser has no service worker for us
let letGo;

/** Waits until a worker has come to one of these states, or has been given up. */
const reaches = (worker, ...states) =>
  new Promise((resolve) => {
    const look = () => [...states, "redundant"].includes(worker.state) && resolve();
    worker.addEventListener("statechange", look);
    look();
  });
const installed = ({ installing }) => installing && reaches(installing, "installed", "activated");
const succeeds = (promise) => promise.then(() => true).catch(() => false);

export const run = (work) => void Promise.resolve(work);
export const idle = (name) => queues[name];
export function queue(name, work) {
  queues[name] = queues[name].then(() => work);
}

export function listen(onPercent, onChance) {
  navigator.serviceWorker.addEventListener("message", ({ data }) => onPercent(data.percent));
  navigator.serviceWorker.addEventListener("controllerchange", () => onChance());
  addEventListener("online", () => onChance());
}

async function findRegistration(onWaiting) {
  // register() would queue behind the browser's check for updates, which can hang with no internet.
  const known = await navigator.serviceWorker.getRegistration(scope);
  const registration = known?.scope === scope && known.active ? known : await navigator.serviceWorker.register(script);
  if (!registration) return undefined;
  if (!registration.active) await reaches(registration.installing ?? registration.waiting, "activated");
  const watch = async () => {
    await installed(registration);
    if (registration.waiting) onWaiting();
  };
  registration.addEventListener("updatefound", watch);
  watch();
  return registration;
}

export async function register(onWaiting) {
  // A TypeError is the network's fault, and worth another try. Any other error is a refusal.
  registering = findRegistration(onWaiting).catch((error) => (error instanceof TypeError ? null : undefined));
  return (await registering) !== undefined;
}

export const unregister = async () => (await registering).unregister();
export const has = async (role) => Boolean((await registering)?.[role]);

export async function ask(question, role = "active", subject = release) {
  const worker = (await registering)?.[role];
  if (!worker) return "";
  const { port1, port2 } = new MessageChannel();
  worker.postMessage([question, subject], [port2]);
  const answer = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    // A worker that is replaced never answers, so the next one is asked.
    reaches(worker).then(resolve);
  });
  port1.close();
  if (!answer) return ask(question, role);
  return answer.error ? "" : JSON.stringify(answer.value ?? null);
}

export async function update() {
  const registration = await registering;
  return Boolean(registration) && succeeds(registration.update().then(() => installed(registration)));
}

export async function activate() {
  const { waiting } = await registering;
  return !waiting || (Boolean(await ask("takeOver", "waiting")) && succeeds(reaches(waiting, "activated")));
}

export async function compare() {
  try {
    const page = await fetch(location.href, { cache: "reload", signal: AbortSignal.timeout(SERVER_WAIT_MS) });
    if (page.ok) return (await page.text()).includes(release) ? "same" : "other";
  } catch {
    // The same as an answer that is no page.
  }
  return "unreachable";
}

export const gone = async () => (await fetch(script, { cache: "no-store" }).catch(() => null))?.status === 404;

export const lock = () =>
  new Promise((granted) => {
    const hold = () =>
      new Promise((done) => {
        letGo = () => {
          done();
          return freed;
        };
        granted();
      });
    const freed = navigator.locks.request(PLAYING_LOCK, { mode: "shared" }, hold);
  });
export const unlock = async () => letGo?.();

export const unpin = () =>
  navigator.locks.request(PLAYING_LOCK, { ifAvailable: true }, async (isFree) => {
    if (isFree) await ask("unpin");
    return Boolean(isFree);
  });

export const serves = () => Boolean(navigator.serviceWorker?.controller);
export const thrifty = () => Boolean(navigator.connection?.saveData);
export const standalone = () => matchMedia("(display-mode: standalone)").matches;
export const persist = () => void navigator.storage?.persist?.().catch(() => {});
