const waiting = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => waiting.shift()();

/** Runs after input and painting have had their turn. Unlike a timer, it is not slowed in a hidden tab. */
export function soon(work) {
  waiting.push(work);
  channel.port2.postMessage(null);
}
