// A PeerJS peer that stays registered with its broker, and its connections as channels.
// Its back-off is not in Python, since a guest registers while Python is still loading. A host shares this one.
import { Peer } from "peerjs";

export const CONNECT_WAIT_MS = 10_000;
const LONGEST_WAIT_MS = 30_000;

// Ids on the public broker are shared by all who use it.
export const roomId = (code) => `borrowed-strokes-${code}`;

// The same settings come from config.json and from MicroPython, whose dicts keep no order.
export const addressOf = (broker) => JSON.stringify(broker, ["host", "port", "path", "secure"]);

export class Registration {
  peer;
  #timer;
  #failures = 0;
  #hiddenAt = 0;
  #wasOpen = false;
  #opening = "open";

  /** `hear` gets "open", "down", "connection" (with it) and "unavailable"; after a break, "returning" and "back". */
  constructor(id, token, network, hear, firstWaitMs = CONNECT_WAIT_MS) {
    Object.assign(this, { id, token, network, hear });
    this.#attempt(firstWaitMs);
    document.addEventListener("visibilitychange", this.#onVisibility);
  }

  get isOpen() {
    return Boolean(this.peer?.open);
  }

  /** For the connections made from now on. */
  useIceServers(iceServers = []) {
    this.network = { ...this.network, iceServers };
    if (this.peer) this.peer.options.config = { iceServers };
  }

  stop() {
    document.removeEventListener("visibilitychange", this.#onVisibility);
    this.hear = () => {};
    this.peer?.destroy();
    clearTimeout(this.#timer);
  }

  // A phone that has slept often has a dead socket and does not know it.
  #onVisibility = () => {
    if (document.hidden) this.#hiddenAt = Date.now();
    else if (!this.isOpen || Date.now() - this.#hiddenAt > 5_000) {
      this.#noteBreak();
      this.#attempt(1_500);
    }
  };

  #noteBreak() {
    this.#wasOpen = false;
    this.#opening = "back";
    this.hear("returning");
  }

  // A broker that still holds this id from an unclean exit never says "open". Hanging up frees the id.
  #attempt(waitMs) {
    clearTimeout(this.#timer);
    try {
      if (!this.peer || this.peer.destroyed) this.#create();
      else {
        this.peer.disconnect();
        this.peer.reconnect();
      }
    } catch {
      // The browser refuses the address outright, as it does ws: from an https: page.
      this.#timer = setTimeout(() => this.#retry());
      return;
    }
    this.#timer = setTimeout(() => {
      if (waitMs >= CONNECT_WAIT_MS) this.hear("down");
      this.#attempt(Math.min(3 * waitMs, LONGEST_WAIT_MS));
    }, waitMs);
  }

  #create() {
    const { broker, iceServers } = this.network;
    this.peer = new Peer(this.id, { ...broker, token: this.token, config: { iceServers: iceServers ?? [] } });
    this.peer.on("open", () => {
      clearTimeout(this.#timer);
      this.#failures = 0;
      this.#wasOpen = true;
      this.hear(this.#opening);
    });
    this.peer.on("connection", (connection) => this.hear("connection", connection));
    this.peer.on("error", ({ type }) => {
      if (type === "peer-unavailable") this.hear("unavailable");
      else if (type === "browser-incompatible") clearTimeout(this.#timer);
      else if (type !== "webrtc") this.#retry();
    });
  }

  // One lost socket says nothing of the broker: phones close them when another app comes up.
  #retry() {
    if (this.#wasOpen) this.#noteBreak();
    else this.hear("down");
    clearTimeout(this.#timer);
    const pauseMs = Math.min(500 * 2 ** this.#failures++, 8_000);
    this.#timer = setTimeout(() => this.#attempt(CONNECT_WAIT_MS), pauseMs);
  }
}

export function carry(channel, connection) {
  channel.carrier = {
    send: (frame) => connection.open && connection.send(frame),
    close: () => connection.close(),
    backlog: () => connection.dataChannel?.bufferedAmount,
  };
  connection.on("open", () => channel.emit("open"));
  connection.on("data", (frame) => channel.emit("frame", frame));
  connection.on("close", () => channel.fail("no-route"));
  connection.on("error", () => channel.fail("no-route"));
}
