// One large file, fetched in as many attempts as it takes. Its address names its content, so the pieces always fit.
// This is not in Python, since it fetches the host's interpreter, and also runs in the service worker.

// A line that has brought nothing for this long has been cut without a word, as when a phone switches apps.
const STALL_MS = 12_000;
const LOOK_MS = 2_000;
// Shared, since on a thin line one file may wait while the others move.
let lastSignMs = 0;
// The browser's own: host/interpreter.js puts another in its place while Pyodide starts.
const { fetch } = globalThis;

/** The server has answered, and does not have the file. */
export class Missing extends Error {}

// Some servers answer for a missing file with a page, and call it a success.
export const isFile = ({ status, headers }) => status === 200 && !headers.get("Content-Type")?.includes("html");
const isBusy = ({ status }) => status >= 500 || status === 408 || status === 429;

export class Download {
  chunks = [];
  bytes = 0;
  /** Called with each new chunk. */
  followers = new Set();
  /** Settles when the server has answered the latest attempt, with its headers. */
  headers;
  #onAnswer;
  #attempt;
  #stop;
  #cache = "force-cache";
  #wholeCost = 0; // the bytes that the whole file takes on the line, or 0 if the server cannot send a part
  #shortEnd;

  constructor(url, size) {
    this.url = url;
    this.size = size;
  }

  /** Fetches the rest, or joins the attempt that is under way. After a break it can be called again. */
  attempt() {
    this.#attempt ??= this.#fetchRest().catch((error) => {
      this.#attempt = null;
      throw error;
    });
    return this.#attempt;
  }

  /** A copy of the next response, as the server gave it. */
  nextAnswer() {
    return new Promise((resolve) => {
      this.#onAnswer = resolve;
    });
  }

  stop() {
    this.#stop?.abort();
  }

  async #fetchRest() {
    this.#stop = new AbortController();
    const watch = watchForStall(() => this.stop());
    try {
      const asking = this.#ask(this.#stop.signal);
      this.headers = asking.then(({ headers }) => headers);
      await this.headers;
      const response = await asking;
      this.#onAnswer?.(response.clone());
      this.#onAnswer = null;
      await this.#read(response);
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      clearInterval(watch);
    }
  }

  async #ask(signal) {
    // Browsers ask for a part uncompressed, so it may cost more than the whole.
    const wantsPart = this.bytes > 0 && this.size - this.bytes < this.#wholeCost;
    const options = wantsPart
      ? { cache: "no-store", headers: { Range: `bytes=${this.bytes}-` } }
      : { cache: this.#cache };
    const response = await fetch(this.url, { signal, ...options });
    const { status, headers } = response;
    const length = Number(headers.get("Content-Length"));
    const isThePart =
      status === 206 &&
      !headers.has("Content-Encoding") &&
      headers.get("Content-Range") === `bytes ${this.bytes}-${this.size - 1}/${this.size}`;
    if (isThePart) return response;
    if (isFile(response) && !(wantsPart && length > this.#wholeCost)) {
      if (!this.bytes) this.#wholeCost = length || this.size / 3;
      return response;
    }
    if (isBusy(response)) {
      this.#cache = "reload";
      throw new Error(`${this.url}: ${status}`);
    }
    response.body?.cancel();
    if (wantsPart) this.#wholeCost = 0;
    else if (this.#cache === "reload") throw new Missing(`${this.url}: ${status}`);
    else this.#cache = "reload"; // the browser's own cache may hold a failure
    return this.#ask(signal);
  }

  async #read({ status, body }) {
    let at = status === 206 ? this.bytes : 0;
    const reader = body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      lastSignMs = Date.now();
      at += next.value.length;
      if (at <= this.bytes) continue;
      const chunk = next.value.subarray(this.bytes - at);
      this.chunks.push(chunk);
      this.bytes = at;
      for (const follow of this.followers) follow(chunk);
    }
    // An answer of no stated length can be cut off with no error. A file that ends there twice has been edited.
    if (at >= this.size || at === this.#shortEnd) return;
    this.#shortEnd = at;
    this.#cache = "reload";
    throw new Error(`${this.url} was cut short`);
  }
}

// It takes two looks, so that a page which has only just woken can first read what came meanwhile.
function watchForStall(onStall) {
  const startMs = Date.now();
  let looks = 0;
  return setInterval(() => {
    looks = Date.now() - Math.max(startMs, lastSignMs) > STALL_MS ? looks + 1 : 0;
    if (looks > 1) onStall();
  }, LOOK_MS);
}
