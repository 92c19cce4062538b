// Tries the broker and the ICE servers. game/page/features/connection_check/check.py says what the findings mean.
const PATIENCE_MS = 8_000;

export function probe(networkJson, listener) {
  const network = JSON.parse(networkJson);
  const tell = (finding) => queueMicrotask(() => listener(finding));
  if (!globalThis.RTCPeerConnection) return tell("unsupported");
  probeBroker(network, tell);
  gather(network.iceServers, tell)
    .catch(() => tell("bad-servers"))
    .then(() => tell("gathered"));
}

function probeBroker(network, tell) {
  const registration = globalThis.channels.registerGuest(network, (event) => {
    if (event === "returning") return;
    tell(event === "down" ? "broker-down" : "broker-open");
    queueMicrotask(() => registration.stop());
  });
}

/** Tells each candidate's type, and if a server refuses its login. */
async function gather(iceServers, tell) {
  const connection = new RTCPeerConnection({ iceServers });
  connection.createDataChannel("check");
  connection.onicecandidateerror = ({ errorCode }) => errorCode === 401 && tell("bad-login");
  await connection.setLocalDescription();
  await new Promise((resolve) => {
    connection.onicecandidate = ({ candidate }) =>
      candidate ? tell(candidate.candidate.split(" ")[7] ?? "") : resolve();
    setTimeout(resolve, PATIENCE_MS);
  });
  connection.close();
}

/** ../host/answer.js listens. */
export function retune(networkJson) {
  dispatchEvent(new CustomEvent("networksettings", { detail: JSON.parse(networkJson) }));
}
