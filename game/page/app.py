"""The page's loop: an event changes state, and the state is rendered."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from game.page.screens import bar, router
from game.page.screens.model import Model
from game.page.session.joining import Joining
from game.page.session.session import UNSAVED
from game.page.ui.tree import h
from game.protocol.messages import to_json

if TYPE_CHECKING:
    from game.page.browser.platform import Platform
    from game.page.features.feature import Feature
    from game.page.pictures.easel import Easel
    from game.page.session.session import Session
    from game.page.sketchpad.pad import Sketchpad
    from game.page.ui.tree import Node
    from game.protocol.messages import Answer
    from game.protocol.views import Task

_TOAST_MS = 5_000
_READING_MS = 80  # a character
_NOT_LOADED = "That part of the game could not load. Check your connection, then reload the page."
_FAULT = "Something went wrong on this page. Try again, and reload it if that does not help."


class App:
    def __init__(self, platform: Platform) -> None:
        self.platform = platform
        self.joining = Joining(self)
        self.session: Session | None = None
        self.features: dict[str, Feature] = {}  # empty until the rest of the page has loaded
        self.load_failed = False
        self.dialog = ""  # a name, then perhaps ":" and what it is about
        self.form_problem = ""  # why the host refused what was typed in the dialog
        self.toast = ""
        self._has_dialog = False  # on screen: one that has nothing to show is left out
        self._toast_ends_ms = 0
        self._is_loading = False
        self._early_events: list[tuple[str, str]] = []
        self._pad: Sketchpad | None = None
        self._easel: Easel | None = None
        self._rendered: dict[str, str] = {}
        self._rendered_turn = ""
        self._followed = "", ""  # turn and phase
        self._missing: set[str] = set()
        self._pulse: tuple[object, ...] = ()
        self._second = 0

    def pad(self) -> Sketchpad:
        if self._pad is None:
            from game.page.sketchpad.pad import Sketchpad

            self._pad = Sketchpad(self.platform.ink(), self.refresh, self._drew)
        return self._pad

    def easel(self) -> Easel:
        if self._easel is None:
            from game.page.pictures.easel import Easel

            self._easel = Easel(self.platform.ink())
        return self._easel

    def begin(self, session: Session | None) -> None:
        """Leaves any room for this one, or for the home page."""
        if self.session:
            self.session.end()
        self.session, self.dialog = session, ""
        if session:
            session.client.on_view = self.follow
            session.client.on_parcel = self._parcel_came
            session.drafts.on_problem = self.say
            session.drafts.on_handed_in = self._worked
        self.follow()

    def follow(self) -> None:
        if self.session:
            self.session.follow()
            self.joining.follow(self.session)
            self._make_way(self.session)
        self._follow_play()
        self.refresh()

    def dispatch(self, event: str, value: str) -> None:
        name, action = event.split(".")
        if name not in ("app", "door") and not self.features:
            self._early_events.append((event, value))
            self.load_the_rest()
            self.refresh()
            return
        target: object
        if name == "pad":
            target = self.pad()
        elif name == "desk":
            target = self.session.drafts if self.session else None
        else:
            target = self if name == "app" else self.joining if name == "door" else self.features[name]
        if target is not None:
            getattr(target, "on_" + action)(value)
        self.refresh()

    def tick(self) -> None:
        session = self.session
        if self.toast and self.platform.now() >= self._toast_ends_ms:
            self.toast = ""
        if session:
            session.client.tick()
            session.drafts.tick()
        for feature in self.features.values():
            feature.tick()
        pulse: tuple[object, ...] = (self.toast,)
        clock = None
        if session:
            client, clock = session.client, session.client.clock()
            connection = client.connection
            pulse += (
                client.is_live(),
                connection.is_open(),
                connection.failure,
                connection.is_deserted(),
                connection.has_given_up(),
            )
            pulse += (session.drafts.is_glimpsing(),)
        second = bar.seconds_left(clock) if clock else -1
        if pulse != self._pulse:
            if session:
                self._make_way(session)
            self.refresh()
        elif second != self._second:
            self._show("bar", bar.bar(Model(self), self._has_dialog))
        self._pulse, self._second = pulse, second

    def refresh(self) -> None:
        self.platform.render_soon()

    def render(self) -> None:
        if self.load_failed and (self.dialog or self._early_events):
            self.dialog, self._early_events = "", []
            self.say(_NOT_LOADED)
        model = Model(self)
        session = self.session
        try:
            screen, dialog = router.page(model)
            self._has_dialog = dialog is not None
            self._show("page", [screen, dialog])
        except Exception:
            # A view that makes no sense must not freeze the page for good: a new link brings a whole new one.
            if session and not session.hosting:
                session.client.connection.drop()
            self.dialog, self._has_dialog = "", False
            raise
        finally:
            # Even then, as it is where the player is told.
            self._show("bar", bar.bar(model, self._has_dialog))
        self._missing, self._rendered_turn = model.missing, model.turn()
        # A newcomer's line is left free for the lobby, unless they need another way in.
        if (
            not session
            or session.hosting
            or session.room_pass["inside"]
            or session.client.connection.failure
            or self.dialog
        ):
            self.load_the_rest()

    def say(self, text: str) -> None:
        self.toast, self._toast_ends_ms = text, self.platform.now() + max(_TOAST_MS, _READING_MS * len(text))
        self.refresh()

    def send(self, action: str, value: object = None, seat: str = "") -> None:
        """For the turn that the player was looking at, which may no longer be the current one."""

        def answered(answer: Answer) -> None:
            # Whoever was late in asking to move on has what they wanted.
            if answer["refusal"] and (answer["refusal"], action) != ("late", "continue"):
                self.say(str(answer["value"]))

        if self.session:
            self.session.client.request(action, value, seat, answered, self._rendered_turn)

    def send_form(self, action: str, value: object, closes_to: str) -> None:
        """The dialog stays, with what was typed, until the host has taken it."""
        dialog = self.dialog

        def answered(answer: Answer) -> None:
            problem = str(answer["value"]) if answer["refusal"] else ""
            if self.dialog == dialog:
                self.dialog, self.form_problem = dialog if problem else closes_to, problem
            elif problem:
                self.say(problem)

        if self.session and not self.session.client.awaits(action):
            self.session.client.request(action, value, on_answer=answered)

    def load_the_rest(self) -> None:
        if not self._is_loading:
            self._is_loading = True
            self.platform.load_the_rest(self._loaded)

    def on_send(self, request: str) -> None:
        self.send(*json.loads(request))

    def on_confirm(self, request: str) -> None:
        self.dialog = ""
        self.on_send(request)

    def on_set(self, name_and_choice: str) -> None:
        self.send("set", name_and_choice.split("="))

    def on_open(self, dialog: str) -> None:
        self.dialog, self.form_problem = dialog, ""

    def on_say(self, text: str) -> None:
        self.say(text)

    def on_copy(self, text: str) -> None:
        self.platform.copy(text)

    def on_share(self, link: str) -> None:
        self.platform.share(link)

    def on_rename(self, form: str) -> None:
        fields = json.loads(form)
        self.send_form("rename", [fields["id"], fields["name"]], closes_to="players")

    def on_fault(self, _: str) -> None:
        """Any error that nothing else caught. Saying so again would render again, which may be what fails."""
        if self.toast != _FAULT:
            self.say(_FAULT)

    def on_reload(self, _: str) -> None:
        self.platform.reload()

    def on_hidden(self, _: str) -> None:
        """A phone may stop the page at any moment now."""
        if self.session:
            self.session.drafts.is_in_view = False
            self.session.drafts.keep()
            self.session.drafts.send_draft()

    def on_unsaved(self, _: str) -> None:
        self.say(UNSAVED)

    def on_woken(self, _: str) -> None:
        if self.session:
            self.session.drafts.is_in_view = True
            self.session.client.connection.hurry()

    def _loaded(self, succeeded: bool) -> None:
        self.load_failed = not succeeded
        if succeeded:
            from game.page.play import features

            self.features = features(self)
            for event, value in self._early_events:
                self.dispatch(event, value)
        self.follow()

    def _make_way(self, session: Session) -> None:
        """A new phase or a turn to take needs the screen. The reveal's next page does not, or no menu would stay."""
        game = session.client.view["game"]
        turn, phase = session.client.turn(), game["phase"] if game else ""
        has_work = phase == "relay" and bool(session.client.view["tasks"])
        needs_screen = phase != self._followed[1] or has_work or self.dialog.startswith("zoom:")
        is_back = self.dialog == "cut_off" and session.client.is_live()
        if is_back or (turn != self._followed[0] and needs_screen and self.dialog != "pair"):
            self.dialog = ""
        self._followed = turn, phase

    def _follow_play(self) -> None:
        if self.session and self.features:
            self.session.drafts.follow()
        for feature in self.features.values():
            feature.follow()

    def _parcel_came(self, key: str) -> None:
        drafts = self.session.drafts if self.session else None
        task = drafts.task if drafts else None
        self._follow_play()
        if key in self._missing or (drafts and drafts.task is not task):
            self.refresh()

    def _drew(self) -> None:
        if self.session:
            self.session.drafts.changed()

    def _worked(self, seat: str, task: Task, work: str) -> None:
        for feature in self.features.values():
            feature.worked(seat, task, work)

    def _show(self, root: str, nodes: list[Node]) -> None:
        text = to_json(h("", None, *nodes))
        if text != self._rendered.get(root):
            self._rendered[root] = text
            self.platform.render(root, text)
