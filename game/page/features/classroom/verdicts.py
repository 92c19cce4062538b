"""What the teacher has done about each page of this pass, counting requests that are still on their way."""

from typing import cast

from game.page.net.client import Client
from game.protocol.overview import awaits_teacher


class Verdicts:
    def __init__(self, client: Client) -> None:
        turn, told = client.turn(), client.view["you"].get("oversight")
        self.withheld = set(told["withheld"] if told and told["turn"] == turn else ())
        self.sent_back = set(told["sent_back"] if told and told["turn"] == turn else ())
        self.going_back: set[str] = set()
        has_clock = awaits_teacher(client.view) and client.clock() is not None
        self.is_running_out = has_clock and not client.awaits("keep_looking")  # the look at a finished pass
        for request in [pending.request for pending in client.pending if pending.request["turn"] == turn]:
            if request["action"] == "withhold":
                seat, withholds = cast("tuple[str, bool]", request["value"])
                (self.withheld.add if withholds else self.withheld.discard)(seat)
            elif request["action"] == "send_back":
                self.going_back.add(cast("str", request["value"]))
