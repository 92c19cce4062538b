"""What shows over the paper without being part of the picture. `pixel` is a CSS pixel in grid units."""

from game.page.pictures.shapes import Shape, ellipse_path

_COLOUR = "4f46e5"


def _outlined(path: str, pixel: float, colour: str = _COLOUR) -> list[Shape]:
    """With a white edge, to show on any picture."""
    return [Shape(path, "ffffff", 3.5 * pixel), Shape(path, colour, 1.5 * pixel)]


def _through(points: list[complex]) -> str:
    return "M" + "L".join([f"{point.real:.1f} {point.imag:.1f}" for point in points])


def ring(point: complex, width: int, pixel: float) -> list[Shape]:
    """The size of the nib."""
    radius = max(width / 2, 3 * pixel)
    return _outlined(ellipse_path(point, radius, radius), pixel, "55555f")


def trace(points: list[complex], colour: str, pixel: float) -> list[Shape]:
    """Behind a finger whose ink is unseen."""
    return [Shape(_through(points + points[-1:]), colour, 4 * pixel, False, 0.45)] + ring(
        points[-1], 0, 3 * pixel
    )


def cross(point: complex, pixel: float) -> list[Shape]:
    arms = [_through([point + way * 5 * pixel, point + way * 14 * pixel]) for way in (1, 1j, -1, -1j)]
    return _outlined("".join(arms), 1.5 * pixel)


def frame(corners: list[complex], handle: complex, pixel: float) -> list[Shape]:
    """Around the chosen stamp, with the handle that resizes and turns it."""
    arrows = [[-4 - 4j, 4 + 4j], [-4 + 1j, -4 - 4j, 1 - 4j], [4 - 1j, 4 + 4j, -1 + 4j]]
    sign = "".join([_through([handle + at * pixel for at in line]) for line in arrows])
    return _outlined(_through(corners) + "z", pixel) + [
        Shape(ellipse_path(handle, 14 * pixel, 14 * pixel), "ffffff", 0, True),
        Shape(ellipse_path(handle, 12 * pixel, 12 * pixel), _COLOUR, 0, True),
        Shape(sign, "ffffff", 2 * pixel),
    ]
