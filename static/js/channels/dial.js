// A guest's ways of calling a room.
import { addressOf, CONNECT_WAIT_MS, carry, Registration, roomId } from "./broker.js";
import { Channel } from "./channel.js";

const calls = new Map(); // channels that are not open yet, each with its connection once it has one
let registration;
let early;

const randomId = () => Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("");
const registerGuest = (network, hear) =>
  new Registration(`borrowed-strokes-guest-${randomId()}`, randomId(), network, hear);

// For the modules that load later. If they imported these, the first script would be split into more downloads.
globalThis.channels = { Channel, registerGuest };

/**
 * Calls while Python is still loading. Its first dialPeer takes the call over.
 * Resolves once the browser can go on with the handshake without this thread.
 */
export function predial(code, network) {
  return new Promise((onUnderWay) => {
    early = { code, onUnderWay, channel: dialPeer(code, JSON.stringify(network)) };
  });
}

export function dialPeer(code, networkJson) {
  const waiting = early;
  early = null;
  if (waiting?.code === code) return waiting.channel;
  waiting?.channel.close();
  const network = JSON.parse(networkJson);
  const channel = new Channel();
  if (!globalThis.RTCPeerConnection) {
    if (network.relay) return dialRelay(code, networkJson);
    channel.fail("unsupported");
    return channel;
  }
  register(network);
  const call = { code };
  calls.set(channel, call);
  startWait(channel, call);
  connectAll();
  return channel;
}

function startWait(channel, call) {
  clearTimeout(call.timer);
  call.timer = setTimeout(() => calls.delete(channel) && channel.fail(stageOf(call)), CONNECT_WAIT_MS);
}

function stageOf({ connection }) {
  if (!connection) return "broker";
  return connection.peerConnection?.remoteDescription ? "no-route" : "no-room";
}

function register(network) {
  // Stopping a registration closes its channels, and a silent one may be the only way left to the host.
  if (registration && addressOf(registration.network.broker) === addressOf(network.broker)) {
    registration.useIceServers(network.iceServers);
    return;
  }
  registration?.stop();
  registration = registerGuest(network, (event, connection) => {
    if (event === "open" || event === "back") connectAll();
    else if (event === "connection") connection.close();
    else if (event === "down") failAll("broker");
    // The broker does not say which offer went unanswered, and a later one may yet be: the oldest is failed.
    else if (event === "unavailable") failAll("no-room", 1);
  });
}

function connectAll() {
  for (const [channel, call] of calls) {
    if (call.connection || channel.isClosed || !registration.isOpen) continue;
    try {
      call.connection = registration.peer.connect(roomId(call.code), { reliable: true, serialization: "raw" });
    } catch {
      channel.fail("no-route"); // the browser refuses these ICE servers, or any more connections
      continue;
    }
    // A host who wakes answers late, and the time that they slept must not be blamed on the network.
    call.connection.peerConnection.addEventListener("signalingstatechange", () => {
      startWait(channel, call);
      if (stageOf(call) === "no-route") channel.emit("answered");
    });
    call.connection.on("open", () => calls.delete(channel));
    call.connection.once("iceStateChanged", () => early?.onUnderWay());
    carry(channel, call.connection);
  }
}

function failAll(stage, most = Infinity) {
  const stuck = [...calls].filter(([channel, call]) => !channel.isClosed && stageOf(call) === stage);
  for (const [channel] of stuck.slice(0, most)) channel.fail(stage);
}

export function relayUrl(network, query) {
  const url = new URL(network.relay, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  url.search = new URLSearchParams(query);
  url.hash = "";
  return url;
}

export function dialRelay(code, networkJson) {
  const channel = new Channel();
  const socket = new WebSocket(relayUrl(JSON.parse(networkJson), { room: code }));
  channel.carrier = {
    send: (frame) => socket.readyState === WebSocket.OPEN && socket.send(frame),
    close: () => socket.close(),
    backlog: () => socket.bufferedAmount,
  };
  const timer = setTimeout(
    () => channel.fail(socket.readyState === WebSocket.OPEN ? "no-room" : "broker"),
    CONNECT_WAIT_MS,
  );
  // The server accepts a socket even to refuse it, so the channel opens on the host's empty greeting.
  socket.onmessage = ({ data }) => {
    clearTimeout(timer);
    channel.emit(data === "" ? "open" : "frame", data);
  };
  socket.onclose = ({ code: closeCode }) => channel.fail(closeCode === 1006 ? "broker" : "no-room");
  return channel;
}
