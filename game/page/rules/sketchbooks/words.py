"""Sketchbooks' name, its word for an album, and its reasons for a point (B9, B10)."""

from game.page.screens.rule_words import RuleWords
from game.page.ui.words import N_, ngettext


class _BookWords(RuleWords):
    title = N_("{name}’s book")
    labelled_title = N_("{name}’s book, {label}")
    next_title = N_("The next book")
    being_checked = N_("The host is checking the next book first.")
    being_moderated = N_("A moderator is checking the next book first.")
    to_be_checked = N_("The next book waits for you to check it.")
    check_next = N_("Check the next book ({count} left)")
    browse = N_("Browse the books")
    restarted = N_("This round was restarted, so its books scored nothing.")
    no_points = N_("No points in this book.")

    def album_count(self, count: int) -> str:
        return ngettext("{count} book", "{count} books", count)


WORDS: RuleWords = _BookWords(
    N_("Sketchbooks"),
    reasons={
        "favourite_sketch": N_("{name}: favourite sketch"),
        "favourite_guess": N_("{name}: favourite guess, {words}"),
        "sketched": N_("{name}: sketch led to {next_words}"),
        "guessed": N_("{name}: matched with {words}"),
        "survived": N_("{name}: the last guess matches the prompt"),
    },
)
