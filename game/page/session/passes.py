"""What a device remembers about the rooms that it has been in."""

from typing import Literal, NotRequired, TypeAlias, TypedDict, cast

from game.page.net.invites import Network
from game.page.session.device import Device

Entry: TypeAlias = Literal["join", "watch", "spectate", "claim", "screen"]  # the requests to come in

_TOKEN_BYTES = 16
_ROOMS_KEPT = 12
_DRAFTS_KEPT = 12


class Pass(TypedDict):
    """A device's way back into one room."""

    token: str
    broker_key: str  # a host's claim to the room's name; unlike the token, the broker sees it
    hosts: bool
    inside: bool
    network: Network | None
    shown: NotRequired[bool]  # the token has been sent to whoever answered for the room
    on_air: NotRequired[bool]  # its game is still loading, but its invite works and may have been sent
    screen: NotRequired[bool]
    hides_invite: NotRequired[bool]  # its room did when it was last heard from
    leaving: NotRequired[bool]  # its players have left, and the host has not yet been told
    solo: NotRequired[bool]  # "Try it with bots" made the room, and its game has not begun
    entry: NotRequired[tuple[Entry, str]]  # a request to come in that has not been settled, and its name


def new_token(device: Device) -> str:
    return device.random_bytes(_TOKEN_BYTES).hex()


def new_pass(device: Device, hosts: bool, network: Network | None) -> Pass:
    token, broker_key = new_token(device), new_token(device)
    return {"token": token, "broker_key": broker_key, "hosts": hosts, "inside": False, "network": network}


def hides_invite(device: Device, room_pass: Pass) -> bool:
    """By this device's own wish, or the room's."""
    return bool(room_pass.get("hides_invite") or device.load("hides_invite"))


def load_pass(device: Device, code: str) -> Pass | None:
    """A tab that has joined as another player has a pass of its own."""
    return cast("Pass | None", device.load("room:" + code, for_tab=True) or device.load("room:" + code))


def save_pass(device: Device, code: str, room_pass: Pass, for_tab: bool = False) -> None:
    if for_tab or device.load("room:" + code, for_tab=True):
        device.save("room:" + code, room_pass, for_tab=True)
        return
    device.save("room:" + code, room_pass)
    codes = [code] + [other for other in device.load("rooms") or [] if other != code]
    device.save("rooms", codes)
    for old in codes[_ROOMS_KEPT:]:
        forget_room(device, old)


def forget_room(device: Device, code: str) -> None:
    room_pass = device.load("room:" + code)
    if room_pass and room_pass["hosts"]:
        device.erase_saved_room(code)
    device.save("room:" + code, None)
    device.save("rooms", [other for other in device.load("rooms") or [] if other != code])


def all_passes(device: Device) -> list[tuple[str, Pass]]:
    """With their rooms' codes, the latest first."""
    loaded = [(code, device.load("room:" + code)) for code in device.load("rooms") or []]
    return [(code, room_pass) for code, room_pass in loaded if room_pass]


def last_room(device: Device) -> tuple[str, Pass] | None:
    """The room to offer on the home page: the latest that this device hosts, or else the latest it was in."""
    entered = [entry for entry in all_passes(device) if entry[1]["inside"] or entry[1].get("on_air")]
    hosted = [entry for entry in entered if entry[1]["hosts"]]
    return (hosted or entered)[0] if entered else None


def note_seats(device: Device, seats: list[str]) -> None:
    """Drafts can be large, so only those of the latest seats are kept."""
    known = device.load("seats") or []
    if any(seat not in known for seat in seats):
        latest = seats + [seat for seat in known if seat not in seats]
        kept = max(_DRAFTS_KEPT, len(seats))
        device.save("seats", latest[:kept])
        for seat in latest[kept:]:
            device.save("draft:" + seat, None)
