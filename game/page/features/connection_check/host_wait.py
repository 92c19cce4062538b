"""Renders the join screen again when its host has been away too long to be only sending the invite."""

from __future__ import annotations

from game.page.features.feature import Feature
from game.page.screens.join import expects_host


class HostWait(Feature):
    _was_expected = True

    def tick(self) -> None:
        is_expected = bool(self.app.session and expects_host(self.app.session, self.app.platform.now()))
        if is_expected != self._was_expected:
            self._was_expected = is_expected
            self.app.refresh()
