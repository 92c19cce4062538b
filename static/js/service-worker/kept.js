// What this device keeps of the site. Assets are named after their content, so releases share one cache.
// RELEASE comes from the build: an id, and the sizes of the files needed to `play` and, besides, to `host`.
// Its `languages` list more of each, which are needed once a page has said that it uses them.
import { CacheFirst, NetworkFirst } from "workbox-strategies";
import { isFile } from "../download.js";
import { address, cacheName, matchOptions } from "./cache.js";
import { keepHostFile } from "./host-files.js";

const onlyFiles = { cacheWillUpdate: ({ response }) => (isFile(response) ? response : null) };

// The browser's own cache is trusted at any age, so that nothing is downloaded twice, unless it holds a failure.
export const assets = new CacheFirst({
  cacheName,
  matchOptions,
  fetchOptions: { cache: "force-cache" },
  plugins: [
    onlyFiles,
    { fetchDidSucceed: ({ request, response }) => (isFile(response) ? response : fetch(request, { cache: "reload" })) },
  ],
});

/** For files that may be edited after the build. An answer that comes too late is kept for next time. */
export const editable = (networkTimeoutSeconds) =>
  new NetworkFirst({
    cacheName,
    matchOptions,
    networkTimeoutSeconds,
    fetchOptions: { cache: "no-cache" },
    plugins: [{ fetchDidSucceed: ({ response }) => (isFile(response) ? response : Promise.reject(response)) }],
  });

// Our own records sit beside the files, at addresses that the server never has.
const recordAddress = (name) => address(`kept/${name}`);
export const read = (name) => caches.match(recordAddress(name), { cacheName });
export const write = async (name, response) => (await caches.open(cacheName)).put(recordAddress(name), response);
export const erase = async (name) => (await caches.open(cacheName)).delete(recordAddress(name));

async function keptAddresses() {
  return new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
}

const languageFiles = (kept, part) =>
  Object.entries(RELEASE.languages).flatMap(([code, files]) =>
    kept.has(recordAddress(`language-${code}`)) ? files[part] : [],
  );

export async function readiness() {
  const kept = await keptAddresses();
  const has = (paths) => paths.every((path) => kept.has(address(path)));
  const canPlay =
    kept.has(recordAddress(`page-${RELEASE.id}`)) &&
    has([...Object.keys(RELEASE.play), ...RELEASE.editable, ...languageFiles(kept, "play")]);
  return {
    canPlay,
    canHost: canPlay && has([...Object.keys(RELEASE.host), ...languageFiles(kept, "host")]),
    hostBytes: Object.values(RELEASE.host).reduce((sum, size) => sum + size),
    wantsHost: kept.has(recordAddress("wants-host")),
  };
}

/** Fetches whatever is missing, and throws unless all is then kept. `alsoWantsHost` is asked at the last moment. */
export async function fill(event, onPercent, alsoWantsHost = () => false) {
  const kept = await keptAddresses();
  const wantsHost = kept.has(recordAddress("wants-host")) || alsoWantsHost();
  const lacks = (path) => !kept.has(address(path));
  const wanted = { ...RELEASE.play, ...(wantsHost && RELEASE.host) };
  const missing = Object.keys(wanted).filter(lacks);
  const total = missing.reduce((sum, path) => sum + wanted[path], 0);
  let bytes = 0;
  let shown = 0;
  const count = ({ length }) => {
    bytes += length;
    const percent = Math.floor(Math.min(bytes / total, 1) * 20) * 5;
    if (percent > shown) onPercent(percent);
    shown = percent;
  };
  // WebKit refuses a stream whose `write` is undefined.
  const keep = async (strategy, path, write = () => {}) => {
    const [answer, stored] = strategy.handleAll({ event, request: address(path) });
    await Promise.all([answer.then(({ body }) => body.pipeTo(new WritableStream({ write }))), stored]);
  };
  await Promise.all([
    ...missing.map((path) => (path in RELEASE.host ? keepHostFile(address(path), count) : keep(assets, path, count))),
    ...[...languageFiles(kept, "play"), ...(wantsHost ? languageFiles(kept, "host") : [])]
      .filter(lacks)
      .map((path) => keep(assets, path)),
    ...RELEASE.editable.filter(lacks).map((path) => keep(editable(), path)),
    kept.has(recordAddress(`page-${RELEASE.id}`)) || keepPage(),
  ]);
  const { canPlay, canHost } = await readiness();
  if (!canPlay || (wantsHost && !canHost)) throw new Error("Some files were not kept");
}

async function keepPage() {
  const response = await fetch(registration.scope, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(RELEASE.id)) throw new Error("The server's page is of another release");
  // Made anew, since a browser will not open a response that was redirected.
  await write(`page-${RELEASE.id}`, new Response(html, { headers: response.headers }));
}

export async function dropOtherReleases() {
  const languages = Object.entries(RELEASE.languages);
  const paths = [
    ...Object.keys({ ...RELEASE.play, ...RELEASE.host }),
    ...RELEASE.editable,
    ...languages.flatMap(([, { play, host }]) => [...play, ...host]),
  ];
  const records = [`page-${RELEASE.id}`, "wants-host", "pin", ...languages.map(([code]) => `language-${code}`)];
  const needed = new Set([...paths.map(address), ...records.map(recordAddress)]);
  const [cache, kept] = await Promise.all([caches.open(cacheName), keptAddresses()]);
  if (registration.installing || registration.waiting) return;
  await Promise.all([...kept].filter((url) => !needed.has(url)).map((url) => cache.delete(url)));
}
