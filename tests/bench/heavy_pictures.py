"""How long the costliest pictures hold a page, on the phone profile, beside an ordinary one."""

from tests.bench.measuring import Row, slowed
from tests.browser.gallery_visitor import open_file, open_gallery
from tests.heavy_pictures import HEAVIEST
from tests.page.features.archive.samples import as_file, sample, scene

# From now until every picture is painted and has its words: the longest wait between frames, and each whole wait.
_WATCH = """() => {
    window.watched = (async () => {
        const frame = () => new Promise(requestAnimationFrame);
        while (!document.querySelector(".spreads ink-picture")) await frame();
        const began = performance.now();
        let [last, longest, painted] = [began, 0, 0];
        for (let isDone = false; !isDone; ) {
            const picture = document.querySelector(".spreads ink-picture");
            const isPainted = picture.hasAttribute("data-painted");
            isDone = isPainted && picture.ariaLabel !== "A picture";
            await frame();
            longest = Math.max(longest, performance.now() - last);
            last = performance.now();
            if (isPainted) painted ||= last - began;
        }
        return [longest, painted, last - began];
    })();
}"""


def opened(player, packed):
    """The longest pause, and the times until the picture is painted and until it has its words."""
    game, pictures = sample(["Ana", "Bo"], kinds="p", draw=lambda _: packed)
    game.update(albums=game["albums"][:1], results=None)
    player.page.evaluate(_WATCH)
    open_file(player, as_file(game, dict(list(pictures.items())[:1])))
    return player.page.evaluate("watched")


def rows(bench):
    times = {}
    for draw in (scene, *HEAVIEST):
        with bench.party() as party:
            phone = party.device("Ana", device_scale_factor=3, reduced_motion="reduce")
            open_gallery(phone)
            with slowed(phone):
                times[draw.__name__.replace("_", " ")] = opened(phone, draw(0))
    yield Row("Longest pause while an ordinary picture opens", times.pop("scene")[0], "ms")
    name = max(times, key=lambda name: times[name][0])
    yield Row(f"The same for the worst of the costliest pictures ({name})", times[name][0], "ms", at_most=500)
    name = max(times, key=lambda name: times[name][1])
    yield Row(f"The slowest of them to paint ({name})", times[name][1] / 1000, "s")
