"""Checks the pictures that players send, and makes one for a player who sent none."""

import base64
import random
import re
import zlib

from game.host.actions import Refusal
from game.protocol.limits import PICTURE_MARKS_BYTES, PICTURE_PACKED_BYTES
from game.protocol.picture import MARK_PATTERN, STAMP, has_ink, stamp_mark, stamp_name
from game.protocol.stamps import STAMP_NAMES, STAMPS

MARK = re.compile(MARK_PATTERN)
_RAW_DEFLATE = -zlib.MAX_WBITS

_RESCUE_COLOURS = ("e5383b", "f77f00", "2b9348", "1d6fe0", "7b2cbf", "8b5a2b")


def pack(marks: str) -> str:
    return base64.b64encode(zlib.compress(marks.encode("ascii"), wbits=_RAW_DEFLATE)).decode("ascii")


def unpack(packed: str) -> str:
    """The marks of a packed picture, never inflated past the limit. Their grammar is not checked."""
    if len(packed) > PICTURE_PACKED_BYTES:
        raise Refusal("picture_large")
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        deflated = base64.b64decode(packed, validate=True)
        marks = inflater.decompress(deflated, PICTURE_MARKS_BYTES + 1).decode("ascii")
    except (ValueError, zlib.error) as error:
        raise Refusal("picture_damaged") from error
    if len(marks) > PICTURE_MARKS_BYTES:
        raise Refusal("picture_large")
    if not inflater.eof or inflater.unused_data:
        raise Refusal("picture_damaged")
    return marks


def check_picture(packed: str, is_layer: bool = False) -> None:
    """Raises Refusal unless this is a well-formed picture, within the limits and not blank.

    A layer lies over another picture, where white shows too.
    """
    text = unpack(packed) if packed else ""
    marks = text.split("\n") if text else []
    if not all(map(MARK.fullmatch, marks)):
        raise Refusal("picture_damaged")
    if not STAMP_NAMES.issuperset(stamp_name(mark) for mark in marks if mark[0] == STAMP):
        raise Refusal("picture_damaged")
    if not (marks if is_layer else has_ink(marks)):
        raise Refusal("picture_blank")


def rescue_picture(rng: random.Random) -> str:
    """A packed scene of an animal, a thing and the sky, which owes nothing to the album that it joins."""
    animal = rng.choice(("cat", "dog", "rabbit", "elephant", "kangaroo", "duck", "owl", "penguin", "snail"))
    thing = rng.choice([stamp.name for stamp in STAMPS if stamp.category in ("Food", "Travel", "Places")])
    sky, sky_colour = rng.choice((("sun", "ffc300"), ("moon", "ffc300"), ("rain", "1d6fe0")))
    animal_colour, thing_colour = rng.sample(_RESCUE_COLOURS, 2)
    animal_x, thing_x = rng.sample((280, 744), 2)
    marks = [
        stamp_mark(sky, thing_x, 200, 240, sky_colour),
        stamp_mark(thing, thing_x, 670, 380, thing_colour),
        stamp_mark(animal, animal_x, 640, 460, animal_colour),
    ]
    return pack("\n".join(marks))
