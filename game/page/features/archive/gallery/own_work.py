"""Keeps what this device's players make, unless the very same work is safe in an album."""

from collections.abc import Callable
from typing import cast

from game.page.features.archive.gallery.own_turns import Shown, given_links, question, work_in
from game.page.features.archive.gallery.renames import with_names
from game.page.features.archive.gallery.store import GalleryStore
from game.page.features.archive.saved.saved_game import (
    OWN_TEXT_CHARACTERS,
    OwnTurn,
    SavedGame,
    arrived_albums,
    avatar_keys,
    new_link,
    picture_keys,
    saved_game,
)
from game.page.net.client import Client
from game.protocol.accounts import split_work
from game.protocol.layering import under_the_ink
from game.protocol.text import tidy
from game.protocol.views import AlbumView, Task


class OwnWork:
    """A saved game with an album for each turn: what the player was shown, and what they made of it."""

    def __init__(self, store: GalleryStore, client: Client, on_written: Callable[[bool], None]) -> None:
        self._game_id = client.game_id()
        # Two tabs of one browser may hold different seats.
        self.id = self._game_id + "own" + client.view["you"]["seats"][0]
        self._store, self._client, self._on_written = store, client, on_written
        self._game: SavedGame | None = None
        self._turns: list[OwnTurn] = []
        self._pictures: dict[str, str] = {}
        self._avatars: set[str] = set()  # those that have been written
        self._early: list[tuple[str, Task, str, bool]] | None = []  # made before the store had answered
        self._unfinished: dict[str, OwnTurn] = {}  # by seat
        # A guest who was cut off learns that their turn is over only when the view has moved on.
        self._view = client.view.copy()
        self._rounds: dict[tuple[str, str], int] = {}
        self._seats: dict[str, str] = {}  # by each name that they have had
        self._seen: tuple[object, ...] = ()
        store.game(self.id, self._found, lambda: on_written(False))

    def add(self, seat: str, task: Task, work: str, is_unfinished: bool = False) -> None:
        """Work that `is_unfinished` gives way to the seat's next."""
        if self._early is not None:
            self._early.append((seat, task, work, is_unfinished))
            return
        is_drawn = task["kind"] == "draw"
        work, account = split_work(work) if is_drawn else (tidy(work[:OWN_TEXT_CHARACTERS]), "")
        if not work or not (is_drawn or task.get("text") or task.get("pictures")):
            return  # a prompt, which answers nothing
        links, parcels = given_links(task), self._client.parcels
        is_layered = bool(under_the_ink(task)) or len(links) > 2
        turn: OwnTurn = {"owner": seat, "style": "layers" if is_layered else "chain", "links": links}
        if task.get("shows") == "backdrop" and len(task["pictures"]) > 1:
            turn["style"] = "backdrop"  # the last frame was only to trace
        if task.get("shows") == "figure":
            turn["style"] = "folded"
        if "page" in task:
            turn["page"] = task["page"]
        turn["round"] = self._rounds.get((seat, links[-1]["content"]), self._round())
        pictures = {key: str(parcels[key]) for key in task.get("pictures", ()) if key in parcels}
        key = next(f"own{n}" for n in range(len(self._pictures) + 1) if f"own{n}" not in self._pictures)
        links.append(new_link("picture", key, seat) if is_drawn else new_link("text", work, seat))
        if account:
            links[-1]["account"] = tidy(account[:OWN_TEXT_CHARACTERS])
        versions = [other for other in self._turns if question(other) == question(turn)]
        if same := [other for other in versions if self._work(other) == work]:
            is_unchanged = not account or same[0]["links"][-1].get("account") == links[-1]["account"]
            if is_unchanged and same[-1] is versions[-1]:  # or it was taken back, changed and restored
                return  # it is handed in again after a reload
            self._turns = [other for other in self._turns if other is not same[0]]
        if is_drawn:
            pictures[key] = work
        earlier = self._unfinished.pop(seat, None)
        if is_unfinished:
            self._unfinished[seat] = turn
        self._pictures.update(pictures)
        kept = [other for other in self._turns if not (other is earlier and other in versions)]
        self._write(kept + [turn], pictures)

    def follow(self, are_albums_kept: bool) -> None:
        view, parcels = self._client.view, self._client.parcels
        game, table = view["game"], view["table"]
        if not (game and table) or table["id"] != self._game_id:
            return
        self._view = view.copy()
        self._seats.update({player["name"]: player["id"] for player in view["players"]})
        for seat, task in view["tasks"].items():
            self._rounds[seat, given_links(task)[-1]["content"]] = self._round()
        seen = (len(parcels), view["albums"], view["players"], game["phase"], self._game, are_albums_kept)
        if not self._turns or seen == self._seen:
            return
        self._seen = seen
        turns = self._renamed()
        if all(key in parcels for key in view["albums"]):
            albums = arrived_albums(view, parcels, [])
            # The books of a round that is being played again are not those of the turns in hand.
            in_hand = self._round() if game["phase"] == "passing" else 0
            for number in {album.get("round", 1) for album in albums} - {in_hand}:
                books = [album for album in albums if album.get("round", 1) == number]
                is_whole = table["released"] is None or len(books) >= len(table["players"])
                is_whole = is_whole and all(album["owner"] for album in books)  # and unveiled
                turns = self._settled(turns, number, Shown(books, parcels, is_whole), are_albums_kept)
        self._write(turns, {})

    def _renamed(self) -> list[OwnTurn]:
        """The albums will have the new name, and a turn is known there by what it answered."""
        stored = {player["name"]: player["id"] for player in self._game["players"]} if self._game else {}
        now = {player["id"]: player["name"] for player in self._view["players"]}
        names = {name: now.get(seat, name) for name, seat in (stored | self._seats).items()}
        return [with_names(turn, names) for turn in self._turns]

    def _settled(self, turns: list[OwnTurn], number: int, shown: Shown, may_drop: bool) -> list[OwnTurn]:
        """A turn that was left and taken up again has several versions, of which the last stands."""
        kept = []
        for place, turn in enumerate(turns):
            if turn.get("round", 1) != number:
                kept.append(turn)
                continue
            later = [other for other in turns[place + 1 :] if question(other) == question(turn)]
            is_outdone = "instead" not in turn and 0 < len(shown.answers(turn)) <= len(later)
            if not (is_outdone or shown.hides(turn) or (may_drop and shown.holds(turn, self._work(turn)))):
                kept.append(shown.labelled(turn, self._work(turn)))
        return kept

    def _round(self) -> int:
        return cast("dict[str, int]", self._view["game"]).get("round", 1)

    def _work(self, turn: OwnTurn) -> object:
        return work_in(turn["links"][-1], self._pictures)

    def _found(self, game: SavedGame | None) -> None:
        def found(pictures: dict[str, str]) -> None:
            early, self._early = self._early, None
            self._game, self._pictures = game, pictures
            self._turns = cast("list[OwnTurn]", game["albums"]) if game else []
            for entry in early or ():
                self.add(*entry)
            self._on_written(True)

        self._store.pictures(self.id, found, lambda: self._on_written(False))

    def _write(self, turns: list[OwnTurn], new_pictures: dict[str, str]) -> None:
        before = self._game
        albums: list[AlbumView] = list(turns)
        self._pictures = {key: self._pictures[key] for key in picture_keys(albums) if key in self._pictures}
        if turns:
            game = saved_game(self._view, albums, before["date"] if before else self._store.local_time())
            game["id"], game["own_work"], game["results"] = self.id, True, None
            named = [player["id"] for player in game["players"]]
            # The room forgets a player who has left and is in no album.
            game["players"] += [p for p in before["players"] if p["id"] not in named] if before else []
            if game != before:
                self._game, self._turns = game, turns
                self._store.put(game, before, new_pictures, self._on_written)
            self._write_avatars(avatar_keys(game["players"]))
        elif before:
            self._game, self._turns = None, []
            self._avatars = set()
            self._store.erase(before, self._on_written)

    def _write_avatars(self, keys: list[str]) -> None:
        parcels = self._client.parcels
        if new := {key: str(parcels[key]) for key in keys if key in parcels and key not in self._avatars}:
            self._avatars.update(new)
            self._store.put_pictures(self.id, new, self._on_written)
