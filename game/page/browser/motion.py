"""Whether the player has asked their device for less motion."""

import js


def wants_stillness() -> bool:
    return bool(js.matchMedia("(prefers-reduced-motion: reduce)").matches)
