"""The game that a classroom or a stream plays. Another card would leave the venue, and its safeguards with it."""

from game.page.screens.model import Model
from game.page.screens.widgets.choices import chosen_game, chosen_mode, games_of, in_venue, words_of
from game.page.screens.widgets.game_cards import card_face
from game.page.ui.controls import button, note
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.tree import Node, h
from game.page.ui.words import _


def venue_game(model: Model) -> Node:
    if not chosen_mode(model).is_a_venue:
        return None
    game = h("p", None, h("strong", None, _("Game: {name}", name=_(chosen_game(model).name))))
    change = button(_("Change the game"), model.opens(VenueGames()), "icon:squares-four")
    return h("div", "venue-game", game, change if model.is_host else None)


class VenueGames(Dialog[Model]):
    def draw(self, model: Model) -> Frame | None:
        venue, current = chosen_mode(model), chosen_game(model)
        if model.is_playing or not venue.is_a_venue:
            return None
        cards = []
        for game in games_of(model):
            about = {"type": "button", "class": "game-card chosen" if game is current else "game-card"}
            about |= {"aria-pressed": "true" if game is current else "false"}
            pick = model.confirms("set", words_of(model, game, in_venue(model, game)))
            cards.append(h("button", about | pick, card_face(game, "in-venue-")))
        kept = note(_("It is played with the rules of the {name} card.", name=_(venue.name)))
        grid = h("div", "games", h("div", "game-cards", cards))
        return Frame(_("Change the game"), kept, grid, style="wide venue-games")
