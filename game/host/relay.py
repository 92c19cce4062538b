"""Chains passing from hand to hand by a schedule. Every rule set plays through this.

Step 0 gathers the prompts. A link that is in is final, and a step ends when every chain has one.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import field, replace

from game.host.actions import RAW_TEXT_CHARACTERS, Action, Refusal, clean_text, not_now, not_understood
from game.host.parcels import parcel_key
from game.host.pictures import PictureError, check_picture, rescue_picture, unpack
from game.host.prompts.scenes import KINDS, scenes
from game.host.rule_set import Moment
from game.host.schedule import Schedule
from game.host.stored import stored
from game.protocol.picture import STAMP
from game.protocol.text import cut_to_fit, text_problem
from game.protocol.views import AlbumView, LinkView, Task


@stored
class Link:
    author: str
    content: str  # text, or a packed picture
    key: str = ""  # only a picture has one
    automatic: bool = False


@stored
class Relay:
    schedule: Schedule
    offers: Mapping[str, tuple[str, ...]]  # the prompts each owner may choose from
    text_rule: str
    stamps_only: bool
    shows: str = "last"  # how the pictures so far are shown to the next artist
    step: int = 0
    links: Mapping[str, Link] = field(default_factory=dict)  # by _slot
    finished: bool = False


def _slot(chain: int, step: int) -> str:
    return f"{chain}.{step}"


def owners(relay: Relay) -> tuple[str, ...]:
    return relay.schedule[0].makers


def last_step(relay: Relay) -> int:
    return len(relay.schedule) - 1


def chain(relay: Relay, index: int) -> list[Link]:
    """The prompt, then the links so far."""
    slots = (_slot(index, step) for step in range(relay.step + 1))
    return [relay.links[slot] for slot in slots if slot in relay.links]


def outstanding(relay: Relay) -> list[str]:
    """Sorted, because the order of the chains is a secret."""
    if relay.finished:
        return []
    makers = relay.schedule[relay.step].makers
    return sorted(seat for index, seat in enumerate(makers) if _slot(index, relay.step) not in relay.links)


def apply(relay: Relay, action: Action, moment: Moment, may_skip_present: bool) -> Relay:
    """A player's "submit", or the host's "skip" of some players or "finish" of the whole relay."""
    if action.name == "submit":
        return _submit(relay, action.seat, action.string())
    if action.name == "skip":
        action.require_host()
        waited_for = set(outstanding(relay))
        if not may_skip_present and not waited_for <= moment.away:
            raise Refusal("Somebody who is here is still working.")
        return _fill(relay, waited_for & set(action.strings()), moment)
    if action.name == "finish":
        action.require_host()
        return replace(_fill(relay, outstanding(relay), moment, rescue=False), finished=True)
    raise not_now()


def settle(relay: Relay, moment: Moment, time_is_up: bool = False) -> Relay:
    """Fills in for whoever is no longer waited for, or passes the chains on."""
    if relay.finished:
        return relay
    waited_for = set(outstanding(relay))
    if not waited_for:
        if relay.step == last_step(relay):
            return replace(relay, finished=True)
        return replace(relay, step=relay.step + 1)
    if time_is_up or waited_for <= moment.excused:
        return _fill(relay, waited_for, moment)
    return _fill(relay, waited_for & moment.removed, moment)


def _submit(relay: Relay, seat: str, value: str) -> Relay:
    if seat not in owners(relay):
        raise not_now()
    link = _checked(relay, seat, value)
    earlier = relay.links.get(_slot(_in_hand(relay, seat), relay.step))
    if earlier is None:
        return _add(relay, link)
    if earlier != link:
        raise Refusal("Your turn is already in, and cannot be changed.", "final")
    return relay


def _in_hand(relay: Relay, seat: str) -> int:
    return relay.schedule[relay.step].makers.index(seat)


def _add(relay: Relay, link: Link) -> Relay:
    return replace(relay, links={**relay.links, _slot(_in_hand(relay, link.author), relay.step): link})


def _checked(relay: Relay, seat: str, value: str) -> Link:
    kind = relay.schedule[relay.step].kind
    if kind == "picture":
        try:
            check_picture(value, is_layer=relay.shows == "layers" and relay.step > 1)
        except PictureError as error:
            raise Refusal(str(error)) from None
        if relay.stamps_only and any(mark[0] != STAMP for mark in unpack(value).split("\n")):
            raise Refusal("This game is played with stamps only.")
        return Link(seat, value, parcel_key(value))
    if kind == "choose":
        if value not in relay.offers[seat]:
            raise not_understood()
        return Link(seat, value)
    text = clean_text(value)
    if problem := text_problem(relay.text_rule, text):
        raise Refusal(problem)
    return Link(seat, text)


def _fill(relay: Relay, seats: Collection[str], moment: Moment, rescue: bool = True) -> Relay:
    for seat in sorted(seats):
        try:
            relay = _add(relay, _checked(relay, seat, _fitted(relay, moment.drafts.get(seat, ""))))
        except Refusal:
            if rescue:
                relay = _add(relay, _rescue(relay, seat, moment))
    return relay


def _fitted(relay: Relay, draft: str) -> str:
    if relay.schedule[relay.step].kind in ("picture", "choose"):
        return draft
    return cut_to_fit(relay.text_rule, clean_text(draft[:RAW_TEXT_CHARACTERS]))


def _rescue(relay: Relay, seat: str, moment: Moment) -> Link:
    """Looks at nothing in the chain, so it cannot give an earlier link away."""
    kind = relay.schedule[relay.step].kind
    if kind == "picture":
        packed = rescue_picture(moment.rng)
        return Link(seat, packed, parcel_key(packed), automatic=True)
    if kind == "choose":
        return Link(seat, moment.rng.choice(relay.offers[seat]), automatic=True)
    taken = {prompt for offer in relay.offers.values() for prompt in offer}
    taken.update(link.content for link in relay.links.values() if link.automatic)
    pile = moment.rng.choice(KINDS)
    return Link(seat, moment.dealer.deal(pile, scenes(pile), 1, avoid=taken)[0], automatic=True)


def task(relay: Relay, seat: str) -> Task | None:
    if relay.finished or seat not in owners(relay):
        return None
    index = _in_hand(relay, seat)
    if _slot(index, relay.step) in relay.links:
        return None
    kind = relay.schedule[relay.step].kind
    if kind == "choose":
        return {"kind": kind, "private": True, "options": list(relay.offers[seat])}
    asked: Task = {"kind": "draw" if kind == "picture" else "describe", "private": True}
    if kind != "picture":
        asked["text_rule"] = relay.text_rule
    if kind == "write":
        asked["kind"] = kind
        return asked
    latest = relay.links[_slot(index, relay.step - 1)]
    # That a prompt was picked automatically is told at the reveal.
    asked["automatic"] = latest.automatic and relay.step > 1
    if latest.key:
        shown = chain(relay, index) if relay.shows == "layers" else [latest]
        asked["pictures"] = [link.key for link in shown if link.key]
        asked["shows"] = relay.shows
    else:
        asked["text"] = latest.content
    return asked


def handed_in(relay: Relay, seat: str) -> LinkView | None:
    link = relay.links.get(_slot(_in_hand(relay, seat), relay.step))
    return _link_view(link) if link else None


def albums(relay: Relay, style: str = "chain") -> list[AlbumView]:
    """By chain, once the relay is over, and only if it got as far as the first link."""
    if not relay.finished or relay.step == 0:
        return []
    return [
        {"owner": owner, "style": style, "links": [_link_view(link) for link in chain(relay, index)]}
        for index, owner in enumerate(owners(relay))
    ]


def _link_view(link: Link) -> LinkView:
    kind = "picture" if link.key else "text"
    return {
        "kind": kind,
        "content": link.key or link.content,
        "author": link.author,
        "automatic": link.automatic,
    }


def picture(relays: Iterable[Relay], key: str) -> str:
    return next(link.content for relay in relays for link in relay.links.values() if link.key == key)
