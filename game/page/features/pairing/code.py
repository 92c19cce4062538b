"""Pairing codes: what one browser must know of another to connect to it, small enough for a laptop's camera.

docs/connecting.md has the format. Each side keeps its real description, and rebuilds only the other's.
"""

from binascii import crc32

from game.page.features.pairing.addresses import SIZES, pack_address, show_address
from game.page.ui.words import N_, _
from game.protocol.codes import read_code

# All that a version 8 QR code holds, with low error correction.
LONGEST_CODE = 279
_MARK, _VERSION, _GUEST, _HOST = "BS", "1", "G", "H"
_ROOM_LENGTH = 8
_FINGERPRINT_BYTES = 32
_TAG_BYTES = 2
_CHECK_BYTES = 2
_BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_ICE_CHARACTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_SHORTEST_NAME, _SHORTEST_PASSWORD = 4, 22

NOT_A_CODE = N_("That is not a pairing code. The other device needs to be on its pairing screen.")
DAMAGED = N_("That code is cut short or mistyped. Copy the whole of it again.")
OTHER_VERSION = N_("That code is from another version of the game. Update both devices when they are online.")
_NO_NETWORK = N_(
    "This device is not on a network. Join the same Wi-Fi or hotspot as the others, then try again."
)
UNUSABLE = N_("This browser could not pair. Try again, or use Chrome, Safari or Firefox.")


class CodeError(Exception):
    """Its text is for the player."""


class Endpoint:
    """One side of a connection. An address is its kind and its bytes, and then two bytes of port."""

    def __init__(self, name: bytes, password: bytes, fingerprint: bytes, addresses: list[bytes]) -> None:
        self.name, self.password, self.fingerprint, self.addresses = name, password, fingerprint, addresses

    def tag(self) -> bytes:
        """Tells guests apart, as each connection has a certificate of its own."""
        return self.fingerprint[:_TAG_BYTES]


class Code:
    """A guest's has no room. The host's reply names the room, and the guest that it is for."""

    def __init__(self, endpoint: Endpoint, room: str = "", guest_tag: bytes = b"") -> None:
        self.endpoint, self.room, self.guest_tag = endpoint, room, guest_tag

    def text(self) -> str:
        """Leaves out the addresses that do not fit."""
        side = self.endpoint
        head = _MARK + _VERSION + (_HOST + self.room if self.room else _GUEST)
        body = self.guest_tag + side.fingerprint
        for credential in (side.name, side.password):
            body += bytes([len(credential)]) + credential
        most_bytes = (LONGEST_CODE - len(head)) * 5 // 8 - _CHECK_BYTES
        if len(body) + len(side.addresses[0]) > most_bytes:
            raise CodeError(_(UNUSABLE))
        for address in side.addresses:
            if len(body) + len(address) <= most_bytes:
                body += address
        return head + _to_base32(body + _check(head, body))

    def description(self) -> str:
        """As SDP. The guest begins the handshake, so nothing is timing out while its reply is on the way."""
        side = self.endpoint
        lines = [
            "v=0",
            "o=- 1 1 IN IP4 0.0.0.0",
            "s=-",
            "t=0 0",
            "a=group:BUNDLE 0",
            "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
            "c=IN IP4 0.0.0.0",
            "a=mid:0",
            "a=sctp-port:5000",
            "a=setup:" + ("passive" if self.room else "active"),
            "a=ice-ufrag:" + side.name.decode(),
            "a=ice-pwd:" + side.password.decode(),
            "a=fingerprint:sha-256 " + ":".join([f"{byte:02X}" for byte in side.fingerprint]),
        ]
        for rank, address in enumerate(side.addresses):
            port = int.from_bytes(address[-2:], "big")
            priority = 1_000_000_000 - 256 * rank
            lines.append(f"a=candidate:{rank} 1 udp {priority} {show_address(address[:-2])} {port} typ host")
        return "\r\n".join(lines) + "\r\n"


