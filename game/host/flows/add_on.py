"""Each player draws more onto the same picture."""

from game.host.flow import Flow, Player, Shown
from game.protocol.views import LinkKind


class AddOn(Flow):
    style = "layers"

    def steps(self, links: int) -> list[LinkKind]:
        return ["picture"] * links

    def shown_to(self, player: Player) -> Shown:
        layers = [link for link in player.chain if link.key]
        return Shown(pictures=layers, how="layers") if layers else super().shown_to(player)


FLOW = AddOn()
