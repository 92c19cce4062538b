// A connection whose descriptions travel by hand. game/page/features/pairing/sides.py has its interface.
import "./scanner.js";

// With no internet, STUN servers never answer. Local addresses are known long before this.
const GATHER_MS = 1_500;

export function handshake(offer, iceServersJson, listener) {
  const link = new globalThis.links.Link();
  let connection;
  let isOpen = false;
  const tell = (event, text = "") => link.isClosed || listener(event, text);

  async function describe() {
    connection = new RTCPeerConnection({ iceServers: JSON.parse(iceServersJson) });
    const channel = connection.createDataChannel("game", { negotiated: true, id: 0 });
    link.carrier = {
      send: (frame) => channel.readyState === "open" && channel.send(frame),
      close: () => connection.close(),
      backlog: () => channel.bufferedAmount,
    };
    channel.onopen = () => {
      isOpen = true;
      link.emit("open");
      tell("open");
    };
    channel.onmessage = ({ data }) => link.emit("frame", data);
    const end = () => (isOpen ? link.fail("no-route") : tell("stalled"));
    channel.onclose = end;
    connection.onconnectionstatechange = () => connection.connectionState === "failed" && end();
    if (offer) await connection.setRemoteDescription({ type: "offer", sdp: offer });
    await connection.setLocalDescription();
    await new Promise((resolve) => {
      connection.onicecandidate = ({ candidate }) => candidate || resolve();
      setTimeout(resolve, GATHER_MS);
    });
    if (!link.isClosed) tell("described", connection.localDescription.sdp);
  }

  describe().catch(() => tell("refused"));
  return {
    link,
    accept(sdp) {
      connection.setRemoteDescription({ type: "answer", sdp }).catch(() => tell("refused"));
    },
    close: () => link.close(),
  };
}
