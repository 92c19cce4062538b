"""What the Stream card has turned on, as far as it still is."""

from game.page.screens.model import Model
from game.page.screens.widgets.choices import chosen
from game.page.ui.controls import note
from game.page.ui.tree import Node, h, icon
from game.page.ui.words import _
from game.protocol.doodles import is_on


def stream_facts(model: Model) -> Node:
    if chosen(model, "venue") != "stream":
        return None
    facts = (
        ("icon:eye-slash", _("Invite hidden"), model.room["hides_invite"]),
        ("icon:funnel", _("Word filter"), chosen(model, "filter") == "on"),
        ("icon:shield", _("Albums and avatars checked"), chosen(model, "preview") == "on"),
        ("icon:prohibit", _("No doodle board"), not is_on(model.view)),
        ("icon:megaphone", _("Watchers vote"), chosen(model, "audience") == "on"),
    )
    listed = [h("li", None, icon(symbol), words) for symbol, words, holds in facts if holds]
    return [h("ul", "stream-facts", listed) if listed else None, _advice(model) if model.is_host else None]


def _is_handed_pages(model: Model) -> bool:
    is_from_the_hat = chosen(model, "start") == "own" and chosen(model, "prompt") != "each"
    is_kept = chosen(model, "passing") == "own" or chosen(model, "flow") == "single"
    return bool(model.seats) and (is_from_the_hat or not is_kept)


def _advice(model: Model) -> Node:
    has_moderator = any(player.get("moderator") for player in model.players)
    return [
        note(_("Your own turns show other players’ pages, unchecked.")) if _is_handed_pages(model) else None,
        None if has_moderator else note(_("To have a guest do the checking, see Players in the menu.")),
    ]
