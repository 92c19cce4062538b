"""A flow is the shape of a chain: its steps, what each player is shown of it, and how its album is revealed.

Each file in flows/ is one. The chains ask it these questions, and know no flow by name.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.host.link import Link
from game.host.pictures import rescue_picture
from game.protocol.views import AlbumStyle, LinkKind, Part, Shows


@dataclass(frozen=True)
class Player:
    """One who has a chain in hand."""

    seat: str
    makes: LinkKind
    chain: Sequence[Link]  # all of it so far, the prompt first


@dataclass(frozen=True)
class Shown:
    """All that is sent to a player. A picture need not be in the chain: a flow may cut one out of a link, or
    bring its own, as long as it gives the same one each time that it is asked."""

    text: str = ""
    pictures: Sequence[Link] = ()  # bottom layer first
    how: Shows = "last"
    wants_scenery: bool = False  # the words' setting is to be drawn, and nobody in it
    part: Part | None = None


class Flow(ABC):
    length = 0  # its number of pictures, if that does not depend on the table
    starts: Sequence[str] = ()  # its own prompts, in place of the packs' scenes
    style: AlbumStyle = "chain"
    shows: Shows = "last"
    draws_its_start = False  # its owner's picture stands in place of a prompt
    owner_begins = False  # they make an extra first link, where the cap leaves room

    @abstractmethod
    def steps(self, links: int) -> list[LinkKind]:
        """What is made after the prompt, given how many links there is time for."""

    def shown_to(self, player: Player) -> Shown:
        latest = player.chain[-1]
        return Shown(pictures=[latest], how=self.shows) if latest.key else Shown(latest.content)

    def most_marks(self, player: Player) -> int:
        """0 is no limit but the ink."""
        return 0

    def time_percent(self, step: int) -> int:
        """Of the usual time for its kind of link."""
        return 100

    def stand_in(self, player: Player, rng: Random, stamps_only: bool) -> str:
        """The packed picture for a player who made none."""
        return rescue_picture(rng)

    def check(self, link: Link, player: Player) -> None:  # noqa: B027
        """Raises Refusal. The link has passed the checks that every flow has."""

    def laid_under(self, chain: Sequence[Link]) -> Sequence[Link]:
        """Pictures of its own that go under the last of these links in the album."""
        return ()
