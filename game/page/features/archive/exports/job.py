"""Long work, done a slice at a time so that the page stays alive."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from game.page.app import App

_SLICE_MS = 25
_RENDER_EVERY_MS = 400


class Job:
    """`steps` yields the share that is done, from 0 to 1, wherever it can pause."""

    def __init__(
        self,
        app: App,
        steps: Iterator[float],
        soon: Callable[[Callable[[], None]], None],
        on_end: Callable[[Exception | None], None],
    ) -> None:
        self.percent = 0
        self._app = app
        self._steps: Iterator[float] | None = steps
        self._soon = soon
        self._on_end = on_end
        self._rendered_ms = app.platform.now()
        soon(self._run)

    def cancel(self) -> None:
        self._steps = None

    def _run(self) -> None:
        if self._steps is None:
            return
        now = self._app.platform.now
        began_ms = now()
        failure = None
        try:
            for share in self._steps:
                self.percent = int(100 * share)
                if now() - began_ms >= _SLICE_MS:
                    self._pause(began_ms)
                    return
        except Exception as error:  # a browser that is out of memory fails in many ways
            failure = error
        self._steps = None
        self._on_end(failure)
        self._app.refresh()

    def _pause(self, now_ms: int) -> None:
        if now_ms - self._rendered_ms >= _RENDER_EVERY_MS:
            self._rendered_ms = now_ms
            self._app.refresh()
        self._soon(self._run)
