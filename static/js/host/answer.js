// The host's ways of taking calls. Each hands new channels to `attach`, and returns a way to stop.
import { addressOf, CONNECT_WAIT_MS, carry, Registration, roomId } from "../channels/broker.js";
import { Channel } from "../channels/channel.js";
import { relayUrl } from "../channels/dial.js";

// Browsers allow a page only so many peer connections.
const RINGING_AT_ONCE = 80;
const LATE_TIMER_MS = 3_000;
const REPLACED = 4411;

export function answerPeers(room, attach, tell) {
  if (!globalThis.RTCPeerConnection) {
    if (!room.network.relay) tell("broker", "down");
    return () => {};
  }
  const ringing = new Set();
  const reached = new Set();
  let breaks = 0; // new settings and lost sockets, either of which cuts a call short

  function answer(connection) {
    if (connection.serialization !== "raw" || !connection.reliable || ringing.size >= RINGING_AT_ONCE) {
      connection.close();
      return;
    }
    const channel = new Channel();
    const [breaksBefore, rangAt] = [breaks, Date.now()];
    ringing.add(channel);
    connection.on("open", () => {
      ringing.delete(channel);
      reached.add(connection.peer);
    });
    setTimeout(() => {
      if (!ringing.delete(channel)) return;
      channel.fail("no-route");
      const hasSlept = Date.now() - rangAt > CONNECT_WAIT_MS + LATE_TIMER_MS;
      const isNews = !reached.has(connection.peer) && breaks === breaksBefore && !hasSlept;
      if (isNews && !room.network.relay) tell("failed_join", "");
    }, CONNECT_WAIT_MS);
    carry(channel, connection);
    attach(channel);
  }

  // A broker that the host has moved on from is kept: its guests' connections belong to it, and they redial there.
  const registrations = new Map();
  let current;

  function register(network, firstWaitMs) {
    const address = addressOf(network.broker);
    const hear = (event, connection) => {
      if (event === "returning") breaks++;
      if (event === "connection") answer(connection);
      else if (event !== "unavailable" && address === current) tell("broker", event);
    };
    current = address;
    if (!registrations.has(address))
      registrations.set(address, new Registration(roomId(room.code), room.key, network, hear, firstWaitMs));
    for (const registration of registrations.values()) registration.useIceServers(network.iceServers);
  }

  function retune({ detail: network }) {
    breaks++;
    register(network);
    queueMicrotask(() => tell("broker", registrations.get(current).isOpen ? "open" : "waiting"));
  }

  register(room.network, room.resumes ? 1_000 : undefined);
  addEventListener("networksettings", retune);
  return () => {
    removeEventListener("networksettings", retune);
    for (const registration of registrations.values()) registration.stop();
  };
}

export function answerRelay(room, attach) {
  let socket;
  let timer;

  function connect() {
    const guests = new Map();
    const mine = new WebSocket(relayUrl(room.network, { room: room.code, key: room.key }));
    const send = (text) => mine.readyState === WebSocket.OPEN && mine.send(text);
    socket = mine;
    mine.onmessage = ({ data }) => {
      const [, sign, guest] = /^([-+=])(\d+)/.exec(data);
      if (sign === "=") guests.get(guest)?.emit("frame", data.slice(guest.length + 2));
      else if (sign === "-") guests.get(guest)?.fail("");
      else {
        const channel = new Channel();
        channel.carrier = {
          send: (frame) => send(`=${guest} ${frame}`),
          close: () => guests.delete(guest) && send(`-${guest}`),
        };
        guests.set(guest, channel);
        channel.send("");
        channel.emit("open");
        attach(channel);
      }
    };
    mine.onclose = ({ code }) => {
      for (const channel of guests.values()) channel.fail("");
      if (socket && code !== REPLACED) timer = setTimeout(connect, 1_000);
    };
  }

  connect();
  return () => {
    clearTimeout(timer);
    socket.close();
    socket = null;
  };
}
