"""Avatars: the lobby's invitation to draw one, and the screen for doing so."""

from collections.abc import Callable

from game.page.features.avatars import memory
from game.page.features.avatars.arrivals import Arrivals
from game.page.features.avatars.editor import Editor
from game.page.features.avatars.offers import Offers
from game.page.features.feature import Feature
from game.page.pictures.ink import Ink
from game.page.pictures.portraits import Portraits
from game.page.screens.widgets import people
from game.page.session.device import Device
from game.page.session.session import Session
from game.page.session.tab import Tab
from game.page.sketchpad.pad import Sketchpad
from game.page.ui.controls import button, icon_button, note, screen, status, title
from game.page.ui.events import does
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _, rich, sentences
from game.protocol.views import PlayerView


class Avatars(Feature):
    """It must follow the room before the drafts do, so that a turn finds the sketchpad free."""

    def __init__(
        self,
        tab: Tab,
        device: Device,
        own_name: Callable[[], str],
        ink: Callable[[], Ink],
        pad: Callable[[], Sketchpad],
        say: Callable[[str], None],
    ) -> None:
        self._tab, self._device, self._own_name, self._pad, self._say = tab, device, own_name, pad, say
        self._portraits = Portraits(ink)
        self._session: Session | None = None
        self._arrivals: Arrivals | None = None
        self._offers: Offers | None = None
        self._editor: Editor | None = None

    def follow(self) -> None:
        session = self._tab.session
        if session is not self._session:
            self.put_away()
            self._portraits.keep_only(())
            self._session = session
            self._arrivals = Arrivals(session.client, self._portraits) if session else None
            self._offers = (
                Offers(session.client, self._device, self._own_name, self._say) if session else None
            )
        if not (session and self._arrivals and self._offers):
            return
        self._arrivals.follow()
        if self._editor:
            self._make_way(session, self._offers, self._editor)
        self._offers.follow()

    def tick(self) -> None:
        if self._offers:
            self._offers.tick()
        if self._editor:
            self._editor.keep()

    def draw_avatar(self, seat: str) -> None:
        player, offers = self._player(seat), self._offers
        if player and offers and self._session and not self._session.client.is_playing():
            self.put_away()
            self._editor = Editor(
                self._pad(), self._device, player, offers.person(seat), offers.picture(player)
            )

    def put_away(self, keeps_draft: bool = True) -> None:
        if self._editor:
            self._editor.close(keeps_draft)
            self._editor = None

    def use_drawing(self) -> None:
        packed = self._editor.pad.packed() if self._editor else None
        if packed:
            self._choose(packed)
        elif self._editor:
            self._say(sentences(_("The page is blank."), _("Draw something or add a stamp first.")))

    def use_doodle(self, seat: str) -> None:
        """The drawing becomes a draft, so that a slip of the finger does not lose it."""
        offers, player = self._offers, self._player(seat)
        if offers and player:
            if picture := offers.picture(player):
                memory.remember(self._device, "avatar_drafts", offers.person(seat), picture)
            offers.choose(seat, "")

    def avatar_offer(self) -> Node:
        offers = self._offers
        players = offers.own_players() if offers else []
        if not (offers and players and offers.are_welcome()):
            return None
        rows = [self._invitation(player, offers.is_drawn(player), len(players) > 1) for player in players]
        is_waiting = any(offers.is_unchecked(player["id"]) for player in players)
        waits = (
            status(_("A drawn avatar shows once it has been checked."), "note unchecked")
            if is_waiting
            else None
        )
        return h("div", "avatar-offer", rows, waits)

    def avatar_screen(self) -> Element | None:
        player = self._player(self._editor.seat) if self._editor else None
        if not (self._editor and self._offers and player):
            return None
        is_shared = len(self._offers.own_players()) > 1
        asked = rich("Draw {name}!", name=people.name(player)) if is_shared else _("Draw yourself!")
        advice = None if is_shared else note(_("Big and bold shows best."))
        back = icon_button(_("Back to the lobby"), does(self.put_away), "icon:arrow-left", "closes")
        heading = [back, h("div", "to-draw", title(h("mark", None, asked)), advice)]
        done = button(_("Done"), does(self.use_drawing), "icon:check", "primary")
        pad = h(
            "div", {"class": "avatar-pad", "style": people.coil(player)}, self._editor.pad.tree(heading, done)
        )
        return screen("avatar", player["id"], pad)

    def _invitation(self, player: PlayerView, is_drawn: bool, is_shared: bool) -> Element:
        seat, name = player["id"], people.name(player)
        label: Node = _("Redraw") if is_drawn else _("Draw yourself!")
        if is_shared:
            label = rich("Redraw {name}", name=name) if is_drawn else rich("Draw {name}!", name=name)
        words = h("span", None, label)
        draw = button([people.avatar(player), words, icon("pencil-simple")], does(self.draw_avatar, seat))
        undo = icon_button(_("Use the default avatar"), does(self.use_doodle, seat), "icon:trash")
        about = {"key": seat, "class": "drawn" if is_drawn else "undrawn", "style": people.coil(player)}
        return h(
            "div", about | {"role": "group", "aria-label": player["name"]}, draw, undo if is_drawn else None
        )

    def _player(self, seat: str) -> PlayerView | None:
        return (
            next((p for p in self._offers.own_players() if p["id"] == seat), None) if self._offers else None
        )

    def _choose(self, packed: str) -> None:
        if self._editor and self._offers:
            self._offers.choose(self._editor.seat, packed)
            self.put_away(keeps_draft=False)

    def _make_way(self, session: Session, offers: Offers, editor: Editor) -> None:
        """A first avatar goes in as it stands, like a draft when time runs out. A finished one is not replaced."""
        player = self._player(editor.seat)
        if player is None:
            self.put_away()
        elif session.client.is_playing():
            packed = editor.pad.packed() if editor.is_touched else None
            if packed and not offers.is_drawn(player):
                self._choose(packed)
                is_checked = (
                    session.client.view["room"]["settings"].get("preview") == "on" and not session.hosting
                )
                started = _("The game has started, so your avatar went in as it stood.")
                self._say(sentences(started, _("It shows once it has been checked.") if is_checked else None))
            elif packed:
                self._say(_("The game has started. Your new avatar is kept for you to finish afterwards."))
            self.put_away()
