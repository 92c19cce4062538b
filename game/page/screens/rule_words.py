"""What a rule set calls itself, its albums, its awards and its reasons for a point."""

from collections.abc import Mapping

from game.page.ui.words import N_, ngettext


def spelt_out(code: str) -> str:
    """For a code that this page has no words for, as in a game that a later version saved."""
    return code[:1].upper() + code[1:].replace("_", " ")


class RuleWords:
    """A rule set with another word for an album overrides these. Each is marked with N_, and not yet translated."""

    title = N_("{name}’s album")
    labelled_title = N_("{name}’s album, {label}")
    next_title = N_("The next album")
    being_checked = N_("The host is checking the next album first.")
    being_moderated = N_("A moderator is checking the next album first.")
    to_be_checked = N_("The next album waits for you to check it.")
    check_next = N_("Check the next album ({count} left)")
    browse = N_("Browse the albums")
    restarted = N_("This round was restarted, so its albums scored nothing.")
    no_points = N_("No points in this album.")
    earlier_words = N_("Guess before")  # these two label the texts of a verdict
    later_words = N_("Guess")

    def __init__(
        self,
        name: str,
        awards: Mapping[str, tuple[str, str]] | None = None,
        reasons: Mapping[str, str] | None = None,
    ) -> None:
        """Both are by code. An award has a name and an icon. A reason has a sentence, which may hold the {name} of
        who got the point, the {words} on the page that earned it, and the {next_words} after those.
        """
        self.name, self.awards, self.reasons = name, awards or {}, reasons or {}

    def album_count(self, count: int) -> str:
        return ngettext("{count} album", "{count} albums", count)
