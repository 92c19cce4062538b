"""The way into a room. The build also renders it to HTML, so that it takes input before Python is up."""

from game.page.net.connection import Failure
from game.page.screens.dead_ends import home_button
from game.page.screens.home import help_button, more_links, wordmark
from game.page.screens.model import Model
from game.page.screens.trouble import FAILURES, remedies
from game.page.screens.widgets.language_picker import language_picker
from game.page.session.refusals import is_about_name, refusal_words
from game.page.session.session import Session
from game.page.ui.controls import (
    busy,
    button,
    cause_and_advice,
    form,
    name_field,
    note,
    screen,
    submit,
    title,
    warning,
)
from game.page.ui.events import does, on_submit
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _, sentences


def join(model: Model, session: Session) -> Element:
    trouble, refused = _trouble(model, session), _refusal(model, session)
    if session.is_for_screen:
        again = button(_("Ask again"), does(model.joining.enter, "screen")) if refused else None
        text = _("Connecting this screen…")
        if model.view["you"]["standing"] == "knocking":
            text = _("Waiting for the host to let this screen in…")
        return loading(text, [refused, again, trouble])
    if session.room_pass["inside"]:
        return returning(trouble)
    refusal = session.refusal
    problem = refusal_words(refusal) if refusal and is_about_name(refusal["refusal"]) else ""
    return join_form(model, model.joining.name_problem or problem, _progress(session), refused, trouble)


def join_form(model: Model, problem: str, *more: Node) -> Element:
    joining = model.joining
    tagline = h("p", "tagline", _("You’re invited to draw badly with friends."))
    name, enter = name_field(joining.name, problem), submit(_("Join"), "icon:pencil-simple")
    card = form(on_submit(joining.submit_join), "card", name, enter, *more)
    tv = button(_("Use as a big screen"), does(joining.become_big_screen), "icon:television-simple", "quiet")
    watch = button(_("Just watch"), does(joining.spectate), "icon:eye", "quiet")
    links = more_links(watch, help_button(model), tv)
    return screen("join", "", title(wordmark()), tagline, card, links, language_picker(model), style="notice")


def loading(text: str, trouble: Node = None) -> Element:
    card = h("div", "card", busy(text), trouble)
    return screen("loading", "", title(wordmark()), card, style="notice")


def returning(trouble: Node = None) -> Element:
    return loading(_("Getting your seat back…"), trouble)


def _failure(session: Session) -> Failure:
    """A channel that is open but silent leads to a host who has left since."""
    connection = session.client.connection
    return "" if connection.is_heard() or connection.failure not in FAILURES else connection.failure


def _trouble(model: Model, session: Session) -> Node:
    failure = _failure(session)
    if not failure:
        return None
    if session.expects_host():
        step = _("Press Join now, and this page will take you in when they are back.")
        if session.entry or session.is_for_screen:
            step = _("This page will take you in when they are back.")
        waiting = None if session.is_for_screen else busy(_("Waiting for the host…"))
        why = note(sentences(_("The host is probably sending the invite."), step))
        return [waiting, why, home_button(model)]
    cause, advice = map(_, FAILURES[failure])
    if model.later.state == "loaded":
        from game.page.screens.permission import with_permission

        advice = with_permission(advice, failure, session.network, model.device.address())
    return [cause_and_advice(cause, advice), remedies(model), home_button(model)]


def _progress(session: Session) -> Node:
    if _failure(session):
        return None
    if session.client.view["you"]["standing"] == "knocking":
        return busy(_("Waiting for the host to let you in…"))
    if session.client.is_starting:
        return busy(_("The host’s game is still loading. You’ll be let in as soon as it is ready."))
    return busy(_("Finding the room…")) if session.entry else None


def _refusal(model: Model, session: Session) -> Node:
    if model.view["you"]["standing"] == "refused" and not session.entry:
        return warning(_("You were not let in. Have a word with the host, then ask again."))
    code, enter = session.refusal["refusal"] if session.refusal else "", model.joining.enter
    if code == "claimable":
        return button(_("That’s me: ask for my seat back"), does(enter, "claim"), "icon:hand-waving")
    if session.refusal is None or is_about_name(code):
        return None
    watch = button(_("Watch instead"), does(enter, "watch"), "icon:eye") if code == "full" else None
    return [warning(refusal_words(session.refusal)), watch]
