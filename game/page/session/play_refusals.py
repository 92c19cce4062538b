"""The words for refusals that nothing can bring until the rest of the page has loaded."""

from game.page.ui.words import N_, _, ngettext
from game.protocol.refusals import Wording
from game.protocol.text import verbatim

WORDS: Wording = {
    "not_your_seat": N_("That seat is not yours."),
    "host_only": N_("Only the host can do that."),
    "not_a_guest": N_("Only a guest on a device of their own can moderate."),
    "barred": N_("A player was removed from this device. Ask the host to allow another, under Players."),
    "sharing_needs_no_clock": N_("Players can share a device only in a game with no clock."),
    "text_empty": N_("Write something first."),
    "text_short": N_("Write at least 2 characters."),
    "text_long": lambda count, most: ngettext(
        "That is {count} character. Trim it to {most}.",
        "That is {count} characters. Trim it to {most}.",
        count,
        most=most,
    ),
    "text_wordy": lambda count, most: ngettext(
        "That is {count} word. Trim it to {most}.",
        "That is {count} words. Trim it to {most}.",
        count,
        most=most,
    ),
    "only_question_marks": N_("Question marks are not a guess. A wild one will do!"),
    "rude_word": lambda word: _("The word filter stops “{word}”. Try other words.", word=verbatim(word)),
    "picture_blank": N_("The picture is blank. Draw something or add a stamp first."),
    "picture_large": N_("The picture holds too much ink to send. Undo a few marks and try again."),
    "picture_damaged": N_("The picture could not be read. Reload the page and try again."),
    "stamps_only": N_("This game is played with stamps only."),
    "account_gives_away": lambda word: _(
        "“{word}” gives away the answer. Try its shape instead.", word=verbatim(word)
    ),
    "already_in": N_("Your turn is already in, and cannot be changed."),
    "passed_on": N_("The pass ended first, so the page has gone on as it was handed in."),
    "late_draft_used": N_(
        "The turn ended before your work reached the host, so an earlier draft of it was used."
    ),
    "late_work_unused": N_(
        "The turn ended before your work reached the host, so the game went on without it."
    ),
    "avatar_reset": N_("That avatar has been reset. You can draw a different one."),
    "no_avatars": N_("Drawn avatars are off in a classroom. Yours is kept for another game."),
    "avatar_too_often": N_("That is a lot of new looks! Your latest one will show within a minute."),
    "avatar_changed": N_("That avatar has just changed. Have another look."),
    "still_working": N_("Somebody who is here is still working."),
    "pupil_away": N_("They are away, so they cannot change it. You can hide it instead."),
    "too_soon": N_("Give everyone a moment to look first."),
    "not_a_voter": N_("Only the players of this game give Sparks."),
    "already_voted": N_("You have already chosen for this album."),
    "not_a_candidate": N_("A Spark goes to a page that another player made, and that is not hidden."),
    "not_in_audience": N_("Only those who are watching this game vote for the audience’s pick."),
    "not_for_audience": N_("A vote goes to a page that a player made, and that is not hidden."),
    "already_picked": N_("You have already picked an album."),
    "not_to_be_picked": N_("You cannot pick that album."),
    "no_sparks_left": N_("You have no Sparks left to give."),
    "not_to_guess": N_("That picture is not one for you to guess."),
    "not_your_book": N_("Somebody else is turning the pages of this book."),
    "not_your_favourites": N_("Only a book’s owner picks its favourites."),
    "favourites_first": N_("Pick your favourite sketch and your favourite guess first."),
    "not_your_verdict": N_("Only the owner who is showing a book, or the host, can change a verdict."),
    "verdict_settled": N_("The host has settled this one."),
    "too_few_for_round": lambda fewest: ngettext(
        "Another round needs {count} player. Go back to the lobby to invite more.",
        "Another round needs {count} players. Go back to the lobby to invite more.",
        fewest,
    ),
}
