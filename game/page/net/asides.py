"""This device's end of the lane for asides: what is never saved, and goes only when nothing else is waiting.

The host sends them only to a page that listens or sends, so none comes before this has loaded.
Their arrival renders nothing.
"""

from collections.abc import Callable

from game.page.net.client import Client
from game.protocol.limits import ASIDE_GAP_MS, ASIDES_AHEAD, GUEST_ASIDE_BYTES
from game.protocol.messages import Aside, Topic, to_json


class Asides:
    def __init__(self, client: Client, now: Callable[[], int]) -> None:
        self.client, self._now = client, now
        self._handlers: dict[Topic, Callable[[object], None]] = {}
        self._told: tuple[int, list[Topic]] = 0, []  # on which channel, and what
        self._sent_ms = now() - ASIDE_GAP_MS
        self._unanswered = 0, 0  # on which channel, and how many
        client.on_aside = self._came

    def listen(self, topic: Topic, handler: Callable[[object], None] | None) -> None:
        """None stops listening. Values are unchecked. The host's source starts afresh, and does on each new channel."""
        if handler:
            self._handlers[topic] = handler
        else:
            self._handlers.pop(topic, None)
        self.follow()

    def follow(self) -> None:
        client, topics = self.client, sorted(self._handlers)
        told = self._told[1] if self._told[0] == client.greetings else []
        if client.is_greeted and topics != told:
            self._told = client.greetings, topics
            client.send({"type": "listen", "topics": topics})

    def send(self, topic: Topic, value: object) -> bool:
        """False if it cannot go now. One that goes may still be lost with its channel."""
        assert len(to_json(value).encode()) <= GUEST_ASIDE_BYTES
        client, now_ms = self.client, self._now()
        # Only work is long enough to be still leaving. Waiting for other requests would tell when somebody voted.
        is_busy = client.is_sending_draft or any(
            each.request["action"] == "submit" for each in client.pending
        )
        unanswered = self._unanswered[1] if self._unanswered[0] == client.greetings else 0
        is_too_soon = unanswered >= ASIDES_AHEAD or 0 <= now_ms - self._sent_ms < ASIDE_GAP_MS
        if is_busy or is_too_soon or not client.is_live():
            return False
        self._sent_ms, self._unanswered = now_ms, (client.greetings, unanswered + 1)
        client.send({"type": "aside", "topic": topic, "value": value})
        return True

    def _came(self, aside: Aside) -> None:
        self.client.send({"type": "heard"})
        self._unanswered = 0, 0
        handler = self._handlers.get(aside["topic"])
        if handler and aside["value"] is not None:
            handler(aside["value"])
