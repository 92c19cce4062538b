// Carries frames between channels and the authority's worker, and hands it the time. It reads none of them.
import { Channel } from "../channels/channel.js";
import { answerPeers, answerRelay } from "./answer.js";
import { holdRoom } from "./lock.js";

// Lets a last frame leave before its channel is closed.
const FAREWELL_MS = 500;
// As long as a guest goes on calling.
const RETIRED_MS = 15 * 60_000;

export function switchboard(room, listener) {
  const channels = new Map(); // open ones, by id
  const stops = [];
  let lastId = 0;
  let worker;
  let isReady = false;
  let isStopped = false;
  let wakeTimer;
  let standIn = room.loadingFrame; // the answer to every frame while there is no authority

  const tell = (event, value) => isStopped || listener(event, String(value));
  const forward = (event, id = "", frame = "") => isReady && worker.postMessage([event, id, frame, Date.now()]);

  function attach(channel, opening = "open") {
    const id = String(++lastId);
    channel.listen((event, frame) => {
      if (event === "open") channels.set(id, { channel, opening });
      else if (!channels.has(id)) return;
      else if (event === "close") channels.delete(id);
      if (isReady) forward(event === "open" ? opening : event, id, frame);
      else if (event === "frame") channel.send(standIn);
    });
  }

  function connect() {
    const [near, far] = [new Channel(), new Channel()];
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.carrier = {
        send: (frame) => queueMicrotask(() => to.emit("frame", frame)),
        close: () => queueMicrotask(() => to.fail("")),
      };
      from.emit("open");
    }
    attach(far, "open_local");
    return near;
  }

  function carryOut({ sends, waitMs }) {
    for (const [id, frame] of sends) {
      const channel = channels.get(id)?.channel;
      if (frame !== null) channel?.send(frame);
      else if (channels.delete(id)) setTimeout(() => channel.close(), FAREWELL_MS);
    }
    clearTimeout(wakeTimer);
    wakeTimer = setTimeout(() => forward("tick"), waitMs);
  }

  function hearWorker({ data }) {
    if (data.sends) return carryOut(data);
    // It goes back with the time, which only the page tells.
    if (data.event === "fetched") return forward("fetched", data.value);
    tell(data.event, data.value);
    if (data.event !== "stage") return;
    // Any other stage is the end of it, and guests must not go on hearing that the game is loading.
    if (data.value !== "ready") return stop();
    isReady = true;
    for (const [id, { channel, opening }] of channels) {
      forward(opening, id);
      channel.send(room.readyFrame);
    }
  }

  function begin() {
    tell("stage", "loading");
    stops.push(answerPeers(room, attach, tell));
    if (room.network.relay) stops.push(answerRelay(room, attach));
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = hearWorker;
    // The room recovers from its own faults, so an error here means that the interpreter is gone.
    worker.onerror = () => {
      tell("stage", "failed");
      stop();
    };
    worker.postMessage(room.code);
    // The room reads a long gap between calls as sleep, so it must hear the time even while the worker is busy.
    const pulse = setInterval(() => forward("tick"), 1_000);
    stops.push(
      () => clearInterval(pulse),
      () => worker.terminate(),
    );
  }

  function stop() {
    isStopped = true;
    isReady = false;
    clearTimeout(wakeTimer);
    removeEventListener("pagehide", leavePage);
    // Guests who are hung up on redial at once, instead of waiting out a silence.
    for (const { channel } of channels.values()) channel.close();
    for (const stopOne of stops.splice(0).reverse()) stopOne();
  }

  function retire(frame) {
    standIn = frame;
    isStopped = true;
    isReady = false;
    worker.terminate();
    letGo(); // so that the saved room can be erased
    setTimeout(stop, RETIRED_MS);
  }

  function leavePage() {
    if (!isStopped) addEventListener("pageshow", () => location.reload());
    stop();
  }

  addEventListener("pagehide", leavePage);
  const letGo = holdRoom(room.code, begin, () => tell("stage", "elsewhere"));
  stops.push(letGo);
  return { connect, attach: (channel) => attach(channel), stop, retire };
}
