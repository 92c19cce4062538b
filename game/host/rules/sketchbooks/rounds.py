"""One round: its table, what each player is dealt, and how the books travel."""

from collections.abc import Mapping, Sequence
from dataclasses import field

from game.host.chains import views as chain_views
from game.host.chains.schedule import make_schedule, to_the_left, to_the_right
from game.host.chains.state import Chains
from game.host.flows import classic
from game.host.prompts.deck import DIFFICULTIES, PER_DIFFICULTY, SIDE_DIFFICULTIES, categories, sides
from game.host.prompts.hands import Hands, Mix
from game.host.rule_set import Moment
from game.host.stored import stored
from game.host.verdicts import Rulings
from game.protocol.packs import STANDARD, packs_in
from game.protocol.settings import Direction, Settings
from game.protocol.sketchbooks import ANY_CATEGORY, Dealt, page_count


@stored("Round", {"chains": "relay"})
class Round:
    number: int
    direction: Direction
    dealt: Dealt
    chains: Chains
    is_void: bool = False  # restarted or abandoned, so it scores nothing
    rulings: Rulings = field(default_factory=dict)
    favourites: Mapping[str, int] = field(default_factory=dict)  # keyed by scoring.py


def seats(round_: Round) -> tuple[str, ...]:
    return round_.chains.owners


def has_books(round_: Round) -> bool:
    """Whether everybody has been sent them."""
    return round_.chains.has_albums


def lay(
    number: int,
    table: Sequence[str],
    direction: Direction,
    settings: Settings,
    earlier: Sequence[Round],
    moment: Moment,
) -> Round:
    dealt, hands = _deal(table, settings, earlier, moment)
    schedule = make_schedule(
        table,
        "write" if dealt == "own" else "choose",
        classic.FLOW.steps(page_count(len(table))),
        offset=len(table) % 2,  # B3
        route=to_the_left if direction == "left" else to_the_right,
    )
    chains = Chains(
        schedule,
        dict(zip(table, hands)),
        "guess",
        stamps_only=settings["tools"] == "stamps",
        is_filtered=settings["filter"] == "on",
        language=moment.languages.asked,
    )
    return Round(number, direction, dealt, chains)


def _deal(
    table: Sequence[str], settings: Settings, earlier: Sequence[Round], moment: Moment
) -> tuple[Dealt, Hands]:
    count = len(table)
    if settings["start"] == "own":
        return "own", []
    # Restarts and newcomers can use the slips up. Cards then stand in, since a known prompt spoils a book.
    offered = _offered(earlier)
    if settings["start"] == "list" and len(set(moment.prompt_list) - offered) >= count:
        return "slips", [(slip,) for slip in moment.dealer.deal("list", moment.prompt_list, count, offered)]
    if settings["start"] == "app" and settings["category"] != ANY_CATEGORY:
        return "cards", _from_category(settings["category"], count, earlier, moment)
    # A game that was saved before there were packs has no such setting.
    packs = settings.get("packs", STANDARD) if settings["start"] == "app" else STANDARD
    blank: Hands = [("",) * len(SIDE_DIFFICULTIES)] * count
    cards = _cards(count, offered, moment) if STANDARD in packs_in(packs) else blank
    mix = Mix(packs, table, moment.names, moment.dealer)
    return "cards", mix.over_cards(cards, avoid=(offered, _known(earlier)))


def _cards(count: int, offered: set[str], moment: Moment) -> Hands:
    by_name = {"\n".join(side): side for side in sides()}
    seen = {name for name, side in by_name.items() if not offered.isdisjoint(side)}
    return [by_name[name] for name in moment.dealer.deal("sides", list(by_name), count, seen)]


def _offered(rounds: Sequence[Round]) -> set[str]:
    return {prompt for round_ in rounds for hand in round_.chains.offers.values() for prompt in hand}


def _known(rounds: Sequence[Round]) -> set[str]:
    """Those that started a book, or were in a hand only a round ago."""
    return _offered(rounds[-1:]) | {
        album["links"][0]["content"] for round_ in rounds for album in chain_views.albums(round_.chains)
    }


def _from_category(name: str, count: int, earlier: Sequence[Round], moment: Moment) -> Hands:
    """B16. A full table gets through a category in three rounds, and then sees prompts that nobody took."""
    prompts, offered, known = categories()[name], _offered(earlier), _known(earlier)
    size, wanted = len(prompts) // len(DIFFICULTIES), count * PER_DIFFICULTY
    dealt = []
    for place, difficulty in enumerate(DIFFICULTIES):
        pile = prompts[place * size : (place + 1) * size]
        avoid = offered if len(set(pile) - offered) >= wanted else known
        dealt += moment.dealer.deal(f"{name} {difficulty}", pile, wanted, avoid)
    return [tuple(dealt[seat::count]) for seat in range(count)]
