// The phone profile for pages that are already connected. It gives all of a page's channels one shared uplink,
// taken in turns a packet at a time, and then a delay. The handshake before a channel opens is not slowed.
({ bytesPerSecond, delayMs }) => {
  const PACKET_BYTES = 1200;
  const HEADER_BYTES = 90;
  const plainSend = RTCDataChannel.prototype.send;
  const queues = new Map();
  let busyUntil = 0;
  let timer = null;

  function pump() {
    timer = null;
    while (queues.size && busyUntil <= performance.now() + 2) {
      const [channel, queue] = queues.entries().next().value;
      const bytes = Math.min(queue[0].left, PACKET_BYTES);
      busyUntil += (1000 * (bytes + HEADER_BYTES)) / bytesPerSecond;
      queue[0].left -= bytes;
      if (!queue[0].left) {
        const { data } = queue.shift();
        const deliver = () => channel.readyState === "open" && plainSend.call(channel, data);
        channel.delivered = Promise.all([
          channel.delivered,
          new Promise((done) => setTimeout(done, busyUntil + delayMs - performance.now())),
        ]).then(deliver);
      }
      queues.delete(channel);
      if (queue.length) queues.set(channel, queue);
    }
    if (queues.size) timer = setTimeout(pump, busyUntil - performance.now());
  }

  RTCDataChannel.prototype.send = function (data) {
    if (!queues.size) busyUntil = Math.max(busyUntil, performance.now());
    if (!queues.has(this)) queues.set(this, []);
    queues.get(this).push({ data, left: Math.max(1, new TextEncoder().encode(data).length) });
    if (timer === null) {
      timer = true;
      queueMicrotask(pump);
    }
  };
};
