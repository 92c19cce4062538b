"""Reads what README.md describes."""

import json
from pathlib import Path

# Spelt out, because a build that looked under another name would find nothing.
PREFIX = "borrowed-strokes.1:"
CODE = "PFSRETQQ"
ANA, BO = "02de238c", "99b90bda"
TIMED, SKETCHBOOKS = "e653b2f9b6f0", "57d9f6b2d5a1"


def text_of(name):
    return Path(__file__).with_name(name).read_text("utf-8")


class Stored:
    """One browser's storage at one moment."""

    def __init__(self, moment, name):
        self.whole = whole = json.loads(text_of(moment + ".json"))[name]
        self.local = {
            key.removeprefix(PREFIX): json.loads(text) for key, text in whole["localStorage"].items()
        }
        self.gallery = whole["indexedDB"][PREFIX + "gallery"]
        host = whole["indexedDB"].get(PREFIX + "host", {})
        self.host = {key.removeprefix(CODE + ":"): text for key, text in host.items()}

    def game(self, game_id):
        return json.loads(self.gallery[f"game:{game_id}:"])
