"""One prompt for every album: the app's, one from the host's list, or one of those that the players write."""

from dataclasses import replace

from game.host.chains.schedule import Schedule
from game.host.chains.state import Chains
from game.host.link import Link
from game.host.prompts.scenes import for_everyone
from game.host.rule_set import Moment
from game.protocol.settings import Settings


def is_dealt(settings: Settings, steps: Schedule) -> bool:
    """Then there is nothing to choose, and the game opens on its first pass."""
    return settings["prompt"] != "each" and steps[0].kind == "choose"


def dealt(chains: Chains, settings: Settings, moment: Moment) -> Chains:
    if not is_dealt(settings, chains.schedule):
        return chains
    pile = "list" if settings["start"] == "list" else settings["prompt"]
    return replace(chains, step=1, common_prompt=_deal(pile, moment))


def from_the_hat(chains: Chains, settings: Settings, moment: Moment) -> Chains:
    """Once everybody has written one. If no person did, the app's is better than a bot's or a stand-in scene."""
    if settings["prompt"] == "each" or chains.common_prompt or chains.schedule[0].kind != "write":
        return chains
    written = [chains.chain(album)[0] for album in range(len(chains.owners))]
    left_out = moment.bots | moment.removed
    hat = [link for link in written if not link.automatic and link.author not in left_out]
    return replace(chains, common_prompt=moment.rng.choice(hat) if hat else _deal(settings["prompt"], moment))


def _deal(pile: str, moment: Moment) -> Link:
    prompts = moment.prompt_list if pile == "list" else for_everyone(pile)
    return Link("", moment.dealer.deal(pile, prompts, 1)[0])
