"""Games with the most of everything, played round one bare page."""

import re
from contextlib import contextmanager

from game.protocol.limits import MEMBERS, NAME_CHARACTERS, TEXT_CHARACTERS
from tests.browser.stage import Stage
from tests.page.largest.bare_page import BarePage

PLAYERS = 30
_AT_WORK = ("draw", "glimpse", "describe", "write")


def longest(number, characters):
    """Each character takes four bytes."""
    return "".join(chr(0x20000 + number + at) for at in range(characters))


@contextmanager
def gathered(folder, players, hosts=False, **settings):
    """At a full table, watchers take every other place."""
    stage = Stage(None, size="any", pace="untimed", **settings)
    page = BarePage(stage, longest(999, NAME_CHARACTERS), folder, hosts)
    try:
        stage.players = [stage.arrive(longest(number, NAME_CHARACTERS)) for number in range(players - 1)]
        for number in range(PLAYERS, MEMBERS if players == PLAYERS else 0):
            stage.arrive(longest(number, NAME_CHARACTERS), "watch").close_tab()
        stage.catch_up()
        yield stage, page
    finally:
        page.page.close()


def choose(stage, page):
    stage.start().catch_up()
    stage.scripted_turns()
    page.tap("choose(")
    stage.catch_up()


def play_passes(stage, page, draw):
    """`draw` gets a number and the seat. The page's own pictures are a dot."""
    works = 0
    while stage.host.game["phase"] == "passing":
        if page.screen not in _AT_WORK or not all(player.task for player in stage.players):
            stage.catch_up()  # a turn's pictures are still on their way
            continue
        for player in stage.players:
            works += 1
            is_picture = player.task["kind"] == "draw"
            player.take_turn(draw(works, player.seat) if is_picture else longest(works, TEXT_CHARACTERS))
            player.received.clear()
        _spare_the_scripted_players(stage)
        if page.screen == "glimpse":
            page.press("I’ve got it")
        if page.screen == "draw":
            page.draw([[complex(works, 9)]])
            page.press("Done")
        else:
            page.type(longest(works + PLAYERS**2, TEXT_CHARACTERS))
            page.submit()
        stage.wait(1)


def _spare_the_scripted_players(stage):
    """The room takes them to have every picture so far. Only the page needs them, and sending them takes time."""
    live = stage.room.live
    keys = [link.key for link in live.state.game.state.chains.links.values()]
    for player in stage.players:
        live.speakers[player.token].outbox.hold(live.state.game.id, keys, {})


def watch_the_reveal(stage, page):
    """The scripted players leave, since thirty more copies of every album would only take time."""
    for player in stage.players:
        player.close_tab()
    while stage.host.game["phase"] == "reveal":
        stage.wait(4)
        assert page.screen == "reveal"
        stage.host.ask("continue")
        stage.host.received.clear()
        stage.catch_up()


def export(page, *buttons):
    """The extension of each file that was made."""
    before = len(page.files)
    for button in buttons:
        dialog = page.dialog
        page.press(button)
        if page.dialog != dialog:
            page.press("Close")
    return [name.rpartition(".")[2] for name, _ in page.files[before:]]


def return_to_the_lobby(stage):
    while stage.host.game["phase"] != "over":
        stage.wait(4)
        stage.host.ask("continue")
    stage.catch_up()


def open_in_the_gallery(stage, page):
    """It shows there once the game is over. Returns the keys of the gallery's records."""
    return_to_the_lobby(stage)
    keys = page.page.evaluate("() => [...page.records.keys()]")
    page.press("Menu")
    page.press("Gallery")
    page.press(re.compile(".*30 players"))
    return keys


def open_album(page, index):
    """From a dialog's tabs, among which the albums' come last."""
    tabs = [event for event in page.events() if event[3]["class"] == "button tab"]
    root, _, key, _ = tabs[index - PLAYERS]
    page.act(root, key, "")
