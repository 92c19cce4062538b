"""The two sides of a pairing. The guest shows a code, and the host shows a reply that is for that guest alone.

The guest goes first so that a whole queue can have their codes ready, and none can take another's place.
"""

from collections.abc import Callable
from typing import Literal, Protocol, TypeAlias, assert_never

from game.page.features.pairing.code import UNUSABLE, Code, CodeError, own_endpoint
from game.page.net.connection import Channel
from game.page.screens.permission import ALLOW_BOTH
from game.page.ui.words import N_, _, sentences

CONNECT_WAIT_MS = 12_000
REPLY_KEPT_MS = 10 * 60_000
REPLIES_KEPT = 8

_NO_ROUTE = N_(
    "The codes were right, but the two devices could not connect. "
    "Get both on the same Wi-Fi, turn off any VPN, and show the host this new code."
)
_FOR_ANOTHER = N_("That reply is for somebody else, or for an earlier code. Show the host your code first.")

Progress: TypeAlias = Literal["described", "open", "stalled", "refused"]
Listener: TypeAlias = Callable[[Progress, str], None]  # "described" comes with the SDP


class Handshake(Protocol):
    """A channel being made."""

    channel: Channel

    def accept(self, description: str) -> None:
        """The reply to its offer."""

    def close(self) -> None: ...


Begin: TypeAlias = Callable[[str, Listener], Handshake]  # takes the other side's offer, or "" to make one


class Side:
    def __init__(
        self, begin: Begin, now: Callable[[], int], on_paired: Callable[[str, Channel], None], room: str = ""
    ) -> None:
        self.code = ""  # to show
        self.problem = ""
        self.room = room
        self._begin, self._now, self._on_paired = begin, now, on_paired


class GuestSide(Side):
    handshake: Handshake | None = None
    _tag = b""
    _gives_up_ms = 0

    def is_connecting(self) -> bool:
        return bool(self.room)

    def start(self) -> None:
        self.close()
        self.handshake = self._begin("", self._hear)

    def take(self, code: Code) -> None:
        if not code.room:
            raise CodeError(_("That is a player’s code. Show yours to the host, then scan their reply."))
        if not (self.handshake and self.code) or code.guest_tag != self._tag:
            raise CodeError(_(_FOR_ANOTHER))
        if not self.is_connecting():
            self.room, self.problem = code.room, ""
            self._gives_up_ms = self._now() + CONNECT_WAIT_MS
            self.handshake.accept(code.description())

    def tick(self) -> None:
        if self.is_connecting() and self._now() >= self._gives_up_ms:
            self.start()
            self.problem = sentences(_(_NO_ROUTE), _(ALLOW_BOTH))

    def close(self) -> None:
        if self.handshake:
            self.handshake.close()
        self.handshake, self.code, self.room = None, "", ""

    def _hear(self, event: Progress, description: str) -> None:
        if event == "described":
            try:
                endpoint = own_endpoint(description)
                self.code, self._tag = Code(endpoint).text(), endpoint.tag()
            except CodeError as error:
                self.close()
                self.problem = str(error)
        elif event == "open" and self.handshake:
            channel, self.handshake = self.handshake.channel, None
            self._on_paired(self.room, channel)
        elif event == "refused":
            self.close()
            self.problem = _(UNUSABLE)


class _Reply:
    handshake: Handshake

    def __init__(self, offer: Code, made_ms: int) -> None:
        self.offer, self.made_ms = offer, made_ms
        self.code = ""
        self.is_stalled = False


class HostSide(Side):
    def __init__(
        self, begin: Begin, now: Callable[[], int], on_paired: Callable[[str, Channel], None], room: str
    ) -> None:
        super().__init__(begin, now, on_paired, room)
        self.paired = 0
        self._replies: list[_Reply] = []  # the latest last
        self._shown: _Reply | None = None
        self._used: set[bytes] = set()

    def take(self, code: Code) -> None:
        """A camera reads one code many times, and a guest may come back for a reply that they missed."""
        if code.room:
            raise CodeError(_("That is a host’s reply. Scan the code on a player’s screen."))
        fingerprint = code.endpoint.fingerprint
        if fingerprint in self._used:
            return
        reply = next((r for r in self._replies if r.offer.endpoint.fingerprint == fingerprint), None)
        if reply and reply.is_stalled:
            self._give_up(reply)
        if reply is None or reply.is_stalled:
            reply = self._reply_to(code)
        self._shown, self.code, self.problem = reply, reply.code, ""

    def tick(self) -> None:
        if self._replies and self._now() - self._replies[0].made_ms >= REPLY_KEPT_MS:
            self._give_up(self._replies[0])

    def close(self) -> None:
        while self._replies:
            self._give_up(self._replies[0])

    def _reply_to(self, offer: Code) -> _Reply:
        if len(self._replies) >= REPLIES_KEPT:
            self._give_up(self._replies[0])
        reply = _Reply(offer, self._now())
        reply.handshake = self._begin(offer.description(), lambda event, text: self._hear(reply, event, text))
        self._replies.append(reply)
        return reply

    def _hear(self, reply: _Reply, event: Progress, description: str) -> None:
        if event == "described":
            try:
                reply.code = Code(own_endpoint(description), self.room, reply.offer.endpoint.tag()).text()
            except CodeError as error:
                self._give_up(reply)
                self.problem = str(error)
            if reply is self._shown:
                self.code = reply.code
        elif event == "open":
            self._forget(reply)
            self._used.add(reply.offer.endpoint.fingerprint)
            self.paired += 1
            self._on_paired(self.room, reply.handshake.channel)
        elif event == "stalled":
            reply.is_stalled = True  # but kept, as some browsers still connect when the guest calls
        elif event == "refused":
            self._give_up(reply)
            self.problem = _(UNUSABLE)
        else:
            assert_never(event)

    def _give_up(self, reply: _Reply) -> None:
        reply.handshake.close()
        self._forget(reply)

    def _forget(self, reply: _Reply) -> None:
        self._replies.remove(reply)
        if reply is self._shown:
            self._shown, self.code = None, ""
