"""What is told of the chains: to each player what the flow shows them, and at the end the albums to all."""

from collections.abc import Iterable, Iterator

from game.host.chains.accounts import accounts_in_hand
from game.host.chains.state import Chains
from game.host.link import Link
from game.protocol.languages import ENGLISH, is_built_in
from game.protocol.views import AlbumView, LinkView, Task


def task(chains: Chains, seat: str) -> Task | None:
    if chains.finished or seat not in chains.owners or chains.made_by(seat):
        return None
    asked = _asked(chains, seat)
    if chains.unseen and asked["kind"] != "choose":
        asked["unseen"] = True
    return asked


def _asked(chains: Chains, seat: str) -> Task:
    if chains.step_kind == "choose":
        return {"kind": "choose", "private": True, "options": list(chains.offers[seat])}
    if chains.step_kind == "write":
        return {"kind": "write", "private": True, "text_rule": chains.text_rule}
    player = chains.player(seat)
    asked: Task = {"kind": "draw" if player.makes == "picture" else "describe", "private": True}
    if player.makes == "text":
        asked["text_rule"] = chains.text_rule
    # That a prompt was picked automatically is told at the reveal.
    asked["automatic"] = any(link.automatic and (link.key or chains.step > 1) for link in player.chain[-1:])
    if most := chains.flow.most_marks(player):
        asked["most_marks"] = most
    shown = chains.flow.shown_to(player)
    if shown.wants_scenery:
        asked["scenery"] = True
    if shown.text:
        asked["text"] = shown.text
    if shown.pictures:
        asked["pictures"] = [link.key for link in shown.pictures]
        asked["shows"] = shown.how
    if any(accounts := accounts_in_hand(shown, player)):
        asked["accounts"] = accounts
    if chains.asks_account:
        asked["asks_account"] = True
    if shown.part:
        asked["part"] = shown.part
    if any(link not in player.chain for link in shown.pictures):
        asked["page"] = chains.step
    return asked


def handed_in(chains: Chains, seat: str) -> LinkView | None:
    link = chains.made_by(seat)
    return _link_view(link) if link else None


def albums(chains: Chains) -> list[AlbumView]:
    made: list[AlbumView] = [
        {"owner": owner, "style": chains.flow.style, "links": _pages(chains, index)}
        for index, owner in enumerate(chains.owners if chains.has_albums else ())
    ]
    for index, album in enumerate(made if chains.group_count > 1 else ()):
        album["group"] = index % chains.group_count
    for album in made if chains.unseen else ():
        album["unseen"] = True
    for album in made if chains.common_prompt else ():
        album["links"][0]["common"] = True
    return made


def groups(chains: Chains) -> list[list[str]]:
    """Sorted, because each ring is a secret."""
    return [sorted(chains.group(index)) for index in range(chains.group_count) if chains.group_count > 1]


def _pages(chains: Chains, index: int) -> list[LinkView]:
    chain = chains.chain(index)
    pages = [*map(_link_view, chain)]
    for place, page in enumerate(pages):
        is_typed = page["kind"] == "text" and not is_built_in(page["content"])
        if chains.language != ENGLISH and (is_typed or "account" in page):
            page["language"] = chains.language
        if under := chains.flow.laid_under(chain[: place + 1]):
            page["under"] = [link.key for link in under]
    return pages


def _link_view(link: Link) -> LinkView:
    view: LinkView = {
        "kind": "picture" if link.key else "text",
        "content": link.key or link.content,
        "author": link.author,
        "automatic": link.automatic,
    }
    if link.account:
        view["account"] = link.account
    return view


def picture(rounds: Iterable[Chains], key: str) -> str:
    return next(link.content for chains in rounds for link in _sendable(chains) if link.key == key)


def _sendable(chains: Chains) -> Iterator[Link]:
    yield from chains.links.values()
    for chain in map(chains.chain, range(len(chains.owners) if chains.finished else 0)):
        for place in range(len(chain)):
            yield from chains.flow.laid_under(chain[: place + 1])
    # A picture may still be on its way to somebody whose turn has just been ended for them.
    for seat in (*chains.outstanding(), *chains.owners) if chains.step and not chains.finished else ():
        yield from chains.flow.shown_to(chains.player(seat)).pictures
