"""What the timed game keeps."""

from dataclasses import field, replace

from game.host import progress
from game.host.chains.state import Chains
from game.host.defaults import upgrade_settings
from game.host.presenting import OpenAlbum
from game.host.progress import Cursor
from game.host.rules.timed import (
    clocks,
    exhibition,
    guessing,
    house_rules,
    meaning,
    sparks,
)
from game.host.rules.timed.group_shows import GroupShows
from game.host.stored import Parts, stored
from game.host.verdicts import Rulings
from game.protocol.reveal import Presenter
from game.protocol.settings import Settings
from game.protocol.timed import TimedPhase
from game.protocol.views import ClockState


def _upgrade(parts: Parts) -> None:
    """Up to version 2 the album on show was a number, and the flow was only in the settings."""
    progress.upgrade_phase(parts)
    upgrade_settings(parts)
    parts.setdefault("presenter", house_rules.first_presenter(parts["settings"]))
    if "showing" in parts:
        showing = parts.pop("showing")
        parts["cursor"] = Cursor(showing, 0) if showing >= 0 else None
        parts["relay"] = replace(parts["relay"], flow_name=parts["settings"]["flow"])


@stored("TimedGame", {"chains": "relay"}, _upgrade)
class TimedGame:
    settings: Settings
    chains: Chains
    bots: tuple[str, ...]
    presenter: Presenter
    since_ms: int  # when the clock of this step, album or finale started
    phase: TimedPhase = "passing"
    cursor: Cursor | None = None
    arrived: bool = True  # a step's or an album's clock waits until the players have it
    ripe: bool = False  # the album or finale has had its shortest time
    votes: sparks.Votes = field(default_factory=dict)
    clock_started_in: int = -1  # the last step whose late clock has
    rulings: Rulings = field(default_factory=dict)  # of the albums in which the host has overturned one
    shows: GroupShows = field(default_factory=GroupShows)
    guesses: guessing.Guesses = field(default_factory=dict)

    @property
    def showing(self) -> int:
        return self.cursor.album if self.cursor else -1

    @property
    def album(self) -> OpenAlbum:
        assert self.cursor
        owner, links = self.chains.owners[self.showing], self.chains.chain(self.showing)
        # A host cannot stand in at every table at once.
        is_left_alone = bool(self.shows.cursors) and self.cursor.stand_in == "absent"
        return OpenAlbum(self.cursor, self.presenter, links, owner, owner in self.bots or is_left_alone)

    @property
    def clock(self) -> ClockState | None:
        return clocks.state_of(self.settings, self.chains, self.clock_started_in)

    @property
    def scores_meaning(self) -> bool:
        return meaning.is_scored(self.settings, self.chains.schedule)

    @property
    def is_on_the_clock(self) -> bool:
        return self.phase == "reveal" and self.presenter == "clock"

    @property
    def is_voting(self) -> bool:
        is_by_album = not (self.shows.best or exhibition.is_on(self.settings))
        return self.phase == "reveal" and self.settings["sparks"] == "on" and is_by_album
