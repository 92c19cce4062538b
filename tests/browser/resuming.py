"""Hands an evening that was played in memory to real browsers, as if they had all been closed and opened again."""

import json
import secrets
import time

from game.cli.build.site import STORAGE_PREFIX
from game.host.stored import restore
from game.protocol.codes import CODE_BYTES, make_code
from tests.browser.party import PATIENCE_MS

_WRITE_RECORDS = """([name, records]) => new Promise((resolve) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("records");
        for (const [key, value] of Object.entries(JSON.parse(records))) store.put(value, key);
    };
    opening.onsuccess = () => resolve(opening.result.close());
})"""
_READ_RECORDS = """(name) => new Promise((resolve) => {
    indexedDB.open(name).onsuccess = ({target: {result: database}}) => {
        const store = database.transaction("records").objectStore("records");
        const [keys, values] = [store.getAllKeys(), store.getAll()];
        values.onsuccess = () => resolve(JSON.stringify(keys.result.map((key, i) => [key, values.result[i]])));
        database.close();
    };
})"""


def store(player, key, value):
    player.page.evaluate("([k, v]) => localStorage.setItem(k, v)", [STORAGE_PREFIX + key, json.dumps(value)])


def saved_records(host):
    return dict(json.loads(host.page.evaluate(_READ_RECORDS, STORAGE_PREFIX + "host")))


def saved_room(host):
    return restore({key.partition(":")[2]: value for key, value in saved_records(host).items()}, "room")


def resume(party, evening, prepare=lambda player: None):
    """`prepare` is called with each player before their page opens."""
    code = make_code(secrets.token_bytes(CODE_BYTES))
    party.invite = f"{party.url}#{code}"
    for device in evening.players:
        player, hosts = party.device(device.name), device is evening.host
        player.seat, player.token = device.seat, device.token
        player.page.goto(party.url + "config.json")
        room_pass = {
            "token": device.token,
            "broker_key": "key",
            "hosts": hosts,
            "inside": True,
            "network": None,
        }
        store(player, "room:" + code, room_pass)
        if hosts:
            records = {
                f"{code}:{key}": text for key, text in evening.records.items() if key.startswith("room")
            }
            player.page.evaluate(_WRITE_RECORDS, [STORAGE_PREFIX + "host", json.dumps(records)])
        party.players.append(player)
        prepare(player)
    for player in party.players:
        player.page.goto(party.invite)
    return party.players


def wait_until(holds):
    """For what no screen shows."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def seconds_left(player):
    return int(player.page.get_by_role("timer").inner_text())


def draft_of(player):
    """As the device keeps it. Hiding the page makes it do so now."""
    return player.page.evaluate(
        """(key) => {
            glue.page.setInView(false);
            return JSON.parse(localStorage.getItem(key))?.draft;
        }""",
        f"{STORAGE_PREFIX}draft:{player.seat}",
    )
