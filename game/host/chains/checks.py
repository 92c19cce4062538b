"""What work must be like to become a link."""

from game.host.actions import RAW_TEXT_CHARACTERS, Refusal, clean_text, refuse_if
from game.host.chains.accounts import fitted_work, with_account
from game.host.chains.state import Chains
from game.host.flow import Player
from game.host.link import Link, picture_link
from game.host.pictures import check_picture, pack, unpack
from game.host.room_languages import RoomLanguages
from game.host.word_filter import refuse_rude
from game.protocol.accounts import joined_work, split_work
from game.protocol.picture import STAMP
from game.protocol.text import cut_to_fit, text_problem


def checked(chains: Chains, seat: str, work: str, languages: RoomLanguages) -> Link:
    """Raises Refusal."""
    if chains.step_kind == "choose":
        if work not in chains.offers[seat]:
            raise Refusal("malformed")
        return Link(seat, work)
    player = chains.player(seat)
    work, account = split_work(work) if chains.asks_account else (work, "")
    is_picture = player.makes == "picture"
    link = _picture(chains, player, work) if is_picture else _text(chains, player, work, languages)
    if player.chain:
        chains.flow.check(link, player)
    if account:
        return with_account(link, account, chains.flow.shown_to(player).text, chains.is_filtered, languages)
    return link


def fitted(chains: Chains, seat: str, draft: str) -> str:
    """Work that time ran out on is cut to the limit, where Done would have refused it. Raises Refusal."""
    packed, account = split_work(draft)
    if packed and (most := _marks_exceeded(chains, chains.player(seat), packed)):
        draft = joined_work(pack("\n".join(unpack(packed).split("\n")[:most])), account)
    if chains.step_kind in ("picture", "choose"):
        return fitted_work(draft) if chains.asks_account else draft
    return cut_to_fit(chains.text_rule, clean_text(draft[:RAW_TEXT_CHARACTERS]))


def _picture(chains: Chains, player: Player, packed: str) -> Link:
    check_picture(packed, is_layer=chains.flow.shown_to(player).how in ("layers", "backdrop"))
    if _marks_exceeded(chains, player, packed):
        raise Refusal("picture_large")
    if chains.stamps_only and any(mark[0] != STAMP for mark in unpack(packed).split("\n")):
        raise Refusal("stamps_only")
    return picture_link(player.seat, packed)


def _marks_exceeded(chains: Chains, player: Player, packed: str) -> int:
    """The flow's limit, if this is over it. The page lets nobody draw past it."""
    most = chains.flow.most_marks(player)
    return most if most and unpack(packed).count("\n") >= most else 0


def _text(chains: Chains, player: Player, raw: str, languages: RoomLanguages) -> Link:
    text = clean_text(raw)
    refuse_if(text_problem(chains.text_rule, text))
    if chains.is_filtered:
        refuse_rude(text, languages.in_use)
    read = languages.of(player.seat)
    return Link(player.seat, text, language="" if read == chains.language else read)
