"""One turn of a player's own work, and what became of it in the albums."""

from collections.abc import Mapping

from game.page.features.archive.saved.saved_game import OwnTurn, new_link
from game.page.ui.words import N_, _
from game.protocol.views import AlbumView, LinkView, Task

_NO_PROMPT = N_("Your turn")


def given_links(task: Task) -> list[LinkView]:
    """What a task gives the player to work from, by authors who are not yet disclosed."""
    pictures = [new_link("picture", key, "") for key in task.get("pictures", ())]
    for link, account in zip(pictures, task.get("accounts", ())):
        if account:
            link["account"] = account
    return [new_link("text", task.get("text") or _(_NO_PROMPT), "")] + pictures


def question(turn: OwnTurn) -> tuple[str, int, str]:
    """Who was asked, in which round, and about what. Versions of one turn agree in it."""
    return turn["owner"], turn.get("round", 1), str(turn.get("page") or turn["links"][-2]["content"])


def work_in(link: LinkView, pictures: Mapping[str, object]) -> object:
    """Its text or its packed picture; None for a picture that has not arrived."""
    return pictures.get(link["content"]) if link["kind"] == "picture" else link["content"]


class Shown:
    """The albums of one round. `is_whole` is false while a host who checks them first has some left."""

    def __init__(self, albums: list[AlbumView], parcels: Mapping[str, object], is_whole: bool) -> None:
        self._pairs = [pair for album in albums for pair in zip(album["links"], album["links"][1:])]
        # An album that starts with a picture was given nothing.
        starts = [album["links"][0] for album in albums if album["links"][0]["kind"] == "picture"]
        self._pairs += [(new_link("hidden", "", ""), start) for start in starts]
        self._contents = {link["content"] for album in albums for link in album["links"]}
        self._has_hidden = any(link["kind"] == "hidden" for album in albums for link in album["links"])
        self._albums = albums
        self._parcels, self._is_whole = parcels, is_whole

    def answers(self, turn: OwnTurn) -> list[LinkView]:
        """The links that stand where this turn would. The page before them may have been hidden."""
        seat, _round, given = question(turn)
        if "page" in turn:
            pages = [album["links"][turn["page"] :][:1] for album in self._albums]
            return [link for page in pages for link in page if link["author"] == seat]
        wanted = given if given in self._contents else ""
        return [link for before, link in self._pairs if (link["author"], before["content"]) == (seat, wanted)]

    def holds(self, turn: OwnTurn, work: object) -> bool:
        return any(work_in(link, self._parcels) == work for link in self.answers(turn))

    def hides(self, turn: OwnTurn) -> bool:
        """Whatever the host objected to in a draft is in the fuller work too."""
        return any(link["kind"] == "hidden" and not link["automatic"] for link in self.answers(turn))

    def labelled(self, turn: OwnTurn, work: object) -> OwnTurn:
        """With what went in instead, once that is known, and without any page that may have been hidden."""
        turn, answers = turn.copy(), self.answers(turn)
        made = [work_in(link, self._parcels) for link in answers if not link["automatic"]]
        if self._is_whole and "instead" not in turn and None not in made and work not in made:
            turn["instead"] = "draft" if made else "automatic" if answers else "nothing"
        if self._has_hidden and self._is_whole:
            given = [link for link in turn["links"][:-1] if link["content"] in self._contents]
            has_words = given and given[0]["kind"] == "text"
            heading = [] if has_words else [new_link("text", _(_NO_PROMPT), "")]
            turn["links"] = heading + given + turn["links"][-1:]
        return turn
