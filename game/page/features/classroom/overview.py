"""The teacher's screen during the passing: every pupil's desk at once."""

from game.page.features.classroom.desk_store import DeskStore
from game.page.features.classroom.tiles import standing, tile
from game.page.features.classroom.verdicts import Verdicts
from game.page.screens.in_play import keeps_albums
from game.page.screens.model import Model
from game.page.screens.widgets.groups import group_colour
from game.page.ui import events
from game.page.ui.controls import actions, button, screen, status, title
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _, language, ngettext
from game.protocol.groups import group_of
from game.protocol.overview import awaits_teacher
from game.protocol.views import PlayerView

# On a laptop: for up to so many pupils, so many columns.
_COLUMNS = ((3, 3), (4, 4), (10, 5), (12, 6), (14, 7), (16, 8), (27, 9), (40, 10), (44, 11))
_MOST_COLUMNS = 12


class Overview:
    """For one pass. A tile is built again only if it has changed, and the browser passes over the others too."""

    def __init__(self, store: DeskStore) -> None:
        self._store = store
        self._tiles: dict[str, tuple[object, Element, events.Handlers]] = {}  # by seat
        self._built = 0

    def screen(self, model: Model, verdicts: Verdicts) -> Element:
        pupils = model.at_table()
        tables = [group_of(model.table, pupil["id"]) for pupil in pupils]
        order = sorted((table or 0, place) for place, table in enumerate(tables))
        tiles = [self._tile(model, pupils[place], tables[place], verdicts) for _table, place in order]
        columns = next((across for most, across in _COLUMNS if len(pupils) <= most), _MOST_COLUMNS)
        shape = f"--columns:{columns};--rows:{(len(pupils) + columns - 1) // columns}"
        return screen(
            "overview",
            model.turn,
            h(
                "header",
                None,
                title(_("Everyone’s work")),
                self._legend(),
                model.rules().while_waiting(model),
            ),
            h("ul", {"class": "desks", "style": shape}, tiles),
            self._way_on(model, pupils, verdicts),
        )

    def _tile(self, model: Model, pupil: PlayerView, table: int | None, verdicts: Verdicts) -> Element:
        seat = pupil["id"]
        desk, is_withheld = self._store.by_seat.get(seat), seat in verdicts.withheld
        state = standing(pupil, desk, verdicts)
        looks = (desk and (desk.changes, desk.account), state, is_withheld, pupil, language())
        kept = self._tiles.get(seat)
        if kept is None or kept[0] != looks:
            self._built += 1
            about = {
                "key": seat,
                "data-version": self._built,
                "style": None if table is None else group_colour(table),
            }
            made = events.collect(lambda: tile(model, self._store, pupil, state, is_withheld, about))
            kept = self._tiles[seat] = looks, made[0], made[1]
        events.include(kept[2])
        return kept[1]

    def _legend(self) -> Node:
        if all(desk.task["kind"] == "choose" for desk in self._store.by_seat.values()):
            return None
        hide = h("span", None, icon("eye-slash"), _("Hide: an automatic page goes on"))
        back = h("span", None, icon("arrow-u-up-left"), _("Send back: they have another go"))
        return h("p", "note", hide, back)

    def _way_on(self, model: Model, pupils: list[PlayerView], verdicts: Verdicts) -> Element:
        working = model.view["working"]
        # The last page comes a moment after the news that it is in, and must not be passed on unseen.
        is_all_shown = self._store.are_all_in([pupil["id"] for pupil in pupils]) and not verdicts.going_back
        if awaits_teacher(model.view) and is_all_shown:
            is_last = model.game is not None and model.game["step"] == model.game["steps"]
            label = _("On to the next turn") if keeps_albums(model) else _("Pass them on")
            label = _("On to the reveal") if is_last else label
            blocker = _("The game is paused.") if model.room["paused"] else ""
            way_on = button(label, model.sends("pass_on"), "icon:arrow-right", "primary", blocker)
            if not verdicts.is_running_out:
                return actions(status(_("All in. Take your time.")), way_on)
            keep = button(_("Keep looking"), model.sends("keep_looking"))
            return actions(status(_("All in, and about to go on.")), keep, way_on)
        if working and all(model.player(seat)["away"] for seat in working):
            skip = button(_("Stop waiting"), model.sends("skip", working), "icon:skip-forward", "primary")
            return actions(status(_("Everyone who is here has finished.")), skip)
        done = ngettext(
            "{count} of {all} is done.",
            "{count} of {all} are done.",
            len(pupils) - len(working),
            all=len(pupils),
        )
        return actions(status(None), h("p", "tally", done))
