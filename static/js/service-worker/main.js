// The service worker. A new one takes over when no page is open or when the player updates, so never under a page
// that is loading. Earlier releases stay in the cache, and opening the site gives one of them if a game has pinned it.
// Those two rules apply before there is a page to run Python. game/page/features/offline/ has the others.
import { registerRoute, setCatchHandler } from "workbox-routing";
import { address } from "./cache.js";
import { hostFile, isHostFile, stopHostFiles } from "./host-files.js";
import { assets, dropOtherReleases, editable, erase, fill, read, readiness, write } from "./kept.js";

// Less than the interpreter takes to start, so a network that never answers costs the page nothing.
const EDITABLE_WAIT_S = 0.15;
// A pin outlasts a closed tab, but not the evening.
const PIN_MS = 12 * 3_600_000;

async function openPages() {
  const windows = await clients.matchAll({ includeUncontrolled: true });
  return windows.filter(({ url }) => isPage(new URL(url)));
}

const isPage = ({ origin, pathname }) => [address("./"), address("index.html")].includes(origin + pathname);

async function pinnedRelease() {
  const pin = await (await read("pin"))?.json();
  return pin && Date.now() < pin.untilMs ? pin.release : null;
}

async function page({ request }) {
  const [pinned, newest] = await Promise.all([pinnedRelease(), read(`page-${RELEASE.id}`)]);
  return (pinned && (await read(`page-${pinned}`))) || newest || fetch(request);
}

async function tellPercent(percent) {
  for (const client of await openPages()) client.postMessage({ percent });
}

let isPrefetching = false;

// Pages of earlier releases ask these too.
const ANSWERS = {
  look: async () => ({ newest: RELEASE.id, ...(await readiness()) }),
  fill: (event) => fill(event, tellPercent),
  // Only a whole host's part is wanted from then on, so that no later visit as a guest goes on with this.
  async prefetch(event) {
    isPrefetching = true;
    await fill(event, tellPercent, () => isPrefetching).catch((error) => {
      if (isPrefetching) throw error;
    });
    if ((await readiness()).canHost) await ANSWERS.wantHost();
  },
  async stopPrefetch() {
    isPrefetching = false;
    if (!(await read("wants-host"))) stopHostFiles();
  },
  takeOver: () => skipWaiting(),
  wantHost: () => write("wants-host", new Response()),
  wantLanguage: (_, code) => write(`language-${code}`, new Response()),
  pin: (_, release) => write("pin", new Response(JSON.stringify({ release, untilMs: Date.now() + PIN_MS }))),
  unpin: () => erase("pin"),
  async config(event) {
    const [answer, stored] = editable().handleAll({ event, request: address("config.json") });
    await Promise.all([answer, stored]);
    return (await answer).json();
  },
  async tidy(_, release) {
    const inUse = [release, (await pinnedRelease()) ?? release];
    if (inUse.every((id) => id === RELEASE.id) && (await openPages()).length === 1) await dropOtherReleases();
  },
};

addEventListener("install", (event) => event.waitUntil(ANSWERS.fill(event)));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  const [question, subject] = event.data;
  const answering = ANSWERS[question](event, subject).then(
    (value) => ({ value }),
    (error) => ({ error: String(error) }),
  );
  event.waitUntil(answering.then((answer) => event.ports[0].postMessage(answer)));
});

registerRoute(({ request, url }) => request.mode === "navigate" && isPage(url), page);
registerRoute(({ url }) => isHostFile(url.href), hostFile);
registerRoute(({ url }) => url.href.startsWith(address("assets/")), assets);
registerRoute(({ url }) => RELEASE.editable.map(address).includes(url.href), editable(EDITABLE_WAIT_S));
// With nothing kept, the page hears what the server itself says.
setCatchHandler(({ request }) => fetch(request).catch(() => Response.error()));
