"""Every built-in scene, for the tests that hold something true of them all."""

from game.host.prompts.scenes import KINDS, scenes
from game.protocol.languages import BLANK, in_english
from game.protocol.packs import PACKS, STANDARD

PILES = (*KINDS, *(pack for pack in PACKS if pack != STANDARD))


def in_words(pile):
    return [in_english(scene) for scene in scenes(pile)]


def every_scene(name):
    return [scene.replace(BLANK, name) for pile in PILES for scene in in_words(pile)]
