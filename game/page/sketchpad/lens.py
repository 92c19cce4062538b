"""Which part of the paper is in view.

A *spot* is on the drawing area as it lies on the screen; a *point* is on the paper.
"""

from game.protocol.picture import GRID

MOST_ZOOM = 6
MIDDLE = complex(GRID / 2, GRID / 2)


def within(point: complex, low: float = 0, high: float = GRID) -> complex:
    return complex(min(high, max(low, point.real)), min(high, max(low, point.imag)))


class Lens:
    def __init__(self) -> None:
        self.zoom = 1.0
        self.corner = 0j

    def point(self, spot: complex) -> complex:
        return self.corner + spot / self.zoom

    def spot(self, point: complex) -> complex:
        return (point - self.corner) * self.zoom

    def hold(self, point: complex, spot: complex, zoom: float) -> None:
        """Zooms, with this point at this spot or as near as the paper's edges allow."""
        self.zoom = min(MOST_ZOOM, max(1, zoom))
        self.corner = within(point - spot / self.zoom, 0, GRID - GRID / self.zoom)

    def follow(self, point: complex) -> None:
        """Pans as little as keeps this point well in view."""
        self.hold(point, within(self.spot(point), GRID / 10, GRID * 9 / 10), self.zoom)
