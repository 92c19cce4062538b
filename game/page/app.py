"""Builds the page's parts and connects them. An event changes a part's state, and the state is rendered."""

from typing import cast

from game.page.browser.platform import Platform
from game.page.play import Play
from game.page.screens import bar, router
from game.page.screens.later import Later
from game.page.screens.model import Model
from game.page.session.joining import Joining
from game.page.session.session import UNSAVED, Session
from game.page.session.tab import Tab
from game.page.ui.deferred import Deferred
from game.page.ui.dialogs import Dialogs
from game.page.ui.languages import Languages
from game.page.ui.notices import Notices
from game.page.ui.surface import Root, Surface
from game.page.ui.tree import Node
from game.page.ui.words import _


class App:
    def __init__(self, platform: Platform) -> None:
        self._platform, self._refresh = platform, platform.render_soon
        self._surface = Surface(platform.render)
        self.notices = Notices(platform.now, self._refresh)
        self._dialogs: Dialogs[Model] = Dialogs(self._refresh)
        self._tab = Tab(self._moved)
        self.joining = Joining(platform, self._tab, self.notices.say, self._refresh)
        self._deferred = Deferred()
        self._play: Play | None = None  # once the rest of the page has loaded
        self._has_dialog = False  # on screen: one that has nothing to show is left out
        # Parcels that the last render wanted, so that their arrival causes another.
        self._missing: set[str] = set()
        self._followed = "", ""  # turn and phase
        self._pulse: tuple[object, ...] = ()
        self._second = 0
        self._languages = Languages(
            platform.language_files,
            lambda code: platform.save("language", code),
            self.notices.say,
            self._reword,
        )
        self._languages.start()

    def tick(self) -> None:
        self.notices.tick()
        if session := self._tab.session:
            session.tick()
        if self._play:
            self._play.tick()
        session = self._tab.session
        clock = session.client.clock() if session else None
        pulse, second = session.pulse() if session else (), bar.seconds_left(clock) if clock else -1
        if pulse != self._pulse:
            self._refresh()
        elif second != self._second:
            self._show_bar(self._model())
        self._pulse, self._second = pulse, second

    def render(self) -> None:
        deferred, session = self._deferred, self._tab.session
        is_wanted = bool(deferred.calls or self._dialogs.current)
        if is_wanted and deferred.state == "failed":
            deferred.calls = []
            self._dialogs.close()
            self.notices.say(
                _("That part of the game could not load. Check your connection, then reload the page.")
            )
        model = self._model()
        try:
            self._surface.show("page", lambda: self._page(model))
        except Exception:
            # A view that makes no sense must not freeze the page for good: a new channel brings a whole new one.
            if session and not session.hosting:
                session.client.connection.drop()
            self._dialogs.current, self._has_dialog = None, False
            raise
        finally:
            self._show_bar(model)  # even then, as it is where the player is told
        self._missing = model.missing
        if deferred.state == "absent" and (is_wanted or not (session and session.is_newcomer())):
            deferred.state = "loading"
            self._load_the_rest()

    def act(self, root: Root, key: str, text: str) -> None:
        self._surface.act(root, key, text)
        self._refresh()

    def back(self) -> None:
        can_ask = self._deferred.state != "failed"
        self.joining.back(self.notices.text, self._later().open_leave if can_ask else None)

    def close_panel(self) -> None:
        self._later().pad().show_panel("")
        self._refresh()

    def set_in_view(self, is_in_view: bool) -> None:
        if self._tab.session:
            self._tab.session.set_in_view(is_in_view)
            self._refresh()

    def unsaved(self) -> None:
        self.notices.say(_(UNSAVED))

    def fault(self) -> None:
        """Any error that nothing else caught. Saying so again would render again, which may be what fails."""
        text = _("Something went wrong on this page. Try again, and reload it if that does not help.")
        if self.notices.text != text:
            self.notices.say(text)

    def _later(self) -> Later[Model]:
        return self._play or cast("Later[Model]", self._deferred)

    def _model(self) -> Model:
        return Model(
            self._tab.session,
            self._platform,
            self.joining,
            self._dialogs,
            self.notices,
            self._later(),
            self._languages,
        )

    def _page(self, model: Model) -> list[Node]:
        dialog = router.dialog(model)
        self._has_dialog = dialog is not None
        return [router.screen(model), dialog, [feature.beside_screen() for feature in model.later.features]]

    def _show_bar(self, model: Model) -> None:
        self._surface.show("bar", lambda: bar.bar(model, self._has_dialog))

    def _reword(self) -> None:
        """Whatever was said in the last language goes."""
        self.notices.say("")
        self.joining.name_problem = self._dialogs.problem = ""
        if session := self._tab.session:
            session.client.say_language()

    def _load_the_rest(self) -> None:
        """Its code and its words come side by side."""
        outcomes: list[bool] = []

        def came(succeeded: bool = True) -> None:
            outcomes.append(succeeded)
            if len(outcomes) == 2:
                self._loaded(all(outcomes))

        self._platform.load_the_rest(came)
        self._languages.load_the_rest(came)

    def _loaded(self, succeeded: bool) -> None:
        if succeeded:
            from game.page.play import Play

            self._play = Play(self._platform, self._tab, self.joining, self._dialogs, self.notices)
            self._deferred.hand_over(self._play)
        else:
            self._deferred.state = "failed"
        self._follow()

    def _moved(self) -> None:
        self._dialogs.close()
        self._deferred.calls = []  # taps on a screen that has gone
        if session := self._tab.session:
            session.client.on_view = self._follow
            session.client.on_parcel = lambda key: self._parcel_came(session, key)
            session.drafts.on_problem = self.notices.say
        self._follow()

    def _follow(self) -> None:
        if session := self._tab.session:
            session.follow()
            self.joining.follow(session)
            self._make_way(session)
        if self._play:
            self._play.follow()
        self._refresh()

    def _make_way(self, session: Session) -> None:
        """A new phase or a turn to take needs the screen. The reveal's next page does not, or no menu would stay."""
        game = session.client.view["game"]
        turn, phase = session.client.turn(), game["phase"] if game else ""
        if turn != self._followed[0]:
            is_needed = phase != self._followed[1] or session.has_turn()
            self._dialogs.make_way(is_needed)
            if is_needed:
                self._deferred.calls = []
        self._followed = turn, phase

    def _parcel_came(self, session: Session, key: str) -> None:
        task = session.drafts.task
        if self._play:
            self._play.follow()
        if key in self._missing or session.drafts.task is not task:
            self._refresh()
