"""How long the page is held while a bar of music is arranged and handed to the synthesiser."""

from tests.bench.measuring import Row, median_of, slow_down

_ONE_BAR = """() => {
    glue.sound.stopMusic();
    const began = performance.now();
    glue.page.tick();
    if (!glue.sound.aheadMs()) throw new Error("No bar was added.");
    return performance.now() - began;
}"""


def rows(bench):
    with bench.party() as party:
        page = party.open_room().page
        page.wait_for_function("() => glue.sound?.aheadMs()")
        slow_down(page, network=False)
        taken_ms = median_of(lambda: page.evaluate(_ONE_BAR), 21)
        yield Row("A tick that adds a bar of music, once in about 2 s", taken_ms, "ms", 16, basis="one frame")
