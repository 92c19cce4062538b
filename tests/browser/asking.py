"""Makes requests as a real host's page, for a test that has no use for its controls."""

import json

from game.protocol.framing import frames

# Keeps the first channel from the page to its own authority.
KEEPS_THE_HOSTS_CHANNEL = """{
  let glue;
  Object.defineProperty(globalThis, "glue", {
    get: () => glue,
    set(real) {
      const { host } = real;
      glue = Object.assign(real, {
        host(...given) {
          const board = host(...given);
          const connect = () => {
            const channel = board.connect();
            globalThis.hostsChannel ??= channel;
            return channel;
          };
          return { ...board, connect };
        },
      });
    },
  });
}"""


def ask(page, action, value=None, seat="", turn=""):
    """The page has no such request in flight, so it ignores the answer."""
    request = {"type": "request", "id": 0, "action": action, "turn": turn, "seat": seat, "value": value}
    page.evaluate(
        "frames => frames.forEach((frame) => hostsChannel.send(frame))", frames(json.dumps(request))
    )
