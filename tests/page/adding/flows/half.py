"""Each artist is shown only the first half of the last picture’s marks, and makes two marks at most."""

from game.host.actions import Refusal
from game.host.flow import Flow, Shown
from game.host.link import picture_link
from game.host.pictures import pack, unpack


class Half(Flow):
    style = "frames"

    def steps(self, links):
        return ["picture"] * links

    def shown_to(self, player):
        latest = player.chain[-1]
        if not latest.key:
            return super().shown_to(player)
        marks = unpack(latest.content).split("\n")
        return Shown(pictures=[picture_link(latest.author, pack("\n".join(marks[: (len(marks) + 1) // 2])))])

    def check(self, link, player):
        if unpack(link.content).count("\n") > 1:
            raise Refusal("picture_large")


FLOW = Half()
