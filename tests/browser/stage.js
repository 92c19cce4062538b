// Gives a real page channels in memory and a clock that moves only when told to. stage.py holds the other ends.
{
  const channels = new Map();
  let glue;
  let tick;
  let outbox = [];
  let now = 0;

  function channel(isLocal) {
    const id = `${Math.random()}`;
    return {
      listen(listener) {
        channels.set(id, listener);
        outbox.push([isLocal ? "open_local" : "open", id, ""]);
      },
      send: (frame) => outbox.push(["frame", id, frame]),
      close: () => channels.delete(id) && outbox.push(["close", id, ""]),
    };
  }

  const nextTask = () =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = done;
      port2.postMessage(null);
    });

  globalThis.stage = {
    events: [], // the key of every one that reached Python
    hostStage: "ready",
    async exchange([nowMs, inbox]) {
      now = nowMs;
      for (const [event, id, text] of inbox) channels.get(id)?.(event, text);
      if (!document.hidden) tick?.(); // a hidden tab's timers may wait for a minute
      await nextTask();
      await nextTask();
      const sent = outbox;
      outbox = [];
      return sent;
    },
  };

  addEventListener("pointerdown", ({ target }) => (stage.touched = target), true);

  Object.defineProperty(globalThis, "glue", {
    get: () => glue,
    set(real) {
      const { attach } = real;
      glue = Object.assign(real, {
        now: () => now,
        dialPeer: () => channel(false),
        host(_, listener) {
          stage.tellHost = listener;
          queueMicrotask(() => listener("stage", stage.hostStage));
          return { connect: () => channel(true), attach() {}, stop() {}, retire() {} };
        },
        attach(page) {
          tick = page.tick;
          const act = (root, key, text) => {
            stage.events.push(key);
            page.act(root, key, text);
          };
          const say = (text) => {
            stage.events.push(text);
            page.say(text);
          };
          attach({ ...page, act, say });
        },
      });
    },
  });
}
