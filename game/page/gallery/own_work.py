"""Keeps what this device's players hand in, until the albums that hold it arrive. They may never."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.keepsakes.saved_game import arrived_albums, new_link, picture_keys, saved_game

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.page.client import Client
    from game.page.gallery.shelf import Shelf
    from game.page.keepsakes.saved_game import SavedGame
    from game.protocol.views import AlbumView, Task

_NO_PROMPT = "Passed to you"


class OwnWork:
    """A saved game with an album for each turn: what the player was shown, and what they made of it."""

    def __init__(self, shelf: Shelf, client: Client, on_written: Callable[[bool], None]) -> None:
        self._game_id = client.game_id()
        # Two tabs of one browser may hold different seats.
        self.id = self._game_id + "own" + client.view["you"]["seats"][0]
        self._shelf, self._client, self._on_written = shelf, client, on_written
        self._game: SavedGame | None = None
        self._pictures: dict[str, str] = {}
        self._early: list[tuple[str, Task, str]] | None = []  # handed in before the store had answered
        self._parcels_seen = 0
        shelf.game(self.id, self._found)

    def add(self, seat: str, task: Task, work: str) -> None:
        if self._early is not None:
            self._early.append((seat, task, work))
            return
        turns = self._game["albums"] if self._game else []
        is_prompt = task["kind"] != "draw" and not (task.get("text") or task.get("pictures"))
        # Work is handed in again after a reload.
        is_known = any(self._made(turn) == (seat, work) for turn in turns)
        if is_prompt or is_known or self._client.game_id() != self._game_id:
            return
        view, parcels = self._client.view, self._client.parcels
        pictures = {key: str(parcels[key]) for key in task.get("pictures", ())}
        links = [new_link("text", task.get("text") or _NO_PROMPT, "")]
        links += [new_link("picture", key, "") for key in task.get("pictures", ())]
        if task["kind"] == "draw":
            key = next(f"own{n}" for n in range(len(self._pictures) + 1) if f"own{n}" not in self._pictures)
            pictures[key] = work
            links.append(new_link("picture", key, seat))
        else:
            links.append(new_link("text", work, seat))
        is_layered = task.get("shows") == "layers" or len(task.get("pictures", ())) > 1
        turn: AlbumView = {"owner": seat, "style": "layers" if is_layered else "chain", "links": links}
        earlier = arrived_albums(view, parcels, [])
        if earlier:
            turn["round"] = earlier[-1].get("round", 1) + 1
        self._pictures.update(pictures)
        self._write(turns + [turn], pictures)

    def follow(self) -> None:
        """Lets go of each turn that is safe in its album, or that the host may have hidden there."""
        view, parcels = self._client.view, self._client.parcels
        if not (self._game and view["albums"]) or self._client.game_id() != self._game_id:
            return
        turns = self._game["albums"]
        if len(parcels) == self._parcels_seen:
            return
        self._parcels_seen = len(parcels)
        seats = {turn["owner"] for turn in turns}
        answered, hidden = set(), set()
        for album in arrived_albums(view, parcels, []):
            round_ = album.get("round", 1)
            for given, link in zip(album["links"], album["links"][1:]):
                if link["author"] not in seats:
                    continue
                if "hidden" in (given["kind"], link["kind"]):
                    hidden.add((link["author"], round_))
                elif not link["automatic"] and (link["kind"] == "text" or link["content"] in parcels):
                    answered.add((link["author"], round_, given["content"]))
        # By what it answers, because a draft that counted may be a stroke short of what is here.
        kept = [
            turn
            for turn in turns
            if (turn["owner"], turn.get("round", 1), turn["links"][-2]["content"]) not in answered
            and (turn["owner"], turn.get("round", 1)) not in hidden
        ]
        if len(kept) < len(turns):
            self._write(kept, {})

    def _made(self, turn: AlbumView) -> tuple[str, str]:
        link = turn["links"][-1]
        return turn["owner"], self._pictures[link["content"]] if link["kind"] == "picture" else link[
            "content"
        ]

    def _found(self, game: SavedGame | None) -> None:
        def found(pictures: dict[str, str]) -> None:
            early, self._early = self._early, None
            self._game, self._pictures = game, pictures
            for entry in early or ():
                self.add(*entry)
            self.follow()

        self._shelf.pictures(self.id, found)

    def _write(self, turns: list[AlbumView], new_pictures: dict[str, str]) -> None:
        before = self._game
        self._pictures = {key: self._pictures[key] for key in picture_keys(turns)}
        if turns:
            date = before["date"] if before else self._shelf.store.local_time()
            self._game = game = saved_game(self._client.view, turns, date)
            game["id"], game["own_work"], game["results"] = self.id, True, None
            self._shelf.put(game, before, new_pictures, self._on_written)
        elif before:
            self._game = None
            self._shelf.erase(before, self._on_written)
