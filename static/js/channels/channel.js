// A channel carries text frames between two pages. game/page/net/connection.py has its interface.

// A reader this far behind is not reading.
const BACKLOG_BYTES = 1024 * 1024;

export class Channel {
  #listener;
  #early = [];
  #isClosed = false;
  /** Set by whoever made the channel: {send(frame), close(), backlog()}. */
  carrier;

  listen(listener) {
    this.#listener = listener;
    // Later, so that the listener is never called from inside its own call to listen.
    queueMicrotask(() => {
      const early = this.#early;
      this.#early = null;
      for (const [event, text] of early) this.#listener?.(event, text);
    });
  }

  send(frame) {
    if (this.#isClosed) return;
    if (this.carrier.backlog?.() > BACKLOG_BYTES) queueMicrotask(() => this.fail("slow"));
    else this.carrier.send(frame);
  }

  close() {
    this.#listener = null;
    this.fail("");
  }

  get isClosed() {
    return this.#isClosed;
  }

  emit(event, text = "") {
    if (event === "frame" && typeof text !== "string") this.fail("not-text");
    else if (!this.#isClosed) this.#deliver(event, text);
  }

  fail(reason) {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.carrier?.close();
    this.#deliver("close", reason);
  }

  #deliver(event, text) {
    if (this.#early) this.#early.push([event, text]);
    else this.#listener?.(event, text);
  }
}
