"""The real bots, as clients of the host's own page."""

from types import SimpleNamespace

from game.host.pictures import pack, unpack
from game.page.features.bots.bot import Bot, Commons
from game.page.features.bots.dice import Dice
from game.page.features.bots.lexicon import learn_more
from game.page.net.client import Client
from game.page.net.connection import Connection

_PICTURES = SimpleNamespace(pack=pack, marks=unpack)


class Bots:
    """They last as long as the host's tab. Their tokens, and so their seats, outlast it."""

    def __init__(self, tab, tokens, ledger):
        while learn_more():
            pass
        world, commons = tab.world, Commons()
        self._bots = []
        for token in tokens:
            connection = Connection([], lambda: world.now)
            client = Client(connection, token, lambda: world.now, is_bot=True)
            ledger.note_requests(client)
            connection.adopt(tab.connect())
            self._bots.append(
                Bot(client, _PICTURES, Dice(world.rng.getrandbits(64)), lambda: world.now, commons)
            )

    def tick(self):
        for number, bot in enumerate(self._bots):
            client = bot.client
            client.tick()
            if client.view["you"]["standing"] == "inside":
                bot.tick()
            elif client.is_greeted and not client.pending:
                client.request("join", f"Bot {number}")
