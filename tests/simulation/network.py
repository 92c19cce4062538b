"""Lines of a given width, and the channels that share them."""

from math import ceil, inf

# The IP, UDP, DTLS and SCTP headers of one packet, which is also the size of a receipt for it.
_HEADERS_BYTES = 93
_PACKET_BYTES = 1_150
# The checks that WebRTC makes on every open channel, and its answers to the other side's.
KEEP_ALIVE_BYTES_A_SECOND = 110
_HANDSHAKE_BYTES = 2_500
_BACKLOG_BYTES = 1024 * 1024  # at which static/js/channels/channel.js closes a channel


class Pipe:
    """One direction of a line. What is put in first comes out first."""

    def __init__(self, kbit_s=inf):
        self.kbit_s = kbit_s
        self._free_ms = 0

    def carry(self, size, from_ms):
        """When the last byte is through."""
        self._free_ms = max(self._free_ms, from_ms) + 8 * size / self.kbit_s
        return self._free_ms

    def empty(self):
        self._free_ms = 0

    def backlog(self, now_ms):
        return 0 if self.kbit_s == inf else (self._free_ms - now_ms) * self.kbit_s / 8


def _packets(frame):
    return ceil(len(frame) / _PACKET_BYTES)


def _size(frame):
    return len(frame) + _HEADERS_BYTES * _packets(frame)


class Wire:
    """A channel as the page sees it: ordered and late. Once it is cut, whatever is on its way is lost."""

    def __init__(self, machine, tab, delay_ms, is_local=False, up=None, down=None):
        """`up` and `down` are the guest's own line."""
        self.machine, self.tab, self.is_local = machine, tab, is_local
        self.id = str(next(machine.ids))
        self._world, self._delay_ms = machine.world, delay_ms
        self._shared = Pipe() if is_local else machine.uplink
        self._up, self._down = up or Pipe(), down or Pipe()
        self._free_ms = {machine: 0, tab: 0}
        self._listener = None
        self._is_cut = False
        self.token = None  # as its page said it in a hello
        self.characters = {"up": 0, "down": 0}  # of frames that were put on it

    def listen(self, listener):
        self._listener = listener
        self._to_host(0, self.machine.answer, self)

    def send(self, frame):
        if frame.startswith('{"type":"hello"', 1):
            self.token = frame.split('"token":"')[1][:32]
        self.characters["up"] += len(frame)
        self._shared.carry(_HEADERS_BYTES * ceil(_packets(frame) / 2), self._world.now)
        self._to_host(_size(frame), self.machine.receive, self, frame)

    def close(self):
        self._listener = None
        self._to_host(0, self.machine.lose, self)

    def to_page(self, event, text=""):
        now, size = self._world.now, _HANDSHAKE_BYTES if event == "open" else _size(text)
        if self._down.backlog(now) > _BACKLOG_BYTES:
            self.cut(page_notices=True, host_notices=True)
        self.characters["down"] += len(text)
        self._travel(self._down.carry(size, self._shared.carry(size, now)), self.tab, self._hear, event, text)

    def cut(self, page_notices, host_notices):
        self._is_cut = True
        self._up.empty()
        if page_notices:
            self._world.at(self._world.now + 100, self.tab.when_awake, self._hear, "close", "no-route")
        if host_notices:
            self._world.at(self._world.now + 100, self.machine.when_awake, self.machine.lose, self)

    def _hear(self, event, text):
        listener = self._listener
        if event == "close":
            self._listener = None
        if listener and self.tab.is_open:
            listener(event, text)

    def _to_host(self, size, happen, *arguments):
        self._travel(self._up.carry(size, self._world.now), self.machine, happen, *arguments)

    def _travel(self, from_ms, to, happen, *arguments):
        delay_ms = self._delay_ms * (0.5 + self._world.rng.random())
        self._free_ms[to] = max(self._free_ms[to], int(from_ms + delay_ms))
        self._world.at(self._free_ms[to], self._arrive, to, happen, arguments)

    def _arrive(self, to, happen, arguments):
        if not self._is_cut:
            to.when_awake(happen, *arguments)
