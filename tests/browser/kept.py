"""What a player's browser keeps of the site."""

import re

KEEPS = {"service_workers": "allow"}
SAVES_DATA = "Object.defineProperty(NetworkInformation.prototype, 'saveData', {value: true});"


def kept_addresses(player):
    return player.page.evaluate(
        """async () => {
            const shelves = await Promise.all((await caches.keys()).map(name => caches.open(name)));
            return (await Promise.all(shelves.map(shelf => shelf.keys()))).flat().map(({url}) => url);
        }"""
    )


def eventually(player, is_so):
    for _ in range(600):
        if is_so():
            return
        player.page.wait_for_timeout(100)
    raise AssertionError(f"It never came to be so for {player.name}: {kept_addresses(player)}")


def keeps(player, pattern):
    return any(re.search(pattern, url) for url in kept_addresses(player))


def is_ready_to_host(player):
    names = ("kept/wants-host", "pyodide.mjs", "asm.mjs", "asm.wasm", "stdlib.bin", "host.bin", "/worker.js")
    return all(keeps(player, name) for name in names)
