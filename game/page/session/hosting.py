"""How the authority in this tab is doing. Its events come from the switchboard, static/js/host/switchboard.js."""

from typing import Literal, TypeAlias, cast

Obstacle: TypeAlias = Literal["elsewhere", "failed", "no_download", "no_memory", "cannot_run", "newer_save"]
Stage: TypeAlias = Literal["loading", "ready"] | Obstacle
Broker: TypeAlias = Literal["waiting", "open", "down", "returning", "back"]

# Of a download, in a row and with the player looking on. Fewer are a passing break.
_FAILED_ATTEMPTS = 5


class Hosting:
    def __init__(self) -> None:
        self.stage: Stage = "loading"
        self.percent = 0
        self.broker: Broker = "waiting"
        self.failed_joins = 0
        self._failed_attempts = 0

    def hear(self, event: str, value: str, is_in_view: bool = True) -> None:
        if event == "stage":
            self.stage = cast("Stage", value)
        elif event == "download" and self.stage in ("loading", "no_download"):
            self._failed_attempts = self._failed_attempts + 1 if value == "stuck" and is_in_view else 0
            self.stage = "no_download" if self._failed_attempts >= _FAILED_ATTEMPTS else "loading"
        elif event == "percent":
            self.percent = int(value)
        elif event == "broker":
            self.broker = cast("Broker", value)
        elif event == "failed_join":
            self.failed_joins += 1
