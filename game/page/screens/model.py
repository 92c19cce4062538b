"""Everything that a screen may read, and the handlers that its events may name."""

from __future__ import annotations

from collections.abc import Sequence

from game.page.screens.later import Later
from game.page.screens.rule_screens import RuleScreens
from game.page.screens.rule_words import RuleWords
from game.page.screens.showing import zoom_button
from game.page.session.device import Device
from game.page.session.joining import Joining
from game.page.session.refusals import refusal_words
from game.page.session.room_model import RoomModel
from game.page.session.session import Session
from game.page.ui.dialogs import Dialog, Dialogs
from game.page.ui.events import Event, does
from game.page.ui.languages import Languages
from game.page.ui.notices import Notices
from game.page.ui.tree import Node
from game.page.ui.words import _
from game.protocol.messages import ActionName, Answer
from game.protocol.views import LinkView


class Model(RoomModel):
    """Made afresh for each render. So a request is for the turn that the player was looking at."""

    def __init__(
        self,
        session: Session | None,
        device: Device,
        joining: Joining,
        dialogs: Dialogs[Model],
        notices: Notices,
        later: Later[Model],
        languages: Languages,
    ) -> None:
        super().__init__(session)
        self.device, self.joining, self.dialogs = device, joining, dialogs
        self.notices, self.later, self.languages = notices, later, languages

    def rules(self) -> RuleScreens[Model]:
        """Of the game on the table."""
        return self.later.rule_sets[self.settings["rules"]]

    def rule_names(self) -> list[str]:
        """In the order in which they are offered."""
        return sorted(self.later.rule_sets, key=lambda name: self.later.rule_sets[name].WORDS.name)

    def words(self) -> RuleWords:
        return self.rules().WORDS

    def feature_notices(self) -> list[Node]:
        return [feature.notice() for feature in self.later.features]

    def picture(self, keys: list[str], replay_ms: int = 0, accounts: Sequence[str] = ()) -> Node:
        """None until every layer has arrived."""
        layers = [packed for packed in map(self.packed, keys) if packed is not None]
        return self.later.easel().picture(layers, replay_ms, accounts) if len(layers) == len(keys) else None

    def over_page(self, link: LinkView, index: int, place: int) -> Node:
        """Whoever may hide words enlarges them too."""
        may_enlarge = link["kind"] == "picture" or self.may_moderate
        return zoom_button(does(self.later.open_zoom, index, place), place) if may_enlarge else None

    def opens(self, dialog: Dialog[Model] | None) -> Event:
        return does(self.dialogs.open, dialog)

    def sends(self, action: ActionName, value: object = None, seat: str = "") -> Event:
        return does(self.send, action, value, seat)

    def confirms(self, action: ActionName, value: object = None) -> Event:
        """Sends, and closes the dialog."""
        return does(self._confirm, action, value)

    def send(self, action: ActionName, value: object = None, seat: str = "") -> None:
        def answered(answer: Answer) -> None:
            # Whoever was late in asking to move on has what they wanted.
            if answer["refusal"] and (answer["refusal"], action) != ("late", "continue"):
                self.notices.say(refusal_words(answer))

        if self.session:
            self.session.client.request(action, value, seat, answered, self.turn)

    def send_form(self, action: ActionName, value: object, closes_to: Dialog[Model] | None = None) -> None:
        """The dialog stays, with what was typed, until the host has taken it."""
        dialogs, dialog = self.dialogs, self.dialogs.current

        def answered(answer: Answer) -> None:
            problem = refusal_words(answer) if answer["refusal"] else ""
            if dialogs.current == dialog:
                dialogs.open(dialog if problem else closes_to)
                dialogs.problem = problem
            elif problem:
                self.notices.say(problem)

        if self.session and not self.awaits(action):
            self.session.client.request(action, value, on_answer=answered)

    def leave_seat(self, seat: str) -> None:
        """One player of a shared device."""
        if self.session:
            self.session.drafts.send_draft()
        self._confirm("leave", None, seat)

    def copy(self, text: str) -> None:
        refused = _("This browser would not copy it. Select the text and copy it.")
        if self.joining.hides_invite():
            refused = _("This browser would not copy it.")
        self.device.copy(text, lambda is_copied: self.notices.say(_("Copied.") if is_copied else refused))

    def share(self, url: str) -> None:
        problems = {
            "copied": _("This browser would not share it. The link is copied instead."),
            "failed": _("This browser would not share it. Use Copy link."),
        }
        self.device.share(
            url, lambda outcome: self.notices.say(problems[outcome]) if outcome != "done" else None
        )

    def _confirm(self, action: ActionName, value: object, seat: str = "") -> None:
        self.dialogs.close()
        self.send(action, value, seat)
