"""Everybody who is waiting to be let in, for when they come in a crowd."""

from game.page.screens.alerts import knock_words
from game.page.screens.model import Model
from game.page.ui.controls import button, icon_button
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import does
from game.page.ui.tree import Element, h
from game.page.ui.words import _, ngettext
from game.protocol.views import Knock


class Knocks(Dialog[Model]):
    shows_knocks = True

    def is_over(self, model: Model) -> bool:
        return not model.view["you"]["knocks"]

    def draw(self, model: Model) -> Frame:
        knocks = model.view["you"]["knocks"]
        newcomers = [knock["id"] for knock in knocks if not _is_a_claim(knock)]

        def let_all_in() -> None:
            """Those who are on the screen, and nobody who knocks after this."""
            model.send("admit_all", newcomers)

        label = ngettext("Let {count} in", "Let all {count} in", len(newcomers))
        all_in = button(label, does(let_all_in), "icon:door-open", "primary") if newcomers else None
        names = h("ul", "knocks", [_knock(model, knock) for knock in knocks])
        return Frame(_("At the door"), all_in, names, style="door")


def _is_a_claim(knock: Knock) -> bool:
    """It would take somebody's seat, so it is never granted with the rest."""
    return knock["wants"] in ("claim", "move")


def _knock(model: Model, knock: Knock) -> Element:
    name, is_plain = knock["name"] or _("Big screen"), knock["wants"] == "join"
    admit = icon_button(_("Let {name} in", name=name), model.sends("admit", knock["id"]), "icon:check")
    refuse = icon_button(_("Turn {name} away", name=name), model.sends("turn_away", knock["id"]), "icon:x")
    return h(
        "li",
        {"key": knock["id"], "class": None if is_plain else "wordy"},
        h("span", None, h("bdi", None, name) if is_plain else knock_words(knock)),
        admit if _is_a_claim(knock) else None,
        refuse,
    )
