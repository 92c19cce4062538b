"""Deals the timed game's hands from the host's own list, however short it is."""

from collections.abc import Sequence
from itertools import cycle, islice

from game.host.prompts.dealer import Dealer

_LARGEST_HAND = 3


def list_hands(
    prompts: Sequence[str], groups: Sequence[Sequence[str]], dealer: Dealer, pile: str = "list"
) -> dict[str, tuple[str, ...]]:
    """A hand shrinks to one before any prompt is repeated. Then the list goes round and round, a group at a time.

    So no prompt comes twice until all have come once, in the room or in any group.
    """
    seats = [seat for group in groups for seat in group]
    each = min(max(len(prompts) // len(seats), 1), _LARGEST_HAND)
    wanted = each * len(seats)
    dealt = list(islice(cycle(dealer.deal(pile, prompts, min(wanted, len(prompts)))), wanted))
    if len(prompts) >= len(seats):
        return {seat: tuple(dealt[index :: len(seats)]) for index, seat in enumerate(seats)}
    # Or a player could tell from the seating who else has their prompt.
    shuffled = [seat for group in groups for seat in dealer.shuffled(group)]
    return {seat: (prompt,) for seat, prompt in zip(shuffled, dealt)}
