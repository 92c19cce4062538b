"""The verdict on whether a meaning survived, as the stage shows it and the voice says it."""

from game.page.ui.words import _
from game.protocol.results import Verdict
from game.protocol.reveal import RevealView


def open_verdict(game: RevealView) -> Verdict | None:
    """That of the open page, or at the ending that of the whole album."""
    verdicts = game["meaning"].get("verdicts", []) if "meaning" in game else []
    if game["is_ending"]:
        return verdicts[-1] if verdicts and verdicts[-1]["against"] == 0 else None
    return next((verdict for verdict in verdicts if verdict["page"] == game["page"]), None)


def verdict_words(game: RevealView, verdict: Verdict) -> str:
    if game["is_ending"]:
        return _("The gist made it all the way!") if verdict["match"] else _("The gist was lost on the way.")
    return _("The gist survived!") if verdict["match"] else _("The gist was lost.")
