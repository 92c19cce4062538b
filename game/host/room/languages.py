"""The room's languages: each device's own, and the one that the host asks everybody to write in."""

from dataclasses import replace

from game.host.actions import Refusal
from game.host.language_files import is_loaded
from game.host.prompts.translations import is_language
from game.host.room.live_room import LiveRoom
from game.host.room.state import RoomState
from game.host.word_filter import filters
from game.protocol.languages import ENGLISH
from game.protocol.views import LanguagesView


def follow_devices(live: LiveRoom) -> None:
    """Kept with the seats, so that a player who is away for the deal is still thought of."""
    state = live.state
    read = {token: each.language for token, each in live.speakers.items() if not each.is_bot}
    if any(read.get(member.token, member.language) != member.language for member in state.members):
        members = (replace(m, language=read[m.token]) if m.token in read else m for m in state.members)
        state = replace(state, members=tuple(members))
    host = next((each for each in live.speakers.values() if each.is_host), None)
    # Words that are being written stay in the language that was asked for.
    if host and host.language != state.hosts_language and not live.is_playing():
        state = replace(state, hosts_language=host.language)
    live.state = state


def ask_for(state: RoomState, code: str) -> RoomState:
    if not is_language(code):
        raise Refusal("malformed")
    return replace(state, asked_language=code)


def view(live: LiveRoom) -> LanguagesView | None:
    """None for a room that is all in English."""
    in_use = live.state.languages().in_use
    if in_use == (ENGLISH,):
        return None
    missing = [code for code in in_use if code in live.unfetched_languages]
    loaded = [code for code in in_use if code == ENGLISH or is_loaded(code)]
    is_filtered = live.state.settings["filter"] == "on"
    unfiltered = missing + [code for code in loaded if not filters(code)] if is_filtered else []
    return {"in_use": list(in_use), "missing": missing, "unfiltered": unfiltered}
