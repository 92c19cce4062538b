"""Reads the file that a host has picked for a prompt list."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from collections.abc import Callable


def read_chosen_file(input_id: str, most_bytes: int, on_read: Callable[[str, int, str | None], None]) -> None:
    """`on_read` gets its name, its size, and its text unless it was too large or could not be read."""

    def done(result: str) -> None:
        file = json.loads(result)
        on_read(file["name"], file["size"], file["text"])

    js.glue.lists.readChosenFile(input_id, most_bytes, done)
