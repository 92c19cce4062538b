"""The house rules whose values the protocol lists."""

from typing import get_args

from game.host.stored import Parts
from game.protocol.settings import Settings

LISTED_CHOICES = {name: get_args(values) for name, values in Settings.__annotations__.items()}


def upgrade_settings(parts: Parts) -> None:
    """A game that began before a house rule existed is played without it."""
    defaults = {name: values[0] for name, values in LISTED_CHOICES.items() if values}
    parts["settings"] = defaults | parts["settings"]
