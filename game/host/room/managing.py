"""The requests with which the host runs the room: its people, settings, switches and pages."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from game.host.actions import Action, Refusal
from game.host.prompts.lists import clean_list, read_list
from game.host.room import avatars, entrance, filtering, languages, moderators, seating, teachers_seat, venues
from game.host.room.connections import Connection
from game.host.room.live_room import LiveRoom
from game.host.room.state import Member, choices, complete_settings
from game.protocol.messages import ActionName, Topic
from game.protocol.views import AlbumView

FOR_THE_HOST: tuple[ActionName, ...] = (
    "admit", "turn_away", "remove", "forgive", "rename", "arrange", "set", "set_standard", "lock", "guard",
    "hide_invite", "pause", "close", "hide", "unhide", "release", "read_list", "show_list", "use_list",
    "reset_avatar", "approve_avatar", "appoint", "admit_all",
    "switch", "clear_doodles", "read_aloud", "write_in",
)  # fmt: skip


def manage(live: LiveRoom, sender: Connection, action: Action) -> object:
    moderators.require_reach(live, sender, action)
    state = live.state
    match action.name:
        case "admit" | "turn_away":
            entrance.answer_knock(live, action.value, admits=action.name == "admit")
        case "admit_all":
            entrance.admit_all(live, action.value)
        case "remove":
            _remove(live, sender, _member(live, action.value))
        case "forgive":  # they become newcomers, who need the host's approval like any others
            live.state = replace(state, banned=(), barred=())
        case "rename":
            member = _member(live, action.value[0])
            filtering.check_name(state, seating.checked_name(action.value[1]), member.language)
            live.state = seating.rename(state, member, action.value[1])
            live.follow_name(member.name, _member(live, member.id).name)
        case "reset_avatar":
            live.state = avatars.reset(state, _member(live, action.value).id)
        case "approve_avatar":
            live.state = avatars.approve(state, action.value)
        case "appoint":
            moderators.appoint(live, _member(live, action.value[0]), action.value[1])
        case "arrange":
            live.state = seating.arrange(state, action.value)
        case "set":
            _set(live, sender, action.value)
        case "set_standard":  # for this room only: the device goes on remembering its own house rules
            require_lobby(live)
            _adopt(live, sender, complete_settings({}))
        case "lock":
            live.state = replace(state, locked=action.value)
        case "guard":
            live.state = replace(state, guarded=action.value)
        case "hide_invite":
            live.state = replace(state, hides_invite=action.value)
        case "read_aloud":
            live.state = replace(state, reads_aloud=action.value)
        case "write_in":
            require_lobby(live)
            live.state = languages.ask_for(state, action.value)
        case "switch":
            _switch(live, *action.value)
        case "clear_doodles":
            live.doodle_board.clear()
        case "pause":
            live.state = replace(state, paused=action.value and live.is_playing())
        case "close":
            live.state = replace(state, ended=True)
        case "hide" | "unhide":
            _hide(live, sender, *action.value, hides=action.name == "hide")
        case "release":
            _release(live, sender, action.value)
        case "read_list":
            return read_list(*action.value)
        case "show_list":
            return state.prompt_list
        case "use_list":
            return _use_list(live, action.value)
    return None


def require_lobby(live: LiveRoom) -> None:
    if live.is_playing():
        raise Refusal("out_of_turn")


def _member(live: LiveRoom, member_id: str) -> Member:
    """One who has gone counts while the albums still name them."""
    member = next((member for member in live.state.members if member.id == member_id), None)
    if member is None:
        raise Refusal("already_left")
    return member


def _remove(live: LiveRoom, sender: Connection, member: Member) -> None:
    live.doodle_board.rub_out(member.id)
    if member.role == "gone":
        return
    is_a_guest = not member.bot and member.token != sender.token
    state = seating.leave(live.state, member, live.authors(), is_removed=is_a_guest)
    if is_a_guest:
        if state.held_by(member.token):
            state = replace(state, barred=(*state.barred, member.token), guarded=True)
        else:
            state = replace(state, banned=(*state.banned, member.token), guarded=True)
    live.state = state


def _set(live: LiveRoom, sender: Connection, words: list[str]) -> None:
    """The words are names and choices in turn, so that a preset is one request."""
    require_lobby(live)
    picked = dict(zip(words[::2], words[1::2]))
    allowed = choices()
    if len(words) % 2 or any(choice not in allowed.get(name, ()) for name, choice in picked.items()):
        raise Refusal("malformed")
    _adopt(live, sender, {**live.state.settings, **picked})
    live.remembered = {**live.remembered, **picked}


def _adopt(live: LiveRoom, sender: Connection, settings: dict[str, str]) -> None:
    is_another_venue = settings["venue"] != live.state.settings["venue"]
    live.state = replace(live.state, settings=settings)
    if is_another_venue:
        live.state = teachers_seat.follow_venue(venues.entered(live.state), sender.token)
    filtering.replace_rude_names(live)


def _switch(live: LiveRoom, topic: Topic, is_on: bool) -> None:
    others = set(live.state.switched_off) - {topic}
    live.state = replace(live.state, switched_off=tuple(sorted(others if is_on else {*others, topic})))
    live.remembered = {**live.remembered, topic: "on" if is_on else "off"}
    if topic == "doodles" and not is_on:
        live.doodle_board.clear()


def _hide(live: LiveRoom, sender: Connection, album: int, link: int, hides: bool) -> None:
    game = live.state.game
    albums = game.rules.albums(game.state) if game else ()
    if not (game and 0 <= album < len(albums) and 0 <= link < len(albums[album]["links"])):
        raise Refusal("out_of_turn")
    pages = _copies(albums, album, link)
    live.hide({*game.hidden, *pages} if hides else set(game.hidden) - pages, sender)


def _copies(albums: Sequence[AlbumView], album: int, link: int) -> set[tuple[int, int]]:
    """A page and its repeats: a prompt that all albums share, or a frame that stands in for those after it."""
    page, *later = albums[album]["links"][link:]
    if page.get("common"):
        return {(index, link) for index in range(len(albums))}
    repeats = takewhile(lambda other: other["automatic"] and other["content"] == page["content"], later)
    return {(album, place) for place, _page in enumerate([page, *repeats], link)}


def _release(live: LiveRoom, sender: Connection, album: int) -> None:
    """Albums go out in order, so any that were passed over go with every page hidden."""
    game = live.state.game
    if game is None or game.released is None or not 0 <= album < len(live.catalogue()):
        raise Refusal("out_of_turn")
    albums = game.rules.albums(game.state)
    unchecked = [(i, link) for i in range(game.released, album) for link in range(len(albums[i]["links"]))]
    live.state = replace(live.state, game=replace(game, released=max(game.released, album + 1)))
    live.hide({*game.hidden, *unchecked}, sender)


def _use_list(live: LiveRoom, lines: str) -> tuple[str, ...]:
    require_lobby(live)
    prompts = clean_list(lines.split("\n"))
    live.state = replace(live.state, prompt_list=prompts, settings={**live.state.settings, "start": "list"})
    return prompts
