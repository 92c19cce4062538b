"""The way into a room, and each reason why it may not open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.screens.home import wordmark
from game.page.screens.widgets.invite import warning
from game.page.ui.controls import busy, button, name_field, note, screen, submit, title
from game.page.ui.tree import does, h, icon

if TYPE_CHECKING:
    from game.page.screens.model import Model
    from game.page.session.session import Session
    from game.page.ui.tree import Element, Node

FAILURES = {
    "broker": (
        "This device cannot reach the service that introduces players.",
        "Check that it is online. With no internet, pair with the host by QR code instead.",
    ),
    "no-room": (
        "Nobody is hosting this room right now.",
        "Check the link or code, and ask the host to go back to the game. This page keeps trying.",
    ),
    "no-route": (
        "The room is there, but this network will not connect you to the host.",
        "Join the host’s Wi-Fi or turn off any VPN. The host can also add a relay under Connection.",
    ),
    "unsupported": (
        "This browser cannot connect directly to other players.",
        "Open the link in Chrome, Safari or Firefox, not inside another app.",
    ),
}
# Long enough to send a message. After it, a wrong code is as likely, and the broker cannot tell the two apart.
_SENDING_INVITE_MS = 45_000
_CLOSED = {
    "ended": ("The room is closed", "Thanks for playing!"),
    "removed": (
        "You were removed",
        "The host took you out of this room. You can still host one of your own.",
    ),
    "full": ("This room is packed", "It has no connections to spare. Try again when somebody has left."),
    "older": (
        "This page is out of date",
        "The host has a newer version of the game. Update, and join again.",
    ),
    "newer": ("The host is out of date", "Ask the host to update their page, then try again."),
}


def home_button() -> Element:
    return button("Back to the start", does("door.home"), style="quiet")


def another_player() -> Element:
    return button("Join as another player", does("door.another"), "icon:user-plus")


def notice(name: str, heading: str, text: str, symbol: str, *buttons: Node) -> Element:
    card = h(
        "div",
        {"class": "card"},
        h("span", {"class": "emblem"}, icon(symbol)),
        title(heading),
        note(text),
        *buttons,
    )
    return screen(name, heading, card, style="notice")


def closed(model: Model, reason: str) -> Element:
    heading, text = _CLOSED.get(reason, _CLOSED["ended"])
    step = None
    if reason == "older":
        # Where the old release's files have gone, a reload is the update.
        update = does("app.reload" if model.app.load_failed else "offline.update")
        step = button("Update", update, style="primary")
    elif reason in ("full", "newer", "removed"):
        step = button("Try again", does("app.reload"), style="primary")
    elif reason == "ended" and not model.is_big_screen:
        step = button("Open the gallery", does("gallery.open"), "icon:images", "primary")
    return notice("closed", heading, text, "icon:door-open", step, home_button())


def deserted(model: Model, session: Session) -> Element:
    connection = session.client.connection
    heading, text = "The host cannot be reached", FAILURES.get(connection.failure, FAILURES["no-route"])[0]
    if connection.failure == "no-room":
        heading, text = "Nobody is hosting this room", "The room is closed, or its host has left the page."
    again = None
    if connection.has_given_up():
        text += " This page has stopped trying."
        again = button("Try again", does("door.redial"), style="primary")
    else:
        text += " If they come back soon, this page will carry on."
    gallery = None if model.is_big_screen else button("Open the gallery", does("gallery.open"), "icon:images")
    return notice("deserted", heading, text, "icon:door-open", again, gallery, home_button())


def moved(name: str) -> Element:
    back = button("Ask to move it back", does("door.move_back", name), "icon:hand-waving")
    text = "The host let another device take it over."
    return notice("moved", "Your seat has moved", text, "icon:devices", back, another_player(), home_button())


def standby() -> Element:
    text = "This room is in use in another tab. It comes back here if that one closes."
    here = button("Play here instead", does("door.play_here"), style="primary")
    return notice("standby", "Open in another tab", text, "icon:browsers", here, another_player())


def loading(model: Model) -> Element:
    if model.app.load_failed:
        again = button("Try again", does("app.reload"), style="primary")
        text = "Check your connection, then try again. You stay in the room."
        return notice("blocked", "The rest of the game could not load", text, "icon:warning", again)
    return returning("Sharpening the pencils…", None)


def returning(text: str, trouble: Node) -> Element:
    return screen(
        "loading", "", title(wordmark()), h("div", {"class": "card"}, busy(text), trouble), style="notice"
    )


def expects_host(session: Session, now_ms: int) -> bool:
    """A host on a phone is out of reach for as long as they are in the app that sends the invite."""
    connection = session.client.connection
    is_early = now_ms - connection.heard_ms < _SENDING_INVITE_MS
    return connection.failure == "no-room" and is_early and not session.room_pass["inside"]


def _failure(session: Session) -> str:
    """A link that is open but silent leads to a host who has left since."""
    connection = session.client.connection
    return "" if connection.is_heard() or connection.failure not in FAILURES else connection.failure


def _trouble(model: Model, session: Session) -> Node:
    failure = _failure(session)
    if not failure:
        return None
    if expects_host(session, model.app.platform.now()):
        step = "This page" if session.entry or session.is_for_screen else "Press Join now, and this page"
        text = f"The host is probably sending the invite. {step} will take you in when they are back."
        return [None if session.is_for_screen else busy("Waiting for the host…"), note(text), home_button()]
    cause, advice = FAILURES[failure]
    if model.app.features:
        from game.page.screens.permission import with_permission

        advice = with_permission(advice, failure, session.network, model.app.platform.address())
    return [
        warning(h("strong", None, cause), " ", advice),
        h(
            "div",
            {"class": "row"},
            button("Pair by QR code", does("pair.as_guest"), "icon:qr-code"),
            button("Check connection", does("network.open"), "icon:plugs"),
        ),
        home_button(),
    ]


def _progress(session: Session) -> Node:
    client = session.client
    if _failure(session):
        return None
    if client.view["you"]["standing"] == "knocking":
        return busy("Waiting for the host to let you in…")
    if client.is_starting:
        return busy("The host’s game is still loading. You’ll be let in as soon as it is ready.")
    return busy("Finding the room…") if session.entry else None


def _refusal(session: Session) -> Node:
    if session.client.view["you"]["standing"] == "refused" and not session.entry:
        return warning("The host did not let you in. Have a word with them, then ask again.")
    code = session.refusal["refusal"] if session.refusal else "name"
    if code == "claimable":
        return button("That’s me: ask for my seat back", does("door.enter", "claim"), "icon:hand-waving")
    if session.refusal is None or code == "name":
        return None
    watch = button("Watch instead", does("door.enter", "watch"), "icon:eye") if code == "full" else None
    return [warning(str(session.refusal["value"])), watch]


def join_form(name: str, problem: str, *more: Node) -> Element:
    return screen(
        "join",
        "",
        title(wordmark()),
        h("p", {"class": "tagline"}, "You’re invited to draw badly with friends."),
        h(
            "form",
            {"class": "card", "data-submit": "door.join"},
            name_field(name, problem),
            submit("Join", "icon:pencil-simple"),
            *more,
        ),
        h(
            "nav",
            {"class": "links", "aria-label": "More"},
            button("How to play", does("app.open", "help"), "icon:question", "quiet"),
            button("Use as a big screen", does("door.big_screen"), "icon:television-simple", "quiet"),
        ),
        style="notice",
    )


def join(model: Model, session: Session) -> Element:
    if session.is_for_screen:
        again = button("Ask again", does("door.enter", "screen")) if _refusal(session) else None
        is_knocking = session.client.view["you"]["standing"] == "knocking"
        text = "Waiting for the host to let this screen in…" if is_knocking else "Connecting this screen…"
        return returning(text, [_refusal(session), again, _trouble(model, session)])
    if session.room_pass["inside"]:
        return returning("Getting your seat back…", _trouble(model, session))
    joining, refusal = model.app.joining, session.refusal
    problem = str(refusal["value"]) if refusal and refusal["refusal"] in ("name", "claimable") else ""
    return join_form(
        joining.name,
        joining.name_problem or problem,
        _progress(session),
        _refusal(session),
        _trouble(model, session),
    )
