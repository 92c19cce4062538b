"""Where a player picks the language of their own device."""

from game.page.screens.model import Model
from game.page.ui.controls import button
from game.page.ui.events import does, on_input
from game.page.ui.tree import Element, h, icon
from game.page.ui.words import _


def language_picker(model: Model) -> Element:
    languages = model.languages
    options = [h("option", {"value": code, "lang": code}, name) for code, name in languages.own_names]
    about = {"name": "language", "aria-label": _("Language"), "translate": False, "value": languages.wanted}
    picker = h("select", about | on_input(languages.choose), options)
    origin = button(_("Translations by AI"), does(model.later.open_translations), style="quiet")
    return h("div", "language", h("label", None, icon("globe"), picker), origin)
