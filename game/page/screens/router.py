"""Picks the screen. Those that a newcomer needs are here; game_router has the ones that load later."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.screens import join
from game.page.screens.alerts import alerts
from game.page.screens.cannot_host import cannot_host
from game.page.screens.home import home
from game.page.screens.lobby import lobby
from game.page.ui.controls import with_alerts

if TYPE_CHECKING:
    from game.page.screens.model import Model
    from game.page.ui.tree import Element, Node


def page(model: Model) -> tuple[Element, Node]:
    """The screen, and the dialog over it."""
    dialog = None
    if model.app.dialog and model.app.features:
        from game.page.screens.dialogs import open_dialog

        dialog = open_dialog(model)
    return _screen(model), with_alerts(dialog, alerts(model)) if isinstance(dialog, tuple) else None


def _screen(model: Model) -> Element:
    session = model.session
    if session is None:
        return home(model)
    standing = model.view["you"]["standing"]
    if session.client.closed:
        return join.closed(model, session.client.closed)
    if session.is_out():
        return join.deserted(model, session)
    if session.hosting and (standing != "inside" or session.hosting.stage != "ready"):
        return cannot_host(session.hosting.stage) or lobby(model, None, None)
    if standing == "standby":
        return join.standby()
    if model.view["you"]["moved"] and not (session.entry or session.refusal or standing == "refused"):
        return join.moved(model.view["you"]["moved"])
    if standing != "inside":
        return join.join(model, session)
    if model.app.features:
        from game.page.screens.game_router import game_screen

        return game_screen(model)
    return join.loading(model) if model.is_playing or model.app.load_failed else lobby(model, None, None)
