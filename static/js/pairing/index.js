// A connection whose descriptions travel by hand. game/page/features/pairing/sides.py has its interface.
export { watch } from "./scanner.js";

// With no internet, STUN servers never answer. Local addresses are known long before this.
const GATHER_MS = 1_500;

export function handshake(offer, iceServersJson, listener) {
  const channel = new globalThis.channels.Channel();
  let connection;
  let isOpen = false;
  const tell = (event, text = "") => channel.isClosed || listener(event, text);

  async function describe() {
    connection = new RTCPeerConnection({ iceServers: JSON.parse(iceServersJson) });
    const dataChannel = connection.createDataChannel("game", { negotiated: true, id: 0 });
    channel.carrier = {
      send: (frame) => dataChannel.readyState === "open" && dataChannel.send(frame),
      close: () => connection.close(),
      backlog: () => dataChannel.bufferedAmount,
    };
    dataChannel.onopen = () => {
      isOpen = true;
      channel.emit("open");
      tell("open");
    };
    dataChannel.onmessage = (message) => channel.emit("frame", message.data);
    const end = () => (isOpen ? channel.fail("no-route") : tell("stalled"));
    dataChannel.onclose = end;
    connection.onconnectionstatechange = () => connection.connectionState === "failed" && end();
    if (offer) await connection.setRemoteDescription({ type: "offer", sdp: offer });
    await connection.setLocalDescription();
    await new Promise((resolve) => {
      connection.onicecandidate = ({ candidate }) => candidate || resolve();
      setTimeout(resolve, GATHER_MS);
    });
    if (!channel.isClosed) tell("described", connection.localDescription.sdp);
  }

  describe().catch(() => tell("refused"));
  return {
    channel,
    accept(sdp) {
      connection.setRemoteDescription({ type: "answer", sdp }).catch(() => tell("refused"));
    },
    close: () => channel.close(),
  };
}
