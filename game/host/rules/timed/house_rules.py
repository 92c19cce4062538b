"""The timed game's clocks and schedule, by the house rules that the host has chosen."""

from collections.abc import Sequence
from itertools import accumulate

from game.host.chains import groups
from game.host.chains.schedule import Schedule, make_schedule, mixed, nowhere, to_the_left
from game.host.flows import FLOWS, STANDARD
from game.host.link import Link
from game.host.rule_set import Moment
from game.host.rules.timed import clocks, common_prompt, exhibition, meaning
from game.protocol.accounts import LISTENING_MS
from game.protocol.overview import LOOK_MS
from game.protocol.refusals import reason
from game.protocol.reveal import Presenter
from game.protocol.settings import Cap, Settings
from game.protocol.timed import SHORTEST_CHAIN, player_range
from game.protocol.views import Plan, StepKind

GRACE_MS = 1_500
ALBUM_MS = 18_000
ALBUM_SHORTEST_MS = 4_000
# The longest that a clock waits for its turn to reach the players, and when the host may pass over such an album.
ARRIVAL_MS = 120_000
ALBUM_OVERDUE_MS = 9_000
PICKING_MS = 25_000
FINALE_MS = 25_000
FINALE_SHORTEST_MS = 5_000

_LONGEST_STANDARD_CHAIN = 11
_ROUTES = {"ring": to_the_left, "mixed": mixed, "own": nowhere}
_PROPOSED_CAP: Cap = "8"
# Who plays, with which tools and from which packs, does not make it another game.
_STANDARD_GAME = {
    "flow": STANDARD,
    "start": "app",
    "pace": "normal",
    "clock": "steady",
    "meaning": "off",
    "sparks": "on",
    "ending": "any",
    "cap": "none",
    "passing": "ring",
    "unseen": "off",
}
# Of an album's time. The ending has a picture's share, and at least long enough to choose in.
_PICTURE_SHARE = 3
_WORDS_SHARE = 2
_SHORTEST_ENDING_MS = 3_000
# Groups have few albums to get through, so their pages can stay long enough for a child to read.
_GROUP_PAGE_MS = 7_000


def is_untimed(settings: Settings) -> bool:
    return settings["pace"] == "untimed"


def host_ends_finale(settings: Settings) -> bool:
    return settings["reveal"] == "host" or is_untimed(settings)


def first_presenter(settings: Settings) -> Presenter:
    is_standard = all(settings.get(name, usual) == usual for name, usual in _STANDARD_GAME.items())
    is_standard |= settings.get("groups") == "on"  # a host can see only one of the albums on show
    is_timed = is_standard if settings["reveal"] == "usual" else settings["reveal"] == "timed"
    return "clock" if is_timed and not is_untimed(settings) else "host"


def shows_best(settings: Settings, group_count: int) -> bool:
    return group_count > 1 and settings["group_reveal"] == "best"


def album_ms(settings: Settings, links: int) -> int:
    if settings.get("groups") == "on":
        return _GROUP_PAGE_MS * (links + 2)  # with the prompt and the ending
    return ALBUM_MS * max(links, _LONGEST_STANDARD_CHAIN) // _LONGEST_STANDARD_CHAIN


def timetable(total_ms: int, links: Sequence[Link]) -> list[int]:
    """When each page is turned to, then when the ending is, and last when the album closes.

    A picture with an account has time to be heard, on top of `total_ms`.
    """
    shares = [_PICTURE_SHARE if link.key else _WORDS_SHARE for link in links]
    whole = sum(shares)
    pages_ms = total_ms - max(total_ms * _PICTURE_SHARE // (whole + _PICTURE_SHARE), _SHORTEST_ENDING_MS)
    times = [*(pages_ms * share // whole for share in accumulate(shares, initial=0)), total_ms]
    listening = accumulate([*(LISTENING_MS * bool(link.account) for link in links), 0], initial=0)
    return [ms + added_ms for ms, added_ms in zip(times, listening)]


def seating(settings: Settings, moment: Moment) -> Sequence[Sequence[str]]:
    if settings["groups"] == "off" or exhibition.is_on(settings):
        return [moment.seated]
    return groups.split(moment.seated, moment.devices, moment.bots, moment.rng)


def schedule_for_all(settings: Settings, rings: Sequence[Sequence[str]]) -> Schedule:
    """Every group has the smallest one's passes, so that they end together and nobody gets an album twice."""
    return groups.side_by_side([schedule(settings, ring, min(map(len, rings))) for ring in rings])


def schedule(settings: Settings, ring: Sequence[str], smallest_ring: int = 0) -> Schedule:
    flow = FLOWS[settings["flow"]]
    ends_on_text = settings["ending"] == "text"
    links, offset = max((smallest_ring or len(ring)) - 1, SHORTEST_CHAIN), 1
    if settings["passing"] == "own":
        links = SHORTEST_CHAIN if settings["cap"] == "none" else int(settings["cap"])
    elif settings["cap"] != "none" and links >= int(settings["cap"]):
        links = int(settings["cap"])
    elif flow.owner_begins or (ends_on_text and flow.steps(links)[-1] == "picture"):
        # Owners take the first turn themselves, so that nobody loses one.
        links, offset = links + 1, 0
    if flow.length:
        links, offset = flow.length + ends_on_text, int(not ends_on_text)
    kinds = flow.steps(links)
    if ends_on_text:
        kinds[-1] = "text"
    opening: StepKind = "write" if settings["start"] == "own" else "choose"
    if exhibition.is_on(settings):
        kinds, offset = flow.steps(links), 0
    opening = "picture" if flow.draws_its_start else opening
    return make_schedule(ring, opening, kinds, offset, _ROUTES[settings["passing"]])


def plan(settings: Settings, players: int, list_size: int, describes: bool = False) -> Plan:
    fewest, most = player_range(settings["size"], settings["groups"])
    players = min(max(players, fewest), most)
    sizes = groups.sizes(players) if settings["groups"] == "on" else [players]
    steps = schedule(settings, [""] * min(sizes))
    links = len(steps) - 1
    first = int(common_prompt.is_dealt(settings, steps))
    passing_ms = sum(clocks.step_ms(settings, steps, step, describes) for step in range(first, len(steps)))
    passing_ms += sum(clocks.lead_in_ms(settings, steps, step) for step in range(first, len(steps)))
    passing_ms += links * LOOK_MS if settings["overview"] == "on" else 0
    shown_ms = album_ms(settings, links)
    if describes:
        shown_ms += LISTENING_MS * sum(clocks.has_account(settings, step) for step in steps)
    total_ms = passing_ms + max(sizes) * shown_ms + FINALE_MS
    if shows_best(settings, len(sizes)):
        total_ms += PICKING_MS + len(sizes) * shown_ms
    if exhibition.is_on(settings):
        total_ms = exhibition.estimate_ms(settings, players, passing_ms) + FINALE_MS
    needs_list = settings["start"] == "list" and not FLOWS[settings["flow"]].draws_its_start
    blocker = reason("list_empty") if needs_list and not list_size else None
    made: Plan = {
        "fewest": fewest,
        "most": most,
        "minutes": max(1, round(total_ms / 60_000)),
        "untimed": is_untimed(settings),
        "blocker": blocker,
    }
    if links > _LONGEST_STANDARD_CHAIN and settings["cap"] == "none":
        made["proposed_cap"] = _PROPOSED_CAP
    if not meaning.can_be_judged(settings, steps):
        made["wordless"] = True
    if len({step.kind for step in steps[1:]}) == 1:
        made["only"] = steps[1].kind
    return made
