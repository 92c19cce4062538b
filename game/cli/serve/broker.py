"""A PeerJS broker: it passes the offers, answers and candidates with which browsers set up WebRTC."""

import json
import secrets
from dataclasses import dataclass
from functools import partial

from aiohttp import web

from game.cli.serve.sockets import Line, Switchboard, query_name

NEED_A_PAYLOAD = ("OFFER", "ANSWER", "CANDIDATE")
PASSED_ON = (*NEED_A_PAYLOAD, "LEAVE", "EXPIRE")


@dataclass(frozen=True)
class Peer:
    id: str
    token: str
    line: Line


async def new_id(_request: web.Request) -> web.Response:
    return web.Response(text=secrets.token_hex(16), headers={"Cache-Control": "no-store"})


class Broker:
    def __init__(self, board: Switchboard) -> None:
        self._board = board
        self._peers: dict[str, Peer] = {}

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        limits = self._board.limits
        peer_id, token = query_name(request, "id"), query_name(request, "token")
        async with self._board.accept(
            request, limits.broker_message_bytes, limits.broker_queued_bytes
        ) as line:
            if peer_id is None or token is None:
                _refuse(line, "ERROR", "Give an id and a token.")
            elif peer_id in self._peers and not secrets.compare_digest(self._peers[peer_id].token, token):
                _refuse(line, "ID-TAKEN", "That id is in use.")
            else:
                await self._attend(Peer(peer_id, token, line))
        return line.response

    async def _attend(self, peer: Peer) -> None:
        # A page that reloads or wakes may be back before its old socket is known to be dead.
        if earlier := self._peers.get(peer.id):
            earlier.line.close()
        self._peers[peer.id] = peer
        peer.line.send(json.dumps({"type": "OPEN"}))
        try:
            await peer.line.listen(
                partial(self._pass_on, peer), self._board.limits.broker_messages_per_second
            )
        finally:
            if self._peers.get(peer.id) is peer:
                del self._peers[peer.id]

    async def _pass_on(self, sender: Peer, text: str) -> None:
        """Ignores nonsense, and heartbeats: pings show who is alive even when timers are slowed."""
        try:
            message = json.loads(text)
            if not isinstance(message, dict):
                return
            kind, to, payload = message.get("type"), message.get("dst"), message.get("payload")
            if kind == "LEAVE" and to is None:
                sender.line.close()
            if kind not in PASSED_ON or not isinstance(to, str):
                return
            outgoing: dict[str, object] = {"type": kind, "src": sender.id, "dst": to}
            if kind in NEED_A_PAYLOAD:
                if not isinstance(payload, dict):
                    return
                outgoing["payload"] = payload
            encoded = json.dumps(outgoing, allow_nan=False)
        except (ValueError, RecursionError):
            return
        # A full queue refuses the message but keeps its reader, so nobody can flood a host off the broker.
        receiver = self._peers.get(to)
        delivered = receiver is not None and receiver.line.send(encoded)
        if kind == "OFFER" and not delivered:
            sender.line.send(json.dumps({"type": "EXPIRE", "src": to, "dst": sender.id}))


def _refuse(line: Line, kind: str, reason: str) -> None:
    line.send(json.dumps({"type": kind, "payload": {"msg": reason}}))
