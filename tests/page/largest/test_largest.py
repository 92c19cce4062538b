"""The page's largest inputs, from the real room, on real MicroPython.

Its heap starts at 1 MB and refuses any one allocation that is larger than the whole of it. A game in
which every picture is at the limit takes minutes, so tests/bench/largest_game.py plays that.
"""

import json
import random
import re

from game.host.pictures import unpack
from game.page.sketchpad.format import INK
from game.protocol.limits import LIST_BYTES, LIST_PROMPTS, MEMBERS, TEXT_CHARACTERS
from tests.evening import picture
from tests.heavy_pictures import dots, huge_stamps, noise, zigzags
from tests.page.largest.games import (
    PLAYERS,
    choose,
    export,
    gathered,
    longest,
    open_album,
    open_in_the_gallery,
    play_passes,
    return_to_the_lobby,
    watch_the_reveal,
)


def test_the_fullest_picture_and_history_are_saved_reloaded_undone_and_handed_in(tmp_path):
    with gathered(tmp_path, 2) as (stage, page):
        choose(stage, page)
        rng = random.Random(1)
        for _ in range(3):
            spots = [complex(rng.randrange(1024), rng.randrange(1024)) for _ in range(12_000)]
            page.draw([spots[at : at + 400] for at in range(0, len(spots), 400)])
            assert "Out of ink" in page.shown
            page.press("Clear")
        stage.wait(1)
        page.reload()
        for _ in range(2):
            page.press("Undo")
            page.press("Redo")
        page.press("Undo")
        page.press("Done")
        stage.scripted_turns()
        parcels = stage.players[0].client.parcels.values()
        assert max(len(unpack(parcel)) for parcel in parcels if isinstance(parcel, str)) > 0.99 * INK


def test_thirty_layers_at_the_limits_are_drawn_over_shown_recorded_and_exported(tmp_path):
    with gathered(tmp_path, PLAYERS, flow="add_on") as (stage, page):
        choose(stage, page)
        schedule = stage.room.live.state.game.state.chains.schedule
        chain = schedule[-1].makers.index(page.member.id)
        kinds = (noise, zigzags, noise, dots, noise, huge_stamps)

        def draw(number, seat):
            """Only the album that reaches the page last is heavy."""
            step = stage.room.live.state.game.state.chains.step
            return kinds[step % 6](step) if schedule[step].makers[chain] == seat else picture(number)

        play_passes(stage, page, draw)
        assert page.page.evaluate("() => page.mostUnder") == PLAYERS - 2
        watch_the_reveal(stage, page)
        assert sum(key.startswith("picture:") for key in open_in_the_gallery(stage, page)) > 800
        open_album(page, chain)
        last = re.findall('"data-picture": "([0-9]+)"', page.shown)[-1]
        layers, shapes, words = page.page.evaluate("(number) => page.show(number)", int(last))
        assert layers == PLAYERS - 1 and shapes > 25_000 and "freehand" in words
        page.press("Enlarge page 4")
        assert export(page, "Save as PNG", "Save as SVG") == ["png", "svg"]
        page.press("Close")
        open_album(page, (chain + 1) % PLAYERS)
        assert export(page, "Save as a GIF") == ["gif"]


def test_the_largest_view_and_albums_are_shown_recorded_and_exported(tmp_path):
    with gathered(tmp_path, PLAYERS, flow="story") as (stage, page):
        assert len(stage.host.view["players"]) == MEMBERS
        choose(stage, page)
        play_passes(stage, page, None)
        watch_the_reveal(stage, page)
        page.reload()
        assert page.screen == "finale"
        page.press("Skip to results")
        assert export(page, "Make a poster") == ["png"]
        return_to_the_lobby(stage)
        assert export(page, "Save albums") == ["html"]
        assert page.files[-1][1] > PLAYERS**2 * TEXT_CHARACTERS
        page.press("Browse the albums")
        open_album(page, PLAYERS - 1)
        assert export(page, "Save as a picture", "Save as a GIF") == ["png", "gif"]
        page.press("Close")
        open_in_the_gallery(stage, page)
        assert export(page, "Save albums") == ["html"]


def test_the_largest_prompt_list_is_read_kept_and_used(tmp_path):
    text = "\n".join(longest(number, LIST_BYTES // LIST_PROMPTS // 4 - 1) for number in range(LIST_PROMPTS))
    with gathered(tmp_path, 2, hosts=True, start="list") as (stage, page):
        page.page.evaluate("(text) => { page.file = text; }", text)
        page.press("Write or open a list")
        page.type("", index=-1)  # picks the file
        stage.catch_up()
        page.type("Long", index=-1)
        page.press("Use this list")
        stage.catch_up()
        assert stage.host.view["room"]["list_size"] == LIST_PROMPTS
        kept = page.page.evaluate("() => page.storage['localStorage lists']")
        assert json.loads(kept)["lists"] == {"Long": text}
        page.reload()
        page.tap("open_lists(")
        stage.catch_up()
        assert "Long" in page.shown
