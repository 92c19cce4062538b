"""One device sounds for the whole room: the first big screen that is able to, or else the host's."""

from game.page.net.client import Client
from game.page.session.session import Session


def is_speaker(session: Session) -> bool:
    view = session.client.view
    screen = view["room"].get("speaker")
    is_chosen = screen in view["you"]["seats"] if screen else view["you"]["host"]
    return is_chosen and session.is_inside() and session.client.is_live() and session.drafts.is_in_view


class Offer:
    """Tells the host whether this big screen is able to. The host forgets that with each channel."""

    def __init__(self) -> None:
        self._made_on: tuple[Client, int] | None = None

    def make(self, client: Client, is_able: bool) -> None:
        channel = (client, client.greetings) if is_able else None
        if channel != self._made_on and client.is_live():
            self._made_on = channel
            client.request("audible", is_able)
