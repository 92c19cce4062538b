"""A TV's own lobby and passes: the players are the cast, and Blot is the compère."""

from game.page.screens.model import Model
from game.page.screens.seats import moderators_note
from game.page.screens.waiting import awaited, watchers_heading
from game.page.screens.widgets.game_cards import chosen_card
from game.page.screens.widgets.groups import group_progress
from game.page.screens.widgets.invite import invite
from game.page.screens.widgets.line_up import Part, line_up, travelling_books
from game.page.screens.widgets.mascot import mascot_says
from game.page.session.refusals import reason_words
from game.page.ui.controls import note, screen, status, title
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _, ngettext
from game.protocol.views import GameView, PlayerView


def big_lobby(model: Model) -> Element:
    players, plan = model.members(), model.room["plan"]
    parts = [_arrival(model, player, index < plan["most"]) for index, player in enumerate(players)]
    parts += [Part(None)] * (plan["fewest"] - len(players))
    next_up = reason_words(plan["blocker"]) or _("Waiting for {host} to start.", host=model.host_name())
    return screen(
        "lobby",
        "",
        h("div", "wings", _invite(model), _audience(model), model.feature_notices()),
        h("div", "boards", line_up(parts)),
        mascot_says("wave", title(_("Gather your artists")), status(next_up)),
        chosen_card(model),
        style="theatre",
    )


def _audience(model: Model) -> Node:
    watchers = [watcher for watcher in model.members("watcher") if not watcher["away"]]
    count = note(ngettext("{count} watching", "{count} watching", len(watchers))) if watchers else None
    moderators = moderators_note(model)
    return h("div", "card audience-count", count, moderators) if count or moderators else None


def _arrival(model: Model, player: PlayerView, is_seated: bool) -> Part:
    if player["away"]:
        return Part(player, _("away"), "away")
    if not is_seated:
        return Part(player, _("watching"))
    points = model.room["totals"].get(player["id"])
    if points is not None:
        return Part(player, ngettext("{count} pt", "{count} pts", points))
    return Part(player, _("host") if player["host"] else _("bot") if player["bot"] else None)


def big_pass(model: Model, game: GameView) -> Element:
    players = model.at_table()
    has_book = [player["id"] in model.view["working"] for player in players]
    working = [player for player, is_working in zip(players, has_book) if is_working]
    parts = [_at_work(player, player in working) for player in players]
    news = title(watchers_heading(model, game)), note(awaited(model, working))
    return screen(
        "watch",
        "",
        h("div", "wings", _invite(model), model.rules().while_waiting(model)),
        h("div", "boards", group_progress(model) or [line_up(parts), travelling_books(model.turn, has_book)]),
        mascot_says("draw" if game["step"] else "shush", *news),
        style="theatre",
    )


def _at_work(player: PlayerView, is_working: bool) -> Part:
    if player["role"] == "gone":
        return Part(player, _("gone"), "away")
    if not is_working:
        return Part(player, [icon("check"), _("done")], "done")
    return Part(player, _("away"), "away") if player["away"] else Part(player, state="working")


def _invite(model: Model) -> Element:
    return h("aside", {"class": "card", "aria-label": _("Invite")}, invite(model))
