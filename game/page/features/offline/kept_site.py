"""The copy of the site that this device keeps, and the rules for replacing it with a newer release.

A game pins its release, so that the site opens as that until the game is over. No tab may switch to another release
while any tab is playing.
"""

import json
from collections.abc import Callable, Collection
from typing import Literal, TypeAlias

from game.page.features.offline.worker import Worker
from game.protocol.languages import ENGLISH

Inability: TypeAlias = Literal["http", "browser", "gone"]
Readiness: TypeAlias = Literal["absent", "fetching", "ready", "failed"]
GameState: TypeAlias = Literal["playing", "over", "left"]  # one that is left unfinished keeps its pin
NoUpdate: TypeAlias = Literal["none", "unreachable", "failed", "playing"]
Update: TypeAlias = Literal["ready"] | NoUpdate  # "ready" if a reload would give a newer release


class Status:
    def __init__(self) -> None:
        self.unable: Literal[""] | Inability = ""  # why this device can keep no copy
        self.play: Readiness = "fetching"
        self.host: Readiness = "absent"
        self.percent = self.host_bytes = 0
        self.is_outdated = self.is_on_home_screen = False
        self.update: Literal["", "fetching"] | NoUpdate = ""  # the one that was asked for

    def fail(self) -> None:
        self.play = "failed" if self.play == "fetching" else self.play
        self.host = "failed" if self.host == "fetching" else self.host


class KeptSite:
    def __init__(
        self, worker: Worker, status: Status, on_change: Callable[[], None], languages: Collection[str] = ()
    ) -> None:
        self.worker, self._status, self._on_change = worker, status, on_change
        self._prefetches = 0  # under way
        self._languages = set(languages) - {ENGLISH}
        status.unable, status.is_on_home_screen = worker.inability, worker.standalone()
        if not status.unable:
            worker.listen(self._note_percent, self.keep)
            self.keep()
            worker.run(self._tidy())

    def keep(self, to_host: bool = False) -> None:
        """Fetches whatever this device lacks. Once `to_host` has been true, that includes what a host needs."""
        if not self.worker.inability:
            self.worker.queue("filling", self._keep(to_host))

    def keep_languages(self, codes: Collection[str]) -> None:
        if new := set(codes) - self._languages - {ENGLISH}:
            self._languages |= new
            self.keep()

    def prefetch(self) -> None:
        """Fetches what a host needs, though nobody has asked, if hosting meanwhile would share the download."""
        status, worker = self._status, self.worker
        if (status.play, status.host) == ("ready", "absent") and worker.serves() and not worker.thrifty():
            status.host = "fetching"
            self._prefetches += 1
            worker.run(self._prefetch())

    def stop_prefetch(self) -> None:
        self.worker.run(self.worker.ask("stopPrefetch"))

    def set_game(self, state: GameState) -> None:
        self.worker.queue("pinning", self._pin(state))

    def check(self, on_config: Callable[[object], None]) -> None:
        """Asks the server for its settings and for a newer release."""
        self.worker.run(self._read_config(on_config))
        self.worker.run(self._check_release())

    async def prepare_update(self) -> Update:
        worker = self.worker
        is_kept = await self._has_worker()
        if not (is_kept and await self._keeps_newer()):
            served = await worker.compare()
            if served != "other":
                return "none" if served == "same" else "unreachable"
            if not is_kept:
                return "ready"
            if not (await worker.update() and await worker.has("waiting")):
                return "failed"
        await worker.idle("pinning")
        if not await worker.unpin():
            return "playing"
        return "ready" if await worker.activate() else "failed"

    async def _has_worker(self) -> bool:
        """Waits for a first installation."""
        if not await self.worker.has("active"):
            await self.worker.idle("filling")
        return await self.worker.has("active")

    async def _keeps_newer(self) -> bool:
        if await self.worker.has("waiting"):
            return True
        kept = await self.worker.ask("look")
        return bool(kept) and json.loads(kept)["newest"] != self.worker.release

    async def _keep(self, to_host: bool) -> None:
        worker = self.worker
        if not (await worker.has("active") or await worker.register(self._note_newer)):
            self._status.unable = "browser"
        elif not await self._fill(to_host):
            self._status.fail()
            # The files may be gone because the server has a newer release, which will then fetch its own.
            worker.run(worker.update())
        self._on_change()

    async def _fill(self, to_host: bool) -> bool:
        worker = self.worker
        for code in sorted(self._languages):
            await worker.ask("wantLanguage", "active", code)
        if (to_host and not await worker.ask("wantHost")) or not await self._look():
            return False
        await worker.ask("fill", "waiting")  # so that an update takes nothing away
        return bool(await worker.ask("fill")) and await self._look()

    async def _prefetch(self) -> None:
        answer = await self.worker.ask("prefetch")
        self._prefetches -= 1
        if not (answer and await self._look()):
            self._status.fail()
            self._on_change()

    async def _look(self) -> bool:
        answer = await self.worker.ask("look")
        if answer:
            kept, status = json.loads(answer), self._status
            is_wanted = kept["wantsHost"] or self._prefetches
            status.play = "ready" if kept["canPlay"] else "fetching"
            status.host = "ready" if kept["canHost"] else "fetching" if is_wanted else "absent"
            status.percent, status.host_bytes = 0, kept["hostBytes"]
            status.is_outdated = status.is_outdated or kept["newest"] != self.worker.release
            self._on_change()
        return bool(answer)

    async def _tidy(self) -> None:
        await self.worker.idle("filling")
        await self.worker.ask("tidy")

    async def _pin(self, state: GameState) -> None:
        worker = self.worker
        await worker.unlock()
        if state == "left" or not await self._has_worker():
            return
        if state == "playing":
            await worker.lock()
            await worker.ask("pin")
        else:
            await worker.unpin()

    async def _read_config(self, on_config: Callable[[object], None]) -> None:
        if await self._has_worker() and (config := await self.worker.ask("config")):
            on_config(json.loads(config))

    async def _check_release(self) -> None:
        worker = self.worker
        if not await self._has_worker() or await worker.update():
            return
        # The address may serve something else now, as a port on one's own computer soon does. Give it back.
        if await worker.gone() and await worker.unpin():
            await worker.unregister()
            self._status.unable = "gone"
            self._on_change()

    def _note_percent(self, percent: int) -> None:
        self._status.percent = percent
        self._on_change()

    def _note_newer(self) -> None:
        self._status.is_outdated = True
        self._on_change()
