"""Picks the screen for a device that is inside a room."""

from game.page.screens import checking, turns, waiting
from game.page.screens.big_screen import big_lobby, big_pass
from game.page.screens.game_choice import game_choice
from game.page.screens.lobby import lobby
from game.page.screens.model import Model
from game.page.screens.results import last_game
from game.page.ui.tree import Element


def game_screen(model: Model) -> Element:
    if not (model.is_playing and model.session and model.game and model.table):
        if model.is_big_screen:
            return big_lobby(model)
        return model.later.avatar_screen() or lobby(model, last_game(model), game_choice(model))
    if model.table["held"]:
        return checking.held(model)
    if model.session.drafts.shows_curtain():
        return waiting.curtain(model, model.session.drafts)
    if model.game["phase"] != "passing":
        return model.rules().screen(model)
    if model.is_big_screen:
        return big_pass(model, model.game)
    if model.task:
        return turns.turn(model, model.session.drafts, model.task)
    return model.later.overview_screen(model) or waiting.waiting(model, model.game)
