import sys
from types import SimpleNamespace

import pytest

from tests.page.features.bots.table import BotEvening


@pytest.fixture
def gather(monkeypatch):
    """Makes a BotEvening, whose queue stands in for the browser's tasks."""

    def made(*args, **options):
        evening = BotEvening.__new__(BotEvening)
        errands = SimpleNamespace(soon=lambda errand: evening.queue.append(errand))
        monkeypatch.setitem(sys.modules, "game.page.browser.bots", SimpleNamespace(Errands=lambda: errands))
        evening.__init__(*args, **options)
        return evening

    return made
