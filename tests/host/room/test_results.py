"""What the room does with any rule set's results."""

from game.protocol.reflection import shape_of
from game.protocol.results import Results
from game.protocol.shapes import fits
from tests.host.rules.sketchbooks.play import play_until, table


def test_nothing_is_told_of_an_album_that_a_previewing_host_has_not_let_through():
    evening = table(5, scoring="competitive", preview="on")
    host, guest = evening.players[:2]
    host.do("leave")
    play_until(evening.start(), "reveal", showing=1)
    host.do("finish")
    evening.catch_up()
    assert [len(device.view["results"]["albums"]) for device in (host, guest)] == [1, 1]
    play_until(evening, "over").host.do("release", 1)
    evening.catch_up()
    assert [len(device.view["results"]["albums"]) for device in (host, guest)] == [2, 2]


def test_a_restarted_rounds_albums_keep_their_places():
    evening = play_until(table(scoring="friendly").start(), "reveal")
    evening.host.do("restart")
    results = play_until(evening, "scores").host.view["results"]
    assert fits(results, shape_of(Results, exact=True))
    assert [score.get("void", False) for score in results["albums"]] == [True] * 4 + [False] * 4
    assert [len(points) for points in results["rounds"]] == [4, 0, 0]
