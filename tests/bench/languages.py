"""What a language costs: a guest who opens an invite for the first time, and one who changes language in a game."""

from statistics import median

from game.cli.build.languages.folders import translated_codes
from game.protocol.languages import ENGLISH
from tests.bench.loading import cold_guest
from tests.bench.measuring import RUNS, Row, slow_down

_PICK = """(code) => new Promise((done) => {
    const [picker, began] = [document.querySelector("[name=language]"), performance.now()];
    const before = document.querySelector("#dialog-title").textContent;
    const look = () => document.querySelector("#dialog-title").textContent === before
        ? requestAnimationFrame(look) : setTimeout(() => done(performance.now() - began));
    picker.value = code;
    picker.dispatchEvent(new Event("input", {bubbles: true}));
    look();
})"""


def _visit(party, code):
    """Seconds and kilobytes to the lobby."""
    guest, times, kilobytes = cold_guest(party, locale=code)
    assert guest.page.evaluate("document.documentElement.lang") == code
    guest.menu("Leave the room", confirm="Leave")
    guest.sees("home")
    guest.context.close()
    return times["done"], kilobytes


def _changes(party):
    """Milliseconds from each pick to a menu in that language, which is not yet on the device."""
    party.host.pick("No clock", "Pace")
    party.host.pick("2 to 30", "Players")
    guest = party.join()
    guest.sees("lobby")
    party.start()
    party.all_take_turn("choose")
    guest.sees("draw")
    guest.press("Menu")
    slow_down(guest.page)
    return [guest.page.evaluate(_PICK, code) for code in ("ar", "de", "ja", "ru", "hi")]


def rows(bench):
    with bench.party() as party:
        party.open_room().reads("1 of 12")
        sizes = {code: _visit(party, code)[1] for code in translated_codes()}
        heaviest = max(sizes, key=sizes.get)
        # Taken in turns, so that a busy spell on the machine touches both alike.
        runs = [(_visit(party, ENGLISH)[0], _visit(party, heaviest)[0]) for _ in range(RUNS)]
        english, other = map(median, zip(*runs))
        yield Row(
            "A guest's download before the lobby, in the lightest translation", min(sizes.values()), "KB", 400
        )
        yield Row(f"The same in the heaviest ({heaviest})", sizes[heaviest], "KB", 400)
        yield Row("Invite link to the lobby, cold, in English", english, "s")
        yield Row("The same in the heaviest", other, "s", english + 0.06, basis="under one round trip more")
        yield Row("Changing to a new language in mid-turn", median(_changes(party)), "ms")
