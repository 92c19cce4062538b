"""What an artist's account of a picture must be like, and who is sent it. See protocol/accounts.py."""

from dataclasses import replace

from game.host.actions import RAW_TEXT_CHARACTERS, Refusal, clean_text, refuse_if
from game.host.flow import Player, Shown
from game.host.link import Link
from game.host.matching.giveaways import giveaway
from game.host.prompts.translations import readings
from game.host.room_languages import RoomLanguages
from game.host.word_filter import refuse_rude
from game.protocol.accounts import account_problem, joined_work, split_work
from game.protocol.text import cut_to_fit


class AccountRefusal(Refusal):
    """The picture is sound, and `link` has it by itself."""

    def __init__(self, refusal: Refusal, link: Link) -> None:
        super().__init__(refusal.reason["code"], **refusal.reason["values"])
        self.link = link


def checked_account(raw: str, prompt: str, is_filtered: bool, languages: RoomLanguages, seat: str) -> str:
    """Raises Refusal. `prompt` is only what the artist was shown, so that no refusal can tell them more."""
    text = clean_text(raw)
    refuse_if(account_problem(text))
    if is_filtered:
        refuse_rude(text, languages.in_use)
    for words, language in readings(prompt, (languages.asked, languages.of(seat))):
        if word := giveaway(words, text, language):
            raise Refusal("account_gives_away", word=clean_text(word))
    return text


def with_account(link: Link, raw: str, prompt: str, is_filtered: bool, languages: RoomLanguages) -> Link:
    """Raises AccountRefusal."""
    try:
        return replace(link, account=checked_account(raw, prompt, is_filtered, languages, link.author))
    except Refusal as refusal:
        raise AccountRefusal(refusal, link) from None


def fitted_work(draft: str) -> str:
    picture, account = split_work(draft)
    return joined_work(picture, cut_to_fit("guess", clean_text(account[:RAW_TEXT_CHARACTERS])))


def accounts_in_hand(shown: Shown, player: Player) -> list[str]:
    """An account tells of a whole picture, so it goes with no piece that a flow has cut out of one."""
    return [link.account if link in player.chain else "" for link in shown.pictures]
