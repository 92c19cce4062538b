"""Long work, done a slice at a time so that the page stays alive."""

from collections.abc import Callable, Iterator

from game.page.ui.tree import Node, h
from game.page.ui.words import _

_SLICE_MS = 25
_RENDER_EVERY_MS = 400


class Job:
    """`steps` yields the share that is done, from 0 to 1, wherever it can pause."""

    def __init__(
        self,
        steps: Iterator[float],
        on_end: Callable[[Exception | None], None],
        now: Callable[[], int],
        soon: Callable[[Callable[[], None]], None],
        refresh: Callable[[], None],
    ) -> None:
        self.percent = 0
        self._steps: Iterator[float] | None = steps
        self._on_end, self._now, self._soon, self._refresh = on_end, now, soon, refresh
        self._rendered_ms = now()
        soon(self._run)

    def cancel(self) -> None:
        self._steps = None

    def _run(self) -> None:
        if self._steps is None:
            return
        now = self._now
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
        self._refresh()

    def _pause(self, now_ms: int) -> None:
        if now_ms - self._rendered_ms >= _RENDER_EVERY_MS:
            self._rendered_ms = now_ms
            self._refresh()
        self._soon(self._run)


def progress(job: Job | None) -> Node:
    return h("progress", {"max": 100, "value": job.percent if job else 0, "aria-label": _("Progress")})
