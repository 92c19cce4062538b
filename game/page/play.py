"""The features that load after the lobby, by the names that their events use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.features.archive.exports.feature import Keepsakes
from game.page.features.archive.gallery.feature import Gallery
from game.page.features.bots.feature import Bots
from game.page.features.connection_check.feature import NetworkCheck
from game.page.features.connection_check.host_wait import HostWait
from game.page.features.leaving import Leaving
from game.page.features.news import News
from game.page.features.offline.feature import Offline
from game.page.features.pairing.feature import Pairing
from game.page.features.prompt_lists.feature import Lists
from game.page.features.sound import Sound

if TYPE_CHECKING:
    from game.page.app import App
    from game.page.features.feature import Feature


def features(app: App) -> dict[str, Feature]:
    return {
        "bots": Bots(app),
        "cues": Sound(app),
        "gallery": Gallery(app),
        "host_wait": HostWait(app),
        "keep": Keepsakes(app),
        "leave": Leaving(app),
        "lists": Lists(app),
        "network": NetworkCheck(app),
        "news": News(app),
        "offline": Offline(app),
        "pair": Pairing(app),
    }
