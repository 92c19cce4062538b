from game.host.room.room import Room
from game.host.stored import restore
from tests.evening import Device, Evening


def reopen(records):
    """An evening that carries on from saved records, with every player back. The first is the host."""
    evening = Evening(1)
    evening.host.close_tab()
    evening.records, evening.devices = dict(records), []
    evening.room = Room(evening.records, evening.rng)
    evening.works = 500
    evening.players = [
        Device(evening, member.name, is_local=index == 0, token=member.token)
        for index, member in enumerate(restore(records, "room").players())
    ]
    evening.host = evening.players[0]
    evening.catch_up()
    return evening
