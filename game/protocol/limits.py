"""Every size and rate that the host enforces. Pages show them before a player runs into one."""

from typing import Annotated, TypeAlias

from game.protocol.reflection import Between

NAME_CHARACTERS = 24
TEXT_CHARACTERS = 100

PICTURE_PACKED_BYTES = 64 * 1024
PICTURE_MARKS_BYTES = 256 * 1024

# Only a whole frame shows that a channel is alive, so one must cross a thin connection in well under a second.
FRAME_BYTES = 4 * 1024
GUEST_MESSAGE_BYTES = 128 * 1024
# The host's own page sends prompt lists, and the host sends the albums of a full room.
HOST_MESSAGE_BYTES = 4 * 1024 * 1024
MESSAGES_PER_SECOND = 50
# An aside's value, as JSON, and the time between a page's asides. Together they fill less than the thinnest connection.
GUEST_ASIDE_BYTES = 1_000
HOST_ASIDE_BYTES = 1_200
ASIDE_GAP_MS = 200
# A page sends no more until it hears one from the host, whose uplink carries a receipt for each.
ASIDES_AHEAD = 3

CONNECTIONS = 80
# Fewer than the connections, so that a returning seat always finds one.
MEMBERS = 64
Count: TypeAlias = Annotated[int, Between(0, MEMBERS)]  # of people or steps, which a page may loop over
HELLO_WAIT_MS = 10_000
# On a thin connection, the most that host and guests add to their patience with each other.
MOST_SLACK_MS = 15_000

LIST_PROMPTS = 5_000
LIST_BYTES = 1024 * 1024
