"""What the server allows. Each is far above what a full room needs."""

from dataclasses import dataclass

from game.protocol.limits import (
    CONNECTIONS,
    FRAME_BYTES,
    GUEST_MESSAGE_BYTES,
    HOST_MESSAGE_BYTES,
    MESSAGES_PER_SECOND,
)


@dataclass(frozen=True)
class Limits:
    sockets: int = 1024
    # Enough for a full room tried from one computer, with each guest on both the broker and the relay.
    sockets_per_address: int = 256
    heartbeat_seconds: float = 20
    # How long a closing socket has to take what is still queued for it.
    closing_seconds: float = 5
    all_queued_bytes: int = 256 * 1024 * 1024

    broker_message_bytes: int = 32 * 1024
    broker_messages_per_second: int = 500
    broker_queued_bytes: int = 1024 * 1024

    rooms: int = 64
    # So that one device cannot take them all.
    rooms_per_address: int = 8
    # With slack, so that it is the host who says that a room is full, and returning seats get through.
    guests_per_room: int = CONNECTIONS + 16
    guest_frames_per_second: int = MESSAGES_PER_SECOND * (GUEST_MESSAGE_BYTES // FRAME_BYTES + 2)
    host_frames_per_second: int = 20_000
    relay_queued_bytes: int = 4 * HOST_MESSAGE_BYTES
