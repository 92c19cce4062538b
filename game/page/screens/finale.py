"""The end of a game as a ceremony, for any rule set. ceremony.py has its timetable."""

from collections.abc import Callable

from game.page.screens.ceremony import Beat, memories, podium, shared_results
from game.page.screens.model import Model
from game.page.screens.results import LastGame
from game.page.screens.widgets import people
from game.page.screens.widgets.album import title_of
from game.page.screens.widgets.encore import play_again, poster_button
from game.page.screens.widgets.mascot import Pose, mascot_says
from game.page.screens.widgets.outcome import award_words, outcome
from game.page.screens.widgets.podium import curtain_call, podium_steps, points_in_words, runners_up
from game.page.screens.widgets.spotlight import makers, spotlight, winner_cell
from game.page.ui.controls import actions, button, note, screen, status, title
from game.page.ui.events import does
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import N_, _, nrich, rich

_REMINDERS = N_("Remember this one?"), N_("And who could forget…"), N_("One more for the fridge…")
_PLACES = {3: N_("In third place: {names}"), 2: N_("In second place: {names}")}


class _Scene:
    """What the mascot says, in smaller words too, and what is on the stage."""

    def __init__(self, pose: Pose, words: Node, aside: Node = None, stage: Node = None) -> None:
        self.pose, self.words, self.aside, self.stage = pose, words, aside, stage


def finale_screen(model: Model, blocker: str = "", afterwards: Callable[[], Node] = lambda: None) -> Element:
    """`blocker` is why the host may not end it yet. `afterwards` goes under the results, on all but a big screen."""
    beat = model.later.ceremony_beat()
    is_over = beat.kind in ("winner", "bow")
    scene = _scene(model, beat)
    is_on_podium = beat.subject in ("place", "winner")
    host = mascot_says(scene.pose, title(scene.words), h("p", None, scene.aside) if scene.aside else None)
    stage = h(
        "div", {"class": "ceremony-stage", "key": "podium" if is_on_podium else beat.at_ms}, scene.stage
    )
    others = runners_up(model) if model.is_big_screen and beat.kind == "winner" else None
    rest: Node = None
    if is_over:
        rest = _honours(model) if model.is_big_screen else h("div", "round-end", outcome(model), afterwards())
    return screen(
        "finale",
        model.turn,
        _confetti(beat) if is_over or beat.kind == "award" else None,
        h(
            "div",
            {"class": "ceremony", "data-beat": beat.kind},
            h(
                "div",
                "ceremony-show",
                host,
                h("div", "ceremony-floor", stage) if scene.stage else None,
                others,
            ),
            rest,
        ),
        status([scene.words, " ", scene.aside], "hidden"),
        _controls(model, is_over, blocker),
    )


def _scene(model: Model, beat: Beat) -> _Scene:
    results = shared_results(model.view)
    if beat.subject == "memory":
        return _memory(model, beat)
    if beat.subject == "bow" or results is None:
        is_scored = results and results["points"]
        aside = (
            _("Nobody made the podium, so take a bow together.") if is_scored else _("Take a bow, artists.")
        )
        return _Scene("cheer", _("That’s a wrap!"), aside, curtain_call(model.at_table()))
    if beat.subject == "award":
        award = results["awards"][beat.number]
        name, winners = award_words(model, award["code"])[0], award["winners"]
        if beat.kind == "call":
            return _Scene("think", _("And {award} goes to…", award=name))
        who = people.names(makers(model, winners))
        return _Scene("point", name, _shared(who, len(winners)), spotlight(model, winners, award["code"]))
    steps = podium(results)
    stage = podium_steps(model, steps, 2 if beat.kind == "call" else beat.number)
    if beat.kind == "call":
        return _Scene("think", _("And in first place…"), None, stage)
    seats = steps[beat.number]
    names = people.names([player for player in model.players if player["id"] in seats])
    points = points_in_words(results["points"][seats[0]])
    if beat.kind == "place":
        return _Scene("point", rich(_PLACES[beat.number], names=names), points, stage)
    words = (
        rich("{name} wins!", name=names) if len(seats) == 1 else rich("{names} share the win!", names=names)
    )
    has_bots = any(player["bot"] for player in model.at_table())
    return _Scene("cheer", words, _("Bots take no place.") if has_bots else None, stage)


def _shared(who: Node, count: int) -> Node:
    return (
        who
        if count == 1
        else nrich("A tie of {count}: {names}", "A tie of {count}: {names}", count, names=who)
    )


def _memory(model: Model, beat: Beat) -> _Scene:
    reminder, index = _(_REMINDERS[beat.number]), memories(model.view)[beat.number]
    if beat.kind == "call":
        return _Scene("think", reminder)
    album, owners = model.album(index), makers(model, [[index]])
    whose = rich(title_of(model, album), name=people.name(owners[0])) if album and owners else reminder
    return _Scene("point", whose, None, spotlight(model, [[index]]))


def _honours(model: Model) -> Node:
    """Beside a big screen's podium: a page for each award. The phones have the rest."""
    items = []
    for award in model.results["awards"] if model.results else ():
        if winners := award["winners"]:
            name, who = award_words(model, award["code"])[0], people.names(makers(model, winners))
            words = h("div", None, h("h2", None, name), h("p", None, who))
            items.append(h("li", None, winner_cell(model, winners[0], award["code"]), words))
    return h("ul", "honours", items) if items else None


def _controls(model: Model, is_over: bool, blocker: str) -> Node:
    is_up_to_host = is_over and not model.is_host and model.session and model.session.client.clock() is None
    waiting = note(_("Waiting for {host} to move on.", host=model.host_name())) if is_up_to_host else None
    if model.is_big_screen:
        return actions(waiting)
    # A key of its own, so that the focus goes to the heading when it goes.
    skips = does(model.later.skip_ceremony) | {"key": "skip"}
    onward = button(h("span", None, _("Skip to results")), skips, "icon:fast-forward")
    if is_over:
        onward = button(h("span", None, _("See every page")), model.opens(LastGame(0)), "icon:book-open")
    leave = button(_("Continue"), model.sends("continue"), "icon:arrow-right", blocker=blocker)
    hosts = h("div", "pair", leave, play_again(model, blocker, "primary")) if model.is_host else None
    lesser = h("div", "pair lesser", onward, poster_button(model))
    return actions(waiting, lesser, hosts)


def _confetti(beat: Beat) -> Element:
    pieces = [
        h("i", {"style": f"--coil:{people.COILS[n % 10]};--x:{n * 37 % 100}%;--n:{n % 7}"})
        for n in range(12 if beat.kind == "award" else 36)
    ]
    return h("div", {"class": "confetti", "aria-hidden": "true", "key": f"confetti{beat.at_ms}"}, pieces)
