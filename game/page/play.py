"""Builds and connects the parts that load after the lobby. Screens know this as `Later`."""

from typing import Literal

from game.page.browser.bots import Errands
from game.page.browser.calendar import local_time
from game.page.browser.lists import ListBrowser
from game.page.browser.motion import wants_stillness
from game.page.browser.platform import Platform
from game.page.features.archive.exports.feature import Exports
from game.page.features.archive.exports.posters import Posters
from game.page.features.archive.gallery.feature import Gallery
from game.page.features.archive.viewer import Viewer
from game.page.features.avatars.feature import Avatars
from game.page.features.bots.feature import Bots
from game.page.features.ceremony import Ceremony
from game.page.features.classroom.feature import Classroom
from game.page.features.clock_news import ClockNews
from game.page.features.connection_check.feature import Checker
from game.page.features.describing import Describing
from game.page.features.doodles.feature import Doodles
from game.page.features.example_album.feature import ExampleAlbum
from game.page.features.feature import Feature
from game.page.features.leaving import Leaving
from game.page.features.news import News
from game.page.features.offline.feature import Offline
from game.page.features.pairing.feature import Pairing
from game.page.features.prompt_lists.feature import PromptLists
from game.page.features.reactions.feature import Reactions
from game.page.features.sound.feature import Sound
from game.page.features.word_warnings import WordWarnings
from game.page.pictures.easel import Easel
from game.page.rules import RULE_SETS, words_for
from game.page.screens import invitations, knocks, languages, menu, partings, results, seats
from game.page.screens.model import Model
from game.page.session.joining import Joining
from game.page.session.lane import Lane
from game.page.session.tab import Tab
from game.page.sketchpad.pad import Sketchpad
from game.page.ui.dialogs import Dialogs
from game.page.ui.notices import Notices
from game.protocol.views import Task


class Play:
    state: Literal["absent", "loading", "loaded", "failed"] = "loaded"
    rule_sets = RULE_SETS

    def __init__(
        self, platform: Platform, tab: Tab, joining: Joining, dialogs: Dialogs[Model], notices: Notices
    ) -> None:
        self._platform, self._tab, self._dialogs = platform, tab, dialogs
        self._pad: Sketchpad | None = None
        self._easel: Easel | None = None
        self._lane = Lane(tab, platform.now)
        say, refresh = notices.say, platform.render_soon

        self._avatars = avatars = Avatars(tab, platform, lambda: joining.name, platform.ink, self.pad, say)
        bots = Bots(tab, platform, joining, Errands, self.easel, say)
        sound = Sound(tab, platform, platform.senses(), self.easel, refresh)
        viewer = Viewer(platform.ink, self.easel, words_for)
        exports = Exports(tab, platform, dialogs, viewer, local_time, say, refresh)
        gallery = Gallery(tab, platform, dialogs, viewer, exports, local_time, say, refresh)
        leaving = Leaving(tab, platform, joining.go_home, say)
        lists = PromptLists(tab, ListBrowser(), platform.normalise, dialogs, say, refresh)
        news = News(tab, platform, say)
        checker = Checker(tab, platform, dialogs, say, refresh)
        offline = Offline(tab, platform, joining, dialogs, refresh)
        pairing = Pairing(tab, platform, joining, dialogs, say, refresh)
        doodles = Doodles(tab, self._lane, platform.ink, platform.now, dialogs, say)
        reactions = Reactions(tab, self._lane, platform, refresh)
        reactions.on_arrival = sound.hear_reactions
        example = ExampleAlbum(tab, dialogs, self.easel, wants_stillness, platform.now, refresh)
        ceremony, posters = Ceremony(tab, refresh), Posters(tab, exports, say)
        describing = Describing(tab, platform, say)
        classroom = Classroom(tab, self._lane, dialogs, platform, self.easel, say, refresh)
        # They follow the room, and add to screens, in this order.
        self.features: list[Feature] = [
            bots, sound, describing, gallery, exports, leaving, lists, news, offline, pairing,
            doodles, reactions, example, ceremony, posters, WordWarnings(tab, platform.now, refresh),
            ClockNews(tab, notices),
            classroom,
        ]  # fmt: skip

        self.ceremony_beat, self.skip_ceremony = ceremony.beat, ceremony.skip
        self.describing_switch = describing.describing_switch
        self.overview_screen = classroom.overview_screen
        self.make_poster = posters.make_poster
        self.example_album = example.example_album
        self.avatar_offer, self.avatar_screen = avatars.avatar_offer, avatars.avatar_screen
        self.add_bot, self.try_with_bots = bots.add_bot, bots.try_with_bots
        self.export, self.open_gallery = exports.export, gallery.open_gallery
        self.leave_room, self.open_lists = leaving.leave_room, lists.open_lists
        self.open_connection_check = checker.open_connection_check
        self.open_offline, self.update = offline.open_offline, offline.update
        self.pair_as_guest, self.pair_as_host = pairing.pair_as_guest, pairing.pair_as_host

    def follow(self) -> None:
        self._avatars.follow()  # first, as it may have the sketchpad that a turn needs
        self._lane.follow()
        if session := self._tab.session:
            session.open_drafts(self.pad)
            session.drafts.on_handed_in = self._worked
            session.drafts.follow()
        for feature in self.features:
            feature.follow()

    def tick(self) -> None:
        self._avatars.tick()
        for feature in self.features:
            feature.tick()

    def pad(self) -> Sketchpad:
        if self._pad is None:
            from game.page.sketchpad.pad import Sketchpad

            ink = self._platform.ink()
            self._pad = Sketchpad(ink, ink.area, self._platform.render_soon, self._drew)
        return self._pad

    def easel(self) -> Easel:
        if self._easel is None:
            self._easel = Easel(self._platform.ink())
        return self._easel

    def open_menu(self) -> None:
        self._dialogs.open(menu.Menu())

    def open_help(self) -> None:
        self._dialogs.open(menu.Help())

    def open_translations(self) -> None:
        self._dialogs.open(languages.Translations())

    def open_invitation(self) -> None:
        self._dialogs.open(invitations.Invitation())

    def open_big_screen(self) -> None:
        self._dialogs.open(invitations.BigScreen())

    def open_add_seat(self) -> None:
        self._dialogs.open(seats.AddSeat())

    def open_knocks(self) -> None:
        self._dialogs.open(knocks.Knocks())

    def open_remove(self, player_id: str) -> None:
        self._dialogs.open(partings.Remove(player_id))

    def open_forget(self, code: str) -> None:
        self._dialogs.open(partings.Forget(code))

    def open_leave(self) -> None:
        session = self._tab.session
        self._dialogs.open(partings.CloseRoom() if session and session.hosting else partings.Leave())

    def open_zoom(self, index: int, place: int) -> None:
        self._dialogs.open(results.Zoom(index, place, self._dialogs.current))

    def _drew(self) -> None:
        if self._tab.session:
            self._tab.session.drafts.changed()

    def _worked(self, seat: str, task: Task, work: str) -> None:
        for feature in self.features:
            feature.worked(seat, task, work)
