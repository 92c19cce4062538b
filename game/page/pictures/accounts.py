"""A picture's text alternative when its artists have given accounts of it."""

from collections.abc import Sequence

from game.page.pictures.sight import is_partial, visible
from game.page.pictures.words import describe, in_words
from game.page.ui.words import N_, _, joined, sentences
from game.protocol.picture import STAMP

ARTISTS_WORDS = N_("In the artist’s words: “{account}”.")


def in_artists_words(accounts: Sequence[str]) -> str:
    """By layer, bottom first, with "" where there is none. The newest is told first, as a page may turn soon."""
    earlier = [_("“{account}”", account=account) for account in reversed(accounts[:-1]) if account]
    return sentences(
        _(ARTISTS_WORDS, account=accounts[-1]) if accounts and accounts[-1] else None,
        _("Under it, in its artists’ words: {accounts}.", accounts=joined(earlier)) if earlier else None,
    )


def with_accounts(survey: str, accounts: Sequence[str]) -> str:
    """Stamps are still named: the artist may not name what anybody with sight would know at a glance."""
    if not any(accounts):
        return in_words(survey)
    given = [seen for seen in visible(survey) if seen.layer < len(accounts)]
    rest = describe([seen for seen in given if seen.mark[0] == STAMP or not accounts[seen.layer]])
    if is_partial(survey) and not all(accounts):
        rest = _("{things}; and many more marks", things=rest or _("a crowd of marks"))
    return sentences(in_artists_words(accounts), _("Also: {things}.", things=rest) if rest else None)
