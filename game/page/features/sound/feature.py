"""The switches for sound, and what this device therefore plays."""

from collections.abc import Callable

from game.page.features.feature import Feature
from game.page.features.sound.attention import Attention
from game.page.features.sound.band import Band
from game.page.features.sound.beats import Beats, mood_of
from game.page.features.sound.cues import VIBRATION_MS, Cue
from game.page.features.sound.reading import Reader
from game.page.features.sound.senses import Senses, Synth
from game.page.features.sound.speaker import Offer, is_speaker
from game.page.pictures.easel import Easel
from game.page.session.device import Device
from game.page.session.room_model import languages_in_use
from game.page.session.session import Session
from game.page.session.tab import Tab
from game.page.ui.controls import button, icon_button, toggle
from game.page.ui.events import does, on_toggle
from game.page.ui.tree import Node
from game.page.ui.words import N_, _, joined, language_code
from game.protocol.reactions import ReactionKind
from game.protocol.views import Task

_WILL_READ = N_("I will read the albums aloud.")
_FOR_SOUND = N_("Tap for sound")
_REACTION_GAP_MS = 450


class Sound(Feature):
    def __init__(
        self,
        tab: Tab,
        device: Device,
        senses: Senses,
        easel: Callable[[], Easel],
        refresh: Callable[[], None],
    ) -> None:
        self._tab, self._device, self._senses, self._refresh = tab, device, senses, refresh
        self._is_muted = bool(device.load("muted"))
        self._has_music = not device.load("no_music")
        self._reads_aloud = bool(device.load("reads_aloud"))  # for whoever holds this device
        self._attention = Attention(senses, self._play_own)
        self._reader = Reader(senses, easel, device.now)
        self._offer = Offer()
        self._band: Band | None = None
        self._beats: Beats | None = None  # while this device sounds for the room
        self._has_asked_for_band = self._wants_voice = False
        self._plea = ""  # for the tap that the browser wants
        self._reacted_ms = -_REACTION_GAP_MS

    def menu_items(self) -> Node:
        session = self._tab.session
        may_have_music = session and (session.is_for_screen or session.client.view["you"]["host"])
        return [
            toggle(_("Sound and vibration"), not self._is_muted, on_toggle(self._set_sound)),
            toggle(_("Music"), self._has_music, on_toggle(self._set_music)) if may_have_music else None,
            toggle(
                _("Read the reveal aloud"),
                self._reads_aloud,
                on_toggle(self._set_reading),
                self._lack_of_voices(),
            ),
        ]

    def _lack_of_voices(self) -> str:
        session, own = self._tab.session, language_code()
        typed = languages_in_use(session.client.view["room"])[0] if session else own
        lacking = [code for code in sorted({own, typed}) if self._senses.lacksVoice(code)]
        names = joined([self._device.language_files.name(code, own) for code in lacking])
        return _("This device has no voice for: {language}", language=names) if names else ""

    def bar_item(self) -> Node:
        return button(_(self._plea), does(self._speak_up), style="highlight") if self._plea else None

    def bar_button(self) -> Node:
        if self._plea == _FOR_SOUND:
            return None  # whoever wants sound would tap the speaker, and mute it
        if self._is_muted:
            return icon_button(_("Unmute"), does(self._toggle_sound), "icon:speaker-slash", "mute")
        return icon_button(_("Mute"), does(self._toggle_sound), "icon:speaker-high", "mute")

    def follow(self) -> None:
        self._attention.follow(self._tab.session)
        self._sound_for_the_room(self._tab.session)
        if self._beats:
            self._beats.follow()

    def tick(self) -> None:
        session = self._tab.session
        self._attention.tick(session)
        is_able = True
        if session and session.is_for_screen and session.is_inside():
            is_able = self._senses.canSound()
            self._offer.make(session.client, is_able and session.drafts.is_in_view)
        self._sound_for_the_room(session)
        beats = self._beats
        self._read(self._reads_aloud or bool(beats and beats.client.view["room"].get("reads_aloud")))
        self._plead(
            not (is_able or self._is_muted or (session and session.client.view["room"].get("speaker")))
        )
        if beats:
            beats.tick()
        if self._band and beats and self._has_music and self._senses.canSound():
            is_speaking = self._wants_voice and self._senses.isSpeaking()
            self._band.keep_playing(mood_of(beats.client), beats.client.clock(), is_speaking)
        elif self._band:
            self._band.keep_playing(None, None, False)

    def worked(self, seat: str, task: Task, work: str) -> None:
        self._play_own("done")

    def hear_reactions(self, kinds: list[ReactionKind]) -> None:
        now = self._device.now()
        if self._beats and kinds and now - self._reacted_ms >= _REACTION_GAP_MS:
            self._reacted_ms = now
            self._play(kinds[-1])

    def _sound_for_the_room(self, session: Session | None) -> None:
        if session and not (self._is_muted or self._has_asked_for_band):
            self._has_asked_for_band = True
            self._device.load_module("sound", self._loaded)
        if not session or self._is_muted or not is_speaker(session):
            self._beats = None
        elif not self._beats or self._beats.client is not session.client:
            self._beats = Beats(session.client, self._play)

    def _loaded(self, synth: Synth | None) -> None:
        self._band = Band(synth, self._device.now) if synth else None

    def _read(self, is_wanted: bool) -> None:
        if is_wanted != self._wants_voice:
            self._wants_voice = is_wanted
            self._senses.wantVoice(is_wanted)
        if is_wanted and self._senses.hasVoice():
            self._reader.tick(self._tab.session, self._reads_aloud)
        else:
            self._reader.stop()

    def _plead(self, lacks_sound: bool) -> None:
        plea = _FOR_SOUND if lacks_sound else ""
        if self._wants_voice and not self._senses.hasVoice():
            plea = N_("Tap to read aloud")
        if plea != self._plea:
            self._plea = plea
            self._refresh()

    def _speak_up(self) -> None:
        """Any tap is enough for sound."""
        if self._wants_voice:
            self._senses.speak(_(_WILL_READ))

    def _toggle_sound(self) -> None:
        self._set_sound(self._is_muted)

    def _set_sound(self, is_on: bool) -> None:
        self._is_muted = not is_on
        self._device.save("muted", self._is_muted)
        if self._band and self._is_muted:
            self._band.hush()
        self._play_own("turn")

    def _set_music(self, is_on: bool) -> None:
        self._has_music = is_on
        self._device.save("no_music", not is_on)

    def _set_reading(self, is_on: bool) -> None:
        self._reads_aloud = is_on
        self._device.save("reads_aloud", is_on)
        self._reader.stop()
        self._senses.speak(_(_WILL_READ) if is_on else "")

    def _play_own(self, cue: Cue) -> None:
        if not self._is_muted:
            self._senses.vibrate(VIBRATION_MS[cue])
            self._play(cue)

    def _play(self, cue: Cue, after_ms: int = 0) -> None:
        if self._band:
            self._band.play(cue, after_ms)