def own_endpoint(description: str) -> Endpoint:
    """From this browser's SDP."""
    fields: dict[str, str] = {}
    by_kind: dict[tuple[str, int], list[bytes]] = {}
    for line in description.split("\r\n"):
        name, _colon, value = line.partition(":")
        fields[name] = value
        if name == "a=candidate":
            parts = value.split()
            transport, host, port, origin = parts[2], parts[4], parts[5], parts[7]
            packed = pack_address(host)
            if packed and transport.lower() == "udp":
                same_kind = by_kind.setdefault((origin, packed[0]), [])
                same_kind.append(packed + int(port).to_bytes(2, "big"))
    # One of each kind comes before a second of any, as a laptop may have a dozen that lead nowhere.
    ranked = [(n, kind, address) for kind, found in by_kind.items() for n, address in enumerate(found)]
    addresses: list[bytes] = []
    for _rank, _kind, address in sorted(ranked):
        if address not in addresses:
            addresses.append(address)
    algorithm, _space, digest = fields.get("a=fingerprint", "").partition(" ")
    if algorithm != "sha-256":
        raise CodeError(_(UNUSABLE))
    if not addresses:
        raise CodeError(_(_NO_NETWORK))
    fingerprint = bytes.fromhex(digest.replace(":", ""))
    return Endpoint(fields["a=ice-ufrag"].encode(), fields["a=ice-pwd"].encode(), fingerprint, addresses)


def read_pairing_code(scanned: str) -> Code:
    """White space and case do not matter, as a pasted code may have been through a chat."""
    text = "".join(scanned[: 4 * LONGEST_CODE].replace("\xa0", "").split()).upper()
    if not (text.startswith(_MARK) and text[2:3].isdigit() and text[3:4] in (_GUEST, _HOST)):
        raise CodeError(_(NOT_A_CODE))
    if text[2] != _VERSION:
        raise CodeError(_(OTHER_VERSION))
    is_reply = text[3] == _HOST
    head = text[: 4 + _ROOM_LENGTH] if is_reply else text[:4]
    packed = _from_base32(text[len(head) :])
    body = packed[:-_CHECK_BYTES]
    _require(len(text) <= LONGEST_CODE and packed[-_CHECK_BYTES:] == _check(head, body))
    _require(not is_reply or read_code(head[4:]) == head[4:])
    guest_tag, body = _take(body, _TAG_BYTES if is_reply else 0)
    fingerprint, body = _take(body, _FINGERPRINT_BYTES)
    name, body = _take_credential(body, _SHORTEST_NAME)
    password, body = _take_credential(body, _SHORTEST_PASSWORD)
    addresses = []
    while body:
        _require(body[0] in SIZES)
        address, body = _take(body, 1 + SIZES[body[0]] + 2)
        _require(address[-2:] != b"\0\0")
        addresses.append(address)
    _require(bool(addresses))
    return Code(Endpoint(name, password, fingerprint, addresses), head[4:], guest_tag)


def _require(holds: bool) -> None:
    if not holds:
        raise CodeError(_(DAMAGED))


def _take(body: bytes, count: int) -> tuple[bytes, bytes]:
    _require(len(body) >= count)
    return body[:count], body[count:]


def _take_credential(body: bytes, shortest: int) -> tuple[bytes, bytes]:
    length, body = _take(body, 1)
    credential, body = _take(body, length[0])
    _require(len(credential) >= shortest and set(credential) <= set(_ICE_CHARACTERS))
    return credential, body


def _check(head: str, body: bytes) -> bytes:
    return (crc32(head.encode() + body) & 0xFFFF).to_bytes(_CHECK_BYTES, "big")


def _to_base32(data: bytes) -> str:
    """MicroPython has no module for it."""
    length = (8 * len(data) + 4) // 5
    number = int.from_bytes(data, "big") << (5 * length - 8 * len(data))
    return "".join([_BASE32[(number >> (5 * place)) & 31] for place in range(length - 1, -1, -1)])


def _from_base32(text: str) -> bytes:
    number = 0
    for character in text:
        _require(character in _BASE32)
        number = number << 5 | _BASE32.index(character)
    data = (number >> (5 * len(text) % 8)).to_bytes(5 * len(text) // 8, "big")
    _require(_to_base32(data) == text)
    return data
