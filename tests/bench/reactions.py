"""What reactions and doodles cost: a phone's frames in the reveal, and the wait for a picture.

The host and one watcher are real pages. The other players are clients in this process, over real WebRTC.
"""

from statistics import median

from tests.bench.measuring import LATENCY_MS, Row, slow_link, slowed
from tests.bench.thin_lines import Exchange
from tests.chatter import Chatter
from tests.crowd import Crowd

_PLAYERS = 12
_KBIT_S = 1_500
_KILOBYTES = 5
_GAMES = 3
_FRAMES_MS = 8_000

# The page reacts too, as fast as a thumb can.
_COUNT_FRAMES = """(windowMs) => {
    const began = performance.now();
    const thumb = setInterval(() => document.querySelector("[data-react]")?.click(), 200);
    let [frames, afloat] = [0, 0];
    globalThis.counted = null;
    const count = () => {
        frames++;
        afloat += document.querySelector(".reactions").childElementCount;
        const tookMs = performance.now() - began;
        if (tookMs < windowMs) return requestAnimationFrame(count);
        clearInterval(thumb);
        globalThis.counted = [1000 * frames / tookMs, afloat / frames];
    };
    requestAnimationFrame(count);
}"""


def _gather(party, is_chatty):
    exchange = Exchange(party, _KBIT_S)
    crowd = Crowd(exchange, exchange.dial, exchange.now, exchange.wait, _KILOBYTES).gather(
        _PLAYERS, 0, cap="4"
    )
    if is_chatty:
        crowd.on_tick = Chatter([guest.client for guest in crowd.players], exchange.now).tick
    return exchange, crowd


def _picture_waits(bench, is_chatty):
    games = []
    for _ in range(_GAMES):
        with bench.party() as party:
            games.append(_gather(party, is_chatty)[1].start().picture_waits())
    return median(wait for waits in games for wait in waits[:-1]), median(waits[-1] for waits in games)


def _frames(crowd, player):
    """Frames a second, and how many reactions were afloat."""
    player.page.emulate_media(reduced_motion="no-preference")
    with slowed(player):
        player.page.evaluate(_COUNT_FRAMES, _FRAMES_MS)
        crowd.idle(_FRAMES_MS)
        counted = player.page.wait_for_function("counted").json_value()
    player.page.emulate_media(reduced_motion="reduce")
    assert player.screen == "reveal"
    return counted


def _frame_rates(bench):
    with bench.party() as party:
        exchange, crowd = _gather(party, is_chatty=True)
        crowd.start().picture_waits(host_dawdles_ms=0)
        phone = party.device("Watcher", reduced_motion="reduce")
        slow_link(phone, LATENCY_MS / 2)
        phone.enter(exchange.invite, "Join")
        crowd.until(phone.page.locator("[data-react]").count)
        crowd.idle(5_000)  # for the watcher's albums, and for the players to be heard again
        return _frames(crowd, phone), _frames(crowd, exchange.host)


def rows(bench):
    (frames, afloat), (hosts_frames, _) = _frame_rates(bench)
    yield Row("The reveal's frame rate while 12 players react flat out", frames, "a second", at_least=50)
    yield Row("Reactions afloat meanwhile", afloat, "", at_least=10)
    yield Row("The same frame rate on a host's phone", hosts_frames, "a second", at_least=50)
    picture, albums = _picture_waits(bench, is_chatty=False)
    doodled, reacted = _picture_waits(bench, is_chatty=True)
    basis = "a tenth over the row above"
    yield Row("Last Done until 12 players have their picture, 1.5 Mbit/s", picture, "ms")
    yield Row("The same while all who wait doodle flat out", doodled, "ms", 1.1 * picture, basis=basis)
    yield Row("Last Done until they have every album", albums, "ms")
    yield Row("The same while they react flat out", reacted, "ms", 1.1 * albums, basis=basis)
