"""Between turns: the doodle board, and who is still working, for players and watchers."""

from game.page.screens.flow_words import flow_words
from game.page.screens.in_play import common_kind, is_secret, keeps_albums
from game.page.screens.model import Model
from game.page.screens.partings import StopWaiting
from game.page.screens.taking_back import take_back_buttons
from game.page.screens.widgets import people
from game.page.screens.widgets.groups import group_progress, own_group_card
from game.page.screens.widgets.mascot import mascot, mascot_says
from game.page.screens.widgets.said import said
from game.page.session.drafts import Drafts
from game.page.ui.controls import actions, button, icon_button, note, screen, title
from game.page.ui.events import does
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _, rich
from game.protocol.accounts import split_work
from game.protocol.doodles import is_at_the_board, is_on
from game.protocol.groups import groups_of
from game.protocol.layering import under_the_ink
from game.protocol.overview import awaits_teacher, is_overseen
from game.protocol.views import GameView, PlayerView

_FEW = 4


def waiting(model: Model, game: GameView) -> Element:
    is_watching = model.is_watching()
    is_sending = any(model.awaits("submit", seat) for seat in model.seats)
    working = [p for p in model.at_table() if p["id"] in model.view["working"] and p["id"] not in model.seats]
    is_receiving = bool(model.view["tasks"]) and not is_sending
    is_standing = model.room["paused"] or is_overseen(model.view)
    is_nearly_on = is_receiving or (is_sending and not working and not is_standing)
    if is_nearly_on and not is_watching and model.is_live():
        # The next screen is a moment away, and a phone that was busy laying out this one would show it late.
        what = _on_its_way(model) if is_receiving else _("Your work is on its way to the host.")
        return screen("wait", "", title(_("Here it comes…")), h("p", "tagline if-slow", what))
    whom = awaited(model, working)
    if is_watching:
        heading = watchers_heading(model, game)
    elif is_receiving:
        heading, whom = _("Your turn"), _("Its picture has not arrived yet.")
    elif is_sending:
        heading = _("Sending…")
        whom = whom if working else _("It has not reached the host yet.")
    else:
        heading = _("Handed in for you") if _was_filled_in(model) else _("Handed in!")
    has_board = is_on(model.view)
    own_work = _own_work(model)
    tables = group_progress(model) if is_watching else own_group_card(model)
    has_tables_only = is_watching and tables is not None and not has_board
    middle = _board(model) if has_board else own_work or mascot("think")
    who = h("div", "awaited", h("p", "tagline", whom), _workers(model, working))
    return screen(
        "watch" if is_watching else "wait",
        "",
        title(heading),
        _invitation(model) if has_board else None,
        None if has_tables_only else h("div", "wait-middle", middle),
        h("div", "wait-news", own_work if has_board else None, who),
        h(
            "div",
            "wait-more",
            take_back_buttons(model),
            tables,
            _watching_note(model),
            model.rules().while_waiting(model),
            _clear(model),
        ),
        _stop_waiting(model, working),
        style="watching-groups" if has_tables_only else "waiting",
    )


def awaited(model: Model, working: list[PlayerView]) -> Node:
    if working:
        return rich("Waiting for {names}.", names=people.names(working))
    if awaits_teacher(model.view):
        return _("The teacher is having a look.")
    if model.room["paused"]:
        return _("Everyone is done.")
    return _("Turning the page…") if keeps_albums(model) else _("Passing everything on…")


def watchers_heading(model: Model, game: GameView) -> str:
    if awaits_teacher(model.view):
        return _("Pencils down")
    is_timed = model.settings["rules"] == "timed"
    if game["step"] or (is_timed and "start" in flow_words(model.settings["flow"]).ignores):
        return _("Pencils are busy")
    return _("Ideas go into the hat") if common_kind(model) != "each" else _("Secret starts come first")


def _invitation(model: Model) -> Element:
    if model.is_watching() or not is_secret(model):
        return mascot_says("draw", _("Doodle while they work!"))
    return mascot_says("shush", _("Don’t give your page away!"))


def _board(model: Model) -> Element:
    """Blank until the host has this device's work, since a refusal would put the player back to it."""
    coil = people.coil(model.player(model.seats[0])) if model.seats else None
    inside: Node = None
    if is_at_the_board(model.view):
        about = {"role": "application", "aria-label": _("Doodle board"), "aria-describedby": "doodle-help"}
        pad = h("ink-pad", about | {"tabindex": "0", "data-doodles": ""})
        help_text = _(
            "Everyone who is waiting can draw here, just for fun. "
            "Arrow keys move. Enter puts the pen down and lifts it."
        )
        caption = h("p", {"aria-hidden": "true"}, icon("pencil-simple"), _("Doodle here together"))
        inside = [caption, pad, h("p", {"id": "doodle-help", "hidden": True}, help_text)]
    return h("div", {"class": "paper doodle-board", "style": coil}, inside)


