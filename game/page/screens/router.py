"""Picks the screen. Those that a newcomer needs are here; game_router has the ones that load later."""

from game.page.screens import dead_ends, join
from game.page.screens.alerts import alerts
from game.page.screens.home import home
from game.page.screens.lobby import lobby
from game.page.screens.model import Model
from game.page.ui.tree import Element
from game.page.ui.words import _


def dialog(model: Model) -> Element | None:
    dialogs = model.dialogs
    if dialogs.current and dialogs.current.is_over(model):
        dialogs.close()
    frame = dialogs.current.draw(model) if dialogs.current and model.later.state == "loaded" else None
    return dialogs.element(frame, alerts(model)) if frame else None


def screen(model: Model) -> Element:
    session, you = model.session, model.view["you"]
    if session is None:
        return home(model)
    if session.client.closed:
        return dead_ends.closed(model, session.client.closed)
    if session.is_out():
        return dead_ends.deserted(model, session)
    stage = session.hosting.stage if session.hosting else "ready"
    if stage != "loading" and stage != "ready":
        return dead_ends.cannot_host(model, stage)
    if stage == "loading" or (session.hosting and you["standing"] != "inside"):
        return lobby(model, None, None)
    if you["standing"] == "standby":
        return dead_ends.standby(model, session)
    if you["moved"] and not (session.entry or session.refusal or you["standing"] == "refused"):
        return dead_ends.moved(model, you["moved"])
    if you["standing"] != "inside":
        return join.join(model, session)
    if model.later.state == "loaded":
        from game.page.screens.game_router import game_screen

        return game_screen(model)
    if model.later.state == "failed":
        return dead_ends.not_loaded(model)
    if model.is_playing or model.is_big_screen:
        return join.loading(_("Sharpening the pencils…"))
    return lobby(model, None, None)
