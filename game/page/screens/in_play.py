"""What kind of game is on the table, so that the screens which all games share say only what is true of it."""

from game.page.screens.model import Model


def common_kind(model: Model) -> str:
    """Of the prompt, if every album has the same."""
    return model.settings["prompt"] if model.settings["rules"] == "timed" else "each"


def keeps_albums(model: Model) -> bool:
    """Whether every page of an album is its owner's."""
    return model.settings["rules"] == "timed" and model.settings["passing"] == "own"


def is_one_picture(model: Model) -> bool:
    return model.game is not None and model.game["steps"] == 1


def is_secret(model: Model) -> bool:
    """Not where everybody has the same prompt, and keeps their own page, and puts their name to it."""
    if common_kind(model) == "each" or (model.game and model.game.get("is_anonymous")):
        return True
    return not (is_one_picture(model) or keeps_albums(model))
