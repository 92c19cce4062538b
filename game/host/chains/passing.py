"""Links coming in, and the chains moving on.

Step 0 gathers the prompts. A link is final unless it is taken back, and a step ends when every chain has one.
"""

from collections.abc import Collection
from dataclasses import replace

from game.host.actions import Action, Refusal
from game.host.chains.accounts import AccountRefusal
from game.host.chains.checks import checked, fitted
from game.host.chains.state import Chains
from game.host.link import Link, picture_link
from game.host.prompts.scenes import KINDS, scenes
from game.host.rule_set import Moment


def apply(chains: Chains, action: Action, moment: Moment, may_skip_present: bool) -> Chains:
    """A player's "submit", or the host's "skip" of some players or "finish" of all the passing."""
    if action.name == "submit":
        return _submit(chains, action.seat, action.value, moment)
    if action.name == "take_back" and action.seat in chains.owners and chains.made_by(action.seat):
        return chains.without_link(action.seat, to_fall_back_on=not action.by_host)
    if action.name == "skip":
        action.require_host()
        waited_for = set(chains.outstanding())
        if not may_skip_present and not waited_for <= moment.away:
            raise Refusal("still_working")
        return _fill(chains, waited_for & set(action.value), moment)
    if action.name == "finish":
        action.require_host()
        chains = _fill(chains, chains.outstanding(), moment, rescue=False)
        return replace(_less_withheld(chains, moment), finished=True)
    raise Refusal("out_of_turn")


def settle(chains: Chains, moment: Moment, time_is_up: bool = False) -> Chains:
    """Fills in for whoever is no longer waited for, or passes the chains on."""
    if chains.finished:
        return chains
    waited_for = set(chains.outstanding())
    if not waited_for:
        chains = _less_withheld(chains, moment)
        if chains.step == chains.last_step:
            return replace(chains, finished=True)
        return replace(chains, step=chains.step + 1, taken_back={}, is_described=moment.describes)
    if time_is_up or waited_for <= moment.excused:
        return _fill(chains, waited_for, moment)
    return _fill(chains, waited_for & moment.removed, moment)


def _submit(chains: Chains, seat: str, work: str, moment: Moment) -> Chains:
    if seat not in chains.owners:
        raise Refusal("out_of_turn")
    link, earlier = checked(chains, seat, work, moment.languages), chains.made_by(seat)
    if earlier is None:
        return chains.with_link(link)
    if replace(earlier, language=link.language) != link:
        raise Refusal("already_in")
    return chains


def _fill(chains: Chains, seats: Collection[str], moment: Moment, rescue: bool = True) -> Chains:
    for seat in sorted(seats):
        try:
            chains = chains.with_link(_drafted(chains, seat, moment))
        except Refusal:
            if seat in chains.taken_back:
                chains = chains.with_link(chains.taken_back[seat])
            elif rescue:
                chains = chains.with_link(_rescue(chains, seat, moment))
    return chains


def _drafted(chains: Chains, seat: str, moment: Moment) -> Link:
    """Raises Refusal. A picture that was taken back, and has not changed, keeps its account unless it has a new one."""
    try:
        link = checked(chains, seat, fitted(chains, seat, moment.drafts.get(seat, "")), moment.languages)
    except AccountRefusal as refusal:
        link = refusal.link
    earlier = chains.taken_back.get(seat)
    return earlier if earlier and earlier.content == link.content and not link.account else link


def _less_withheld(chains: Chains, moment: Moment) -> Chains:
    for seat in moment.withheld:
        if chains.made_by(seat):
            chains = chains.with_link(_rescue(chains, seat, moment))
    return chains


def _rescue(chains: Chains, seat: str, moment: Moment) -> Link:
    """It owes nothing to the chain unless the flow says so, and so cannot give an earlier link away."""
    if chains.step_kind == "picture":
        packed = chains.flow.stand_in(chains.player(seat), moment.rng, chains.stamps_only)
        return picture_link(seat, packed, automatic=True)
    if chains.step_kind == "choose":
        return Link(seat, moment.rng.choice(chains.offers[seat]), automatic=True)
    taken = {prompt for offer in chains.offers.values() for prompt in offer}
    taken.update(link.content for link in chains.links.values() if link.automatic)
    pile = moment.stand_in_pack or moment.rng.choice(KINDS)
    return Link(seat, moment.dealer.deal(pile, scenes(pile), 1, avoid=taken)[0], automatic=True)
