"""Before a game and between games: the invite, who is here, and what will be played.

This much is in every guest's first download. The controls join it from lobby_controls.py.
"""

from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.screens.widgets.invite import invite
from game.page.session.hosting import Hosting
from game.page.session.refusals import reason_words
from game.page.ui.controls import actions, busy, button, card, screen, status, title
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import N_, _, ngettext
from game.protocol.views import PlayerView


def lobby(model: Model, last_game: Node, game_choice: Node) -> Element:
    """The last two come from code that loads later, and are None until it has."""
    hosting = model.session.hosting if model.session else None
    is_ready, is_loaded = model.view["you"]["standing"] == "inside", model.later.state == "loaded"
    if is_loaded:
        from game.page.screens import lobby_controls as extras
    heading, invitation = _("You’re in!"), None
    if hosting:
        more = extras.connection_trouble(hosting) if is_loaded else None
        heading, invitation = _("Gather your artists"), h("div", "card invite-card", invite(model), more)
    players, plan = model.members(), model.room["plan"]
    seats: list[Node] = [
        _player(model, player, place < plan["most"], extras.remover(model, player) if is_loaded else None)
        for place, player in enumerate(players)
    ]
    seats += [h("li", "empty-seat", _("Empty seat"))] * (plan["fewest"] - len(players))
    seats += [
        _player(model, watcher, False, extras.remover(model, watcher) if is_loaded else None)
        for watcher in model.members("watcher")
    ]
    count = _("{seated} of {most}", seated=min(len(players), plan["most"]), most=plan["most"])
    controls = extras.seat_controls(model) if is_loaded else None
    here = card("players-card", _("Players"), h("ul", "crowd", seats), controls, aside=count)
    offer = [extras.facts_for_guests(model), model.later.avatar_offer()] if is_loaded else None
    gathering = h("div", "gathering", invitation, offer, here if is_ready else None)
    return screen(
        "lobby",
        "",
        h("div", "lobby-grid", title(heading), last_game, gathering, game_choice),
        extras.other_ways_in(model) if hosting and is_loaded else None,
        model.feature_notices(),
        _start(model) if is_ready or hosting is None else _loading(hosting),
    )


def _player(model: Model, player: PlayerView, is_seated: bool, control: Node) -> Element:
    is_mine = player["id"] in model.seats
    facts = (
        (N_("you"), is_mine),
        (N_("host"), player["host"] and not is_mine),
        (N_("moderator"), player.get("moderator")),
        (N_("bot"), player["bot"]),
        (N_("away"), player["away"]),
        (N_("watching"), not is_seated),
    )
    labels = [_(fact) for fact, holds in facts if holds]
    if player["id"] in model.room["totals"]:
        labels.append(ngettext("{count} pt", "{count} pts", model.room["totals"][player["id"]]))
    about = {"key": player["id"], "class": "guest away" if player["away"] else "guest"}
    standing = h("small", None, " · ".join(labels))
    return h("li", about, people.avatar(player), people.name(player), standing, control)


def _start(model: Model) -> Element:
    blocker = reason_words(model.room["plan"]["blocker"])
    if not model.is_host:
        return actions(busy(blocker or _("Waiting for {host} to start.", host=model.host_name())))
    start = button(_("Start game"), model.sends("start"), "icon:play", "primary", blocker)
    return actions(status(blocker or None), start)


def _loading(hosting: Hosting) -> Element:
    text = _("Getting the game ready. You can share the invite now.")
    return actions(h("label", "loading", text, h("progress", {"max": 100, "value": hosting.percent})))