def _clear(model: Model) -> Node:
    if not (model.is_host and is_at_the_board(model.view)):
        return None
    return button(_("Clear the board"), model.sends("clear_doodles"), "icon:trash", "quiet")


def _on_its_way(model: Model) -> str:
    keys = [key for task in model.view["tasks"].values() for key in task.get("pictures", ())]
    if len(keys) < 2:
        return _("Your picture is on its way.")
    arrived = sum(model.packed(key) is not None for key in keys)
    return _("Pictures so far: {arrived} of {total}.", arrived=arrived, total=len(keys))


def _was_filled_in(model: Model) -> bool:
    """Whether this turn ended with no Done, for every seat on this device."""
    fills = model.view["fills"]
    return all(seat in fills and fills[seat]["turn"] == model.turn for seat in model.seats)


def _watching_note(model: Model) -> Node:
    if not (model.seats and model.is_watching()):
        return None
    if model.settings.get("audience") == "on":
        return note(_("You’re in the audience. In the reveal you vote for the best pages."))
    if model.player(model.seats[0])["role"] == "watcher":
        return note(_("You’re watching, and will see the reveal."))
    return note(
        _("You’re watching this one. You’ll see the reveal, and get a seat next time if one is free.")
    )


def _own_work(model: Model) -> Node:
    handed_in = model.session.drafts.handed_in if model.session else None
    if handed_in is None or handed_in[0] != model.turn or len(model.seats) > 1 or _was_filled_in(model):
        return None
    if model.game and model.game.get("is_anonymous"):  # a neighbour would see it
        return None
    task, work = handed_in[1:]
    if task.get("unseen"):
        return h("p", "paper passage own-work under-wraps", icon("eye-slash"), _("No peeking!"))
    if task["kind"] == "draw":
        picture, account = split_work(work)
        under = [model.packed(key) for key in under_the_ink(task)]
        layers = [layer for layer in under if layer] + [picture]
        accounts = (task.get("accounts") or [""] * len(under))[: len(under)] + [account]
        return h("div", "sheet own-work", model.later.easel().picture(layers, 0, accounts))
    return h("p", "paper passage own-work", said(work, model.languages_in_use()[0]))


def _workers(model: Model, working: list[PlayerView]) -> Node:
    may_skip = model.is_host and model.room["plan"]["untimed"]
    if groups_of(model.table) and not may_skip:
        return None  # a roomful of faces would push the tables out of sight
    style = "workers" + (" named" if may_skip else " crowd" if len(working) > _FEW else "")
    workers = [_worker(model, player, may_skip) for player in working]
    return h("ul", {"class": style, "aria-label": _("Still working")}, workers) if working else None


def _worker(model: Model, player: PlayerView, may_skip: bool) -> Element:
    skip = None
    if may_skip:
        ask = model.opens(StopWaiting(player["id"]))
        skip = icon_button(_("Stop waiting for {name}", name=player["name"]), ask, "icon:skip-forward")
    state = h("span", "tag", _("away")) if player["away"] else icon("pencil-simple")
    about = {"key": player["id"], "class": "away" if player["away"] else None}
    name = h("span", None if may_skip else "hidden", people.name(player))
    return h("li", about, people.avatar(player), name, state, skip)


def _stop_waiting(model: Model, working: list[PlayerView]) -> Node:
    if not (model.is_host and working and all(player["away"] for player in working)):
        return None
    skip = model.sends("skip", [player["id"] for player in working])
    return actions(
        note(_("Everyone who is here has finished.")),
        button(_("Stop waiting"), skip, "icon:skip-forward", "primary"),
    )


def curtain(model: Model, drafts: Drafts) -> Element:
    player = model.player(model.seat)
    name, ask = people.name(player), model.opens(StopWaiting(model.seat))
    heading = title(rich("Pass to {name}", name=name))
    skip = button(_("Not here? Stop waiting"), ask, "icon:skip-forward", "quiet")
    show = button(h("span", None, rich("I’m {name}", name=name)), does(drafts.uncover), "icon:eye", "primary")
    return screen(
        "curtain",
        model.turn + model.seat,
        h("div", {"class": "cover", "style": people.coil(player)}, people.avatar(player), heading),
        note(_("Everyone else, look away.")),
        take_back_buttons(model),
        skip if model.is_host and model.seat in model.view["working"] else None,
        actions(show),
    )
