"""Screens that say why this tab is not in its room, and what to do next."""

from game.page.screens.model import Model
from game.page.screens.trouble import FAILURES
from game.page.session.hosting import Obstacle
from game.page.session.session import Session
from game.page.ui.controls import button, note, screen, title
from game.page.ui.events import Event, does
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import N_, _, sentences

_CLOSED = {
    "ended": (N_("The room is closed"), N_("Thanks for playing!")),
    "removed": (
        N_("You were removed"),
        N_("You were taken out of this room. You can still host one of your own."),
    ),
    "full": (
        N_("This room is packed"),
        N_("It has no connections to spare. Try again when somebody has left."),
    ),
    "older": (
        N_("This page is out of date"),
        N_("The host has a newer version of the game. Update, and join again."),
    ),
    "newer": (N_("The host is out of date"), N_("Ask the host to update their page, then try again.")),
}
_OBSTACLES: dict[Obstacle, tuple[str, str]] = {
    "elsewhere": (
        N_("Already open in another tab"),
        N_("That tab is hosting this room. Close it, and this one takes over."),
    ),
    "failed": (
        N_("The game could not load"),
        N_("Check your connection, then try again. The invite stays the same."),
    ),
    "no_download": (
        N_("Hosting needs a download"),
        N_(
            "This device does not have the host’s part of the game yet, and cannot reach the site. "
            "Go online, and this page carries on by itself."
        ),
    ),
    "no_memory": (
        N_("Not enough memory to host"),
        N_("Close other tabs and apps, then try again. Or let a friend host: joining takes far less."),
    ),
    "cannot_run": (
        N_("This browser cannot host"),
        N_(
            "It would not run the host’s WebAssembly. Update it or use another. "
            "Or let a friend host: you can still join from here."
        ),
    ),
    "newer_save": (
        N_("This page is out of date"),
        N_("A newer version saved this room. Update to carry on with it."),
    ),
}


def notice(name: str, heading: str, text: str, symbol: str, *buttons: Node) -> Element:
    emblem = h("span", "emblem", icon(symbol))
    card = h("div", "card", emblem, title(heading), note(text), *buttons)
    return screen(name, heading, card, style="notice")


def try_again(event: Event) -> Element:
    return button(_("Try again"), event, style="primary")


def home_button(model: Model) -> Element:
    return button(_("Back to the start"), does(model.joining.go_home), style="quiet")


def another_player(model: Model) -> Element:
    return button(_("Join as another player"), does(model.joining.become_another_player), "icon:user-plus")


def _update(model: Model) -> Element:
    # Where the old release's files have gone, a reload is the update.
    update = model.device.reload if model.later.state == "failed" else model.later.update
    return button(_("Update"), does(update), style="primary")


def _gallery(model: Model, style: str = "") -> Node:
    opens = does(model.later.open_gallery)
    return None if model.is_big_screen else button(_("Open the gallery"), opens, "icon:images", style)


def closed(model: Model, reason: str) -> Element:
    heading, text = _CLOSED.get(reason, _CLOSED["ended"])
    step: Node = None
    if reason == "older":
        step = _update(model)
    elif reason in ("full", "newer", "removed"):
        step = try_again(does(model.device.reload))
    elif reason == "ended":
        step = _gallery(model, "primary")
    return notice("closed", _(heading), _(text), "icon:door-open", step, home_button(model))


def deserted(model: Model, session: Session) -> Element:
    connection = session.client.connection
    heading = _("The host cannot be reached")
    text = _(FAILURES.get(connection.failure, FAILURES["no-route"])[0])
    if connection.failure == "no-room":
        heading = _("Nobody is hosting this room")
        text = _("The room is closed, or its host has left the page.")
    outlook, again = _("If they come back soon, this page will carry on."), None
    if connection.has_given_up():
        outlook, again = _("This page has stopped trying."), try_again(does(connection.hurry))
    text = sentences(text, outlook)
    return notice("deserted", heading, text, "icon:door-open", again, _gallery(model), home_button(model))


def moved(model: Model, name: str) -> Element:
    back = button(_("Ask to move it back"), does(model.joining.enter, "claim", name), "icon:hand-waving")
    heading, text = _("Your seat has moved"), _("The host let another device take it over.")
    return notice("moved", heading, text, "icon:devices", back, another_player(model), home_button(model))


def standby(model: Model, session: Session) -> Element:
    text = _("This room is in use in another tab. It comes back here if that one closes.")
    here = button(_("Play here instead"), does(session.client.say_hello), style="primary")
    return notice("standby", _("Open in another tab"), text, "icon:browsers", here, another_player(model))


def not_loaded(model: Model) -> Element:
    heading = _("The rest of the game could not load")
    text = _("Check your connection, then try again. You stay in the room.")
    return notice("blocked", heading, text, "icon:warning", try_again(does(model.device.reload)))


def cannot_host(model: Model, obstacle: Obstacle) -> Element:
    step = None
    if obstacle == "elsewhere":
        step = another_player(model)
    elif obstacle == "newer_save":
        step = _update(model)
    elif obstacle != "no_download":
        step = try_again(does(model.device.reload))
    heading, text = _OBSTACLES[obstacle]
    return notice("blocked", _(heading), _(text), "icon:warning", step, home_button(model))
