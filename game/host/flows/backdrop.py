"""A flipbook whose first picture is a background, which lies under every frame."""

from random import Random

from game.host.flow import Flow, Player, Shown
from game.host.pictures import pack
from game.protocol.layering import BACKDROP_PLACE
from game.protocol.picture import GRID, stamp_mark
from game.protocol.views import LinkKind

# The ground's colour, and what stands on it.
_LANDSCAPES = (
    ("a7e08a", "tree", "2b9348"),
    ("f2c572", "cactus", "2b9348"),
    ("d9e6f5", "pine-tree", "2f6f55"),
    ("8cc4ff", "lighthouse", "e5383b"),
)


class Backdrop(Flow):
    style = "backdrop"
    owner_begins = True

    def steps(self, links: int) -> list[LinkKind]:
        return ["picture"] * links

    def shown_to(self, player: Player) -> Shown:
        """The first frame's artist has nothing to go on but the prompt."""
        prompt, *pictures = player.chain
        if not pictures:
            return Shown(prompt.content, wants_scenery=True)
        backdrop, *frames = pictures
        if player.makes == "text":
            return Shown(pictures=[backdrop, *frames[-1:]], how="layers")
        return Shown("" if frames else prompt.content, [backdrop, *frames[-1:]], "backdrop")

    def stand_in(self, player: Player, rng: Random, stamps_only: bool) -> str:
        """A missed frame repeats the last, so that the cartoon only pauses."""
        if len(player.chain) == BACKDROP_PLACE:
            return _landscape(rng)
        if len(player.chain) > BACKDROP_PLACE + 1:
            return player.chain[-1].content
        return super().stand_in(player, rng, stamps_only)


def _landscape(rng: Random) -> str:
    """With its middle left free for the cartoon."""
    ground, landmark, colour = rng.choice(_LANDSCAPES)
    landmark_x, sun_x = rng.sample((150, GRID - 150), 2)
    marks = [
        stamp_mark("square", GRID // 2, GRID // 2, 1400, "d6efff"),
        stamp_mark("bar", GRID // 2, 930, 1999, ground),
        stamp_mark("sun", sun_x, 150, 190, "ffc300"),
        stamp_mark(landmark, landmark_x, 680, 320, colour),
    ]
    return pack("\n".join(marks))


FLOW = Backdrop()
