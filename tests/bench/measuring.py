"""What every part of the benchmark shares: the phone profile, and the rows of the table."""

from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from tests.browser.party import Party

RUNS = 5
CPU_SLOWDOWN = 4
LATENCY_MS = 60
DOWN_BYTES_PER_S = 9_000_000 / 8
UP_BYTES_PER_S = 1_500_000 / 8


@dataclass
class Row:
    measure: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    basis: str = ""  # where the target comes from

    def __str__(self):
        target = met = ""
        if self.at_most is not None:
            target, met = (
                f"at most {self._show(self.at_most)}",
                "yes" if self.value <= self.at_most else "**no**",
            )
        elif self.at_least is not None:
            target, met = (
                f"at least {self._show(self.at_least)}",
                "yes" if self.value >= self.at_least else "**no**",
            )
        basis = f" ({self.basis})" if self.basis else ""
        return f"| {self.measure} | {self._show(self.value)} | {target}{basis} | {met} |"

    def _show(self, number):
        return f"{number:,.{0 if abs(number) >= 20 else 2 if abs(number) < 10 else 1}f} {self.unit}".strip()


def median_of(measure, runs=RUNS):
    return median(measure() for _ in range(runs))


def slow_down(page, network=True):
    """The phone profile, which does not reach a worker's CPU. Returns the DevTools session.

    Chromium adds the latency to WebRTC's packets in each direction, so a round trip there takes twice as long.
    """
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    if network:
        session.send("Network.enable")
        session.send(
            "Network.emulateNetworkConditions",
            {
                "offline": False,
                "latency": LATENCY_MS,
                "downloadThroughput": DOWN_BYTES_PER_S,
                "uploadThroughput": UP_BYTES_PER_S,
            },
        )
    return session


@dataclass
class Bench:
    browser: object
    site: object

    @contextmanager
    def party(self):
        party = Party(self.browser, self.site.url)
        try:
            yield party
            assert party.faults == []
        finally:
            party.close()


def add_stopwatch(player, script=""):
    """Every page that the player opens from now on has `stopwatch`, and then runs `script`."""
    player.context.add_init_script(Path(__file__).with_name("stopwatch.js").read_text("utf-8") + script)


def seen(page, name):
    """When the stopwatch saw it: `sinceOpen`, and `at` on the clock that all pages share."""
    return page.wait_for_function("name => stopwatch.seen[name]", arg=name, polling=250).json_value()


def slow_link(player):
    """The phone profile's uplink and latency, for the data channels of pages opened from now on."""
    source = Path(__file__).with_name("slow_link.js").read_text("utf-8").rstrip().removesuffix(";")
    player.context.add_init_script(
        f"({source})({{bytesPerSecond: {UP_BYTES_PER_S}, delayMs: {LATENCY_MS / 2}}})"
    )
