"""Seats the players of a timed game, and deals their first prompts."""

from collections.abc import Mapping, Sequence

from game.host.chains.state import Chains
from game.host.flows import FLOWS
from game.host.prompts.hands import MIXES, Mix
from game.host.prompts.list_hands import list_hands
from game.host.rule_set import Moment
from game.host.rules.timed import (
    common_prompt,
    house_rules,
)
from game.host.rules.timed.state import TimedGame
from game.protocol.settings import Settings


def choices() -> Mapping[str, Sequence[str]]:
    return {"flow": tuple(FLOWS), "packs": MIXES}


def start(settings: Settings, moment: Moment) -> TimedGame:
    # Hands are dealt before the shuffle, so that a hand says nothing about the ring.
    seating = house_rules.seating(settings, moment)
    offers = _offers(settings, seating, moment)
    rings = [moment.rng.sample(group, len(group)) for group in seating]
    chains = Chains(
        house_rules.schedule_for_all(settings, rings),
        offers,
        text_rule="description",
        stamps_only=settings["tools"] == "stamps",
        flow_name=settings["flow"],
        is_filtered=settings["filter"] == "on",
        is_described=moment.describes,
        unseen=settings["unseen"] == "on",
        group_count=len(rings),
        language=moment.languages.asked,
    )
    chains = common_prompt.dealt(chains, settings, moment)
    presenter = house_rules.first_presenter(settings)
    return TimedGame(settings, chains, tuple(sorted(moment.bots)), presenter, moment.now_ms, arrived=False)


def _offers(
    settings: Settings, seating: Sequence[Sequence[str]], moment: Moment
) -> dict[str, tuple[str, ...]]:
    if settings["start"] == "own" or settings["prompt"] != "each" or FLOWS[settings["flow"]].draws_its_start:
        return {}
    if settings["start"] == "app" and (starts := FLOWS[settings["flow"]].starts):
        return list_hands(starts, seating, moment.dealer, pile=settings["flow"])
    if settings["start"] == "app":
        mix = Mix(settings["packs"], moment.seated, moment.names, moment.dealer)
        return dict(zip(moment.seated, mix.hands()))
    return list_hands(moment.prompt_list, seating, moment.dealer)
