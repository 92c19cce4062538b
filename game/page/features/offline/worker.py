"""The service worker, as static/js/offline/ offers it. No call raises."""

from collections.abc import Awaitable, Callable
from typing import Literal, Protocol, TypeAlias

Role: TypeAlias = Literal["active", "waiting"]  # the worker in charge, and that of a newer release
Queue: TypeAlias = Literal["filling", "pinning"]
# static/js/service-worker/main.js answers these.
Question: TypeAlias = Literal[
    "look", "fill", "wantHost", "wantLanguage", "prefetch", "stopPrefetch", "pin", "config", "tidy"
]


class Worker(Protocol):
    release: str  # this page's
    inability: Literal["", "http", "browser"]  # why there can be none

    def run(self, work: Awaitable[object]) -> None: ...

    def queue(self, name: Queue, work: Awaitable[object]) -> None:
        """Runs it after the rest of that queue."""

    async def idle(self, name: Queue) -> None: ...

    def listen(self, on_percent: Callable[[int], None], on_chance: Callable[[], None]) -> None:
        """There is a new chance to fetch when the network is back, or another worker is in charge."""

    async def register(self, on_waiting: Callable[[], None]) -> bool:
        """False if the browser refuses."""

    async def unregister(self) -> None: ...

    async def has(self, role: Role) -> bool: ...

    async def ask(self, question: Question, role: Role = "active", subject: str = "") -> str:
        """The answer as JSON, or "" for a failure. With no subject, it is about this page's release."""

    async def update(self) -> bool:
        """Installs any newer release, which then waits. False if its script cannot be had."""

    async def activate(self) -> bool:
        """Puts any waiting worker in charge."""

    async def compare(self) -> Literal["same", "other", "unreachable"]:
        """The server's release with this page's."""

    async def gone(self) -> bool:
        """Whether the server says that it has no such script."""

    async def lock(self) -> None:
        """Shows other tabs that this one is playing."""

    async def unlock(self) -> None: ...

    async def unpin(self) -> bool:
        """False, and nothing changes, if a tab is playing."""

    def serves(self) -> bool:
        """Whether this page's requests pass through it. After a forced reload they do not."""

    def thrifty(self) -> bool:
        """Whether the device asks to save data."""

    def standalone(self) -> bool:
        """Whether the page was opened from the Home Screen."""

    def persist(self) -> None:
        """Asks the browser not to drop what is kept. Some ask the player, so it should follow a tap."""
