"""WebSockets that cannot hold each other up: each has its own pace, its own queue and its own writer."""

import asyncio
import re
import sys
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from aiohttp import WSCloseCode, WSMsgType, web

from game.cli.serve.limits import Limits
from game.cli.serve.origin import refuse_other_sites

NAME = re.compile(r"[!-~]{1,256}")


def query_name(request: web.Request, field: str) -> str | None:
    """An id or a secret from the query, if it is short and in printable ASCII."""
    value = request.query.get(field, "")
    return value if NAME.fullmatch(value) else None


class Pace:
    """A token bucket that holds one second's worth."""

    def __init__(self, per_second: int, now: float) -> None:
        self._interval = 1 / per_second
        self._full_at = now

    def delay(self, now: float) -> float:
        """Count one frame, and say how long to wait before reading the next."""
        self._full_at = max(self._full_at, now) + self._interval
        return max(0.0, self._full_at - now - 1)


class Line:
    """One WebSocket. Sending and closing never wait, whatever the other end does."""

    def __init__(
        self, board: "Switchboard", request: web.Request, frame_bytes: int, queue_bytes: int
    ) -> None:
        self.response = web.WebSocketResponse(
            heartbeat=board.limits.heartbeat_seconds,
            autoping=False,  # Answered in `_read`, so that pings are paced too.
            compress=False,
            max_msg_size=frame_bytes + 1,  # aiohttp's bound is exclusive.
        )
        self.address = request.remote
        self.queued_bytes = 0
        self._board = board
        self._transport = request.transport
        self._queue_bytes = queue_bytes
        self._queue: deque[tuple[str, asyncio.Event | None]] = deque()
        self._writer_needed = asyncio.Event()
        self._closing = asyncio.Event()
        self._close_code: int = WSCloseCode.OK

    def send(self, text: str, written: asyncio.Event | None = None) -> bool:
        """Queue a frame. False if the line is closing or its queue is full."""
        size = sys.getsizeof(text)
        if self._closing.is_set() or self.queued_bytes + size > self._queue_bytes:
            return False
        self._queue.append((text, written))
        self._count(size)
        self._writer_needed.set()
        self._board.shed_load()
        return True

    def send_or_drop(self, text: str, written: asyncio.Event | None = None) -> bool:
        """For streams that must have no gap: a reader who is too far behind is cut off."""
        if self.send(text, written):
            return True
        if not self._closing.is_set():
            self.drop()
        return False

    def close(self, code: int = WSCloseCode.OK) -> None:
        """Close once what is queued has been sent. The first code given stands."""
        if not self._closing.is_set():
            self._close_code = code
            self._closing.set()
            self._writer_needed.set()

    def drop(self) -> None:
        """Cut the connection now, and forget what is queued."""
        self.close()
        while self._queue:
            self._take()
        if self._transport is not None:
            self._transport.abort()

    async def listen(self, on_text: Callable[[str], Awaitable[None]], per_second: int) -> None:
        """Hand over each frame until either end closes. A fast sender is slowed, and loses nothing."""
        async with asyncio.TaskGroup() as tasks:
            reading = tasks.create_task(self._read(on_text, Pace(per_second, time.monotonic())))
            await self._closing.wait()
            reading.cancel()

    async def _read(self, on_text: Callable[[str], Awaitable[None]], pace: Pace) -> None:
        with suppress(ConnectionError):
            async for message in self.response:
                if self._closing.is_set():
                    break
                if message.type is WSMsgType.TEXT:
                    await on_text(message.data)
                elif message.type is WSMsgType.PING:
                    await self.response.pong(message.data)
                elif message.type is not WSMsgType.PONG:
                    self.close(WSCloseCode.UNSUPPORTED_DATA)
                # Even with no delay, this gives the other sockets a turn.
                await asyncio.sleep(pace.delay(time.monotonic()))
        self.close()

    async def write_until_closed(self) -> None:
        with suppress(ConnectionError):
            while self._queue or not self._closing.is_set():
                if self._queue:
                    await self.response.send_str(self._take())
                else:
                    self._writer_needed.clear()
                    await self._writer_needed.wait()
        self.close()

    async def finish(self, writing: asyncio.Task[None]) -> None:
        self.close()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._board.limits.closing_seconds):
                    await writing
                    await self.response.close(code=self._close_code)
        finally:
            self.drop()

    def _take(self) -> str:
        text, written = self._queue.popleft()
        self._count(-sys.getsizeof(text))
        if written is not None:
            written.set()
        return text

    def _count(self, size: int) -> None:
        self.queued_bytes += size
        self._board.queued_bytes += size


class Switchboard:
    """Every open WebSocket, and the limits that they share."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.lines: set[Line] = set()
        self.queued_bytes = 0

    @asynccontextmanager
    async def accept(self, request: web.Request, frame_bytes: int, queue_bytes: int) -> AsyncIterator[Line]:
        refuse_other_sites(request)
        from_there = sum(line.address == request.remote for line in self.lines)
        if len(self.lines) >= self.limits.sockets or from_there >= self.limits.sockets_per_address:
            raise web.HTTPServiceUnavailable(text="The server is full. Close a few tabs and try again.")
        line = Line(self, request, frame_bytes, queue_bytes)
        self.lines.add(line)
        try:
            try:
                await line.response.prepare(request)
            except ConnectionError:  # The client left first, which is not worth a traceback.
                raise web.HTTPBadRequest from None
            writing = asyncio.create_task(line.write_until_closed())
            try:
                yield line
            finally:
                await line.finish(writing)
        finally:
            self.lines.remove(line)

    def shed_load(self) -> None:
        """When all the queues together are too large, cut off whoever is furthest behind."""
        while self.queued_bytes > self.limits.all_queued_bytes:
            max(self.lines, key=lambda line: line.queued_bytes).drop()

    async def close_all(self, _app: web.Application) -> None:
        for line in self.lines:
            line.close(WSCloseCode.GOING_AWAY)
