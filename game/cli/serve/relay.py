"""Carries frames between a host and its guests on networks where WebRTC fails. It never reads them.

A host connects to `/relay?room=ID&key=SECRET`, and a guest to `/relay?room=ID`. A guest's socket carries bare
frames. The host's carries all of its guests, by number:

    +<n>            to the host: guest n has connected
    -<n>            to the host: guest n has gone; from the host: close guest n
    =<n> <frame>    a frame from or for guest n
"""

import asyncio
import itertools
import re
import secrets
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial

from aiohttp import WSCloseCode, web

from game.cli.serve.sockets import Line, Switchboard, query_name
from game.protocol.limits import FRAME_BYTES

NUMBER_DIGITS = 15
TAG_BYTES = len("= ") + NUMBER_DIGITS
FRAME_TAG = re.compile(r"=([0-9]+) ")
CLOSE_TAG = re.compile(r"-([0-9]+)")


class Closed(IntEnum):
    """Why the relay closed a socket. A guest whom the host closes gets the ordinary 1000."""

    BAD_ADDRESS = 4400
    NO_HOST = 4404
    ROOM_TAKEN = 4409
    HOST_GONE = 4410
    HOST_REPLACED = 4411
    FULL = 4429


@dataclass(frozen=True)
class Room:
    key: str
    host: Line
    guests: dict[str, Line] = field(default_factory=dict)

    async def from_host(self, text: str) -> None:
        """Ignores what is not for a present guest, who may have gone while it was on its way."""
        if (tag := FRAME_TAG.match(text)) and (guest := self.guests.get(tag[1])):
            frame = text[tag.end() :]
            if len(frame.encode()) > FRAME_BYTES:
                self.host.close(WSCloseCode.MESSAGE_TOO_BIG)
            else:
                guest.send_or_drop(frame)
        elif (tag := CLOSE_TAG.fullmatch(text)) and (guest := self.guests.get(tag[1])):
            guest.close()

    async def from_guest(self, number: str, frame: str) -> None:
        # One frame at a time from each guest: they take turns, and none can fill the host's queue.
        written = asyncio.Event()
        if self.host.send_or_drop(f"={number} {frame}", written):
            await written.wait()


class Relay:
    def __init__(self, board: Switchboard) -> None:
        self._board = board
        self._limits = board.limits
        self._rooms: dict[str, Room] = {}
        # Never used twice, so a late frame cannot reach the wrong guest, even after the host reconnects.
        self._numbers = itertools.count(1)

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        name, key = query_name(request, "room"), query_name(request, "key")
        is_host = "key" in request.query
        frame_bytes = FRAME_BYTES + TAG_BYTES if is_host else FRAME_BYTES
        async with self._board.accept(request, frame_bytes, self._limits.relay_queued_bytes) as line:
            if name is None or (is_host and key is None):
                line.close(Closed.BAD_ADDRESS)
            elif key is None:
                await self._attend_guest(name, line)
            else:
                await self._attend_host(name, Room(key, line))
        return line.response

    async def _attend_host(self, name: str, room: Room) -> None:
        if earlier := self._rooms.get(name):
            if not secrets.compare_digest(earlier.key, room.key):
                room.host.close(Closed.ROOM_TAKEN)
                return
            earlier.host.close(Closed.HOST_REPLACED)
        elif not self._has_room_for(room.host):
            room.host.close(Closed.FULL)
            return
        self._rooms[name] = room
        try:
            await room.host.listen(room.from_host, self._limits.host_frames_per_second)
        finally:
            if self._rooms.get(name) is room:
                del self._rooms[name]
            for guest in room.guests.values():
                guest.close(Closed.HOST_GONE)

    def _has_room_for(self, host: Line) -> bool:
        from_there = sum(room.host.address == host.address for room in self._rooms.values())
        return len(self._rooms) < self._limits.rooms and from_there < self._limits.rooms_per_address

    async def _attend_guest(self, name: str, line: Line) -> None:
        room = self._rooms.get(name)
        if room is None:
            line.close(Closed.NO_HOST)
            return
        if len(room.guests) >= self._limits.guests_per_room:
            line.close(Closed.FULL)
            return
        number = str(next(self._numbers))
        room.guests[number] = line
        room.host.send_or_drop(f"+{number}")
        try:
            await line.listen(partial(room.from_guest, number), self._limits.guest_frames_per_second)
        finally:
            del room.guests[number]
            room.host.send_or_drop(f"-{number}")
