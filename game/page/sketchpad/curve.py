"""Fits a smooth, compact path to pointer positions as they arrive.

Points are complex numbers: x + yj. Each piece of the path is a Bézier curve that leaves and arrives along the
direction in which the hand was moving, so pieces join without a kink, except where the hand turned a corner. A
piece grows until it strays from a point that it should pass, and is then settled for good. Errors are measured
after rounding to the grid, and the work for one point is bounded however long the stroke is.
"""

# In grid units, with the whole picture in view. Together they bound how far the line is from any input point.
TOLERANCE = 2.1
_IGNORED_MOVE = 0.35

# The hand's direction at a point is taken over this distance each way, which evens out pixel steps.
_REACH = 8.0
_REACH_POINTS = 8
# The cosine of the gentlest turn that counts as a corner, about 60 degrees.
_CORNER = 0.5
_PIECE_POINTS = 32
# One noisy point should not end a piece.
_MISSES = 2


def snap(point: complex) -> complex:
    """The nearest point of the grid."""
    return complex(round(point.real), round(point.imag))


class Curve:
    def __init__(self, start: complex, zoom: float = 1) -> None:
        # Rounding alone can cost 0.71.
        self._tolerance = max(TOLERANCE / zoom, 0.9)
        self._reach = _REACH / zoom
        self._settled = "M" + _numbers(snap(start))
        # In characters, of the settled pieces.
        self.length = 0
        # The points since the last settled piece, and the distance travelled to each.
        self._points = [start]
        self._travelled = [0.0]
        self._heading = 0j
        self._begin_piece()

    def _begin_piece(self) -> None:
        self._best = ""
        self._best_end = 0
        self._best_heading = 0j
        self._next = 1
        self._misses = 0

    def add(self, point: complex) -> None:
        step = abs(point - self._points[-1])
        if step >= _IGNORED_MOVE:
            self._points.append(point)
            self._travelled.append(self._travelled[-1] + step)
            while self._can_judge(self._next):
                self._try_next()

    def path(self) -> str:
        """The path so far, with straight lines to the newest points."""
        ends = [snap(point) for point in self._points[self._best_end :]]
        tail = "".join(["l" + _numbers(ends[i] - ends[i - 1]) for i in range(1, len(ends))])
        return self._settled + (self._best + tail or ("" if self.length else "l0 0"))

    def finish(self) -> str:
        while len(self._points) > 1:
            self._next = min(self._next, len(self._points) - 1)
            is_last = self._next == len(self._points) - 1
            if not self._try_next() and is_last:
                self._settle()
        return self.path()

    def _can_judge(self, index: int) -> bool:
        """Whether enough has come after this point to tell the hand's direction there."""
        after = len(self._points) - 1 - index
        return after >= _REACH_POINTS or (
            after > 0 and self._travelled[-1] - self._travelled[index] >= self._reach
        )

    def _try_next(self) -> bool:
        """Tries a longer piece. Returns whether that settled one."""
        end = self._next
        before, after = self._chord(end, -1), self._chord(end, 1)
        is_smooth = _dot(before, after) < -_CORNER * abs(before) * abs(after)
        arriving = _unit(after - before if is_smooth else -before)
        piece = self._fit(end, self._heading or _unit(self._chord(0, 1, end)), arriving)
        if piece:
            self._best, self._best_end, self._misses = piece, end, 0
            self._best_heading = arriving if is_smooth else 0j
        else:
            self._misses += 1
        self._next = end + 1 + end // 8
        if self._misses < _MISSES and self._next <= _PIECE_POINTS:
            return False
        self._settle()
        return True

    def _settle(self) -> None:
        self._settled += self._best
        self.length += len(self._best)
        self._points = self._points[self._best_end :]
        self._travelled = self._travelled[self._best_end :]
        self._heading = self._best_heading
        self._begin_piece()

    def _chord(self, index: int, way: int, most: int = _REACH_POINTS) -> complex:
        """From a point to the first one out of its reach, forwards (1) or backwards (-1)."""
        points = self._points
        chord = 0j
        for other in range(index + way, index + way * (min(most, _REACH_POINTS) + 1), way):
            if not 0 <= other < len(points) or abs(chord) >= self._reach:
                break
            chord = points[other] - points[index]
        return chord

    def _fit(self, end: int, leaving: complex, arriving: complex) -> str:
        """Path data for a piece as far as this point, or nothing if it would stray."""
        start = snap(self._points[0])
        to = snap(self._points[end]) - start
        third = (self._travelled[end] - self._travelled[0]) / 3
        first, second = snap(leaving * third), snap(to - arriving * third)
        # A quadratic curve is shorter to write. Its control point is where the two directions cross.
        turn = _cross(leaving, arriving)
        lead = _cross(to, arriving) / turn if turn else 0
        control = snap(leaving * lead)
        if abs(_cross(to, leaving)) + abs(_cross(to, arriving)) < 1.5:
            piece, first, second = "l" + _numbers(to), to / 3, to * 2 / 3
        elif 0.7 * third < lead < 2.4 * third and _dot(to - control, arriving) > 0.7 * third:
            piece = f"q{_numbers(control)} {_numbers(to)}"
            first, second = control * 2 / 3, (control * 2 + to) / 3
        else:
            piece = f"c{_numbers(first)} {_numbers(second)} {_numbers(to)}"
        return piece if self._passes(end, start, first, second, to) else ""

    def _passes(self, end: int, start: complex, first: complex, second: complex, to: complex) -> bool:
        """Whether this cubic curve, relative to its start, is close to every point on the way."""
        c = 3 * first
        b = 3 * second - 2 * c
        a = to - b - c
        points, travelled, tolerance = self._points, self._travelled, self._tolerance
        origin = travelled[0]
        length = travelled[end] - origin
        for index in range(1, end):
            point = points[index] - start
            t = (travelled[index] - origin) / length
            gap = ((a * t + b) * t + c) * t - point
            if abs(gap) > tolerance:
                # The curve may pass closer a little further along: one step of Newton's method finds where.
                velocity = (3 * a * t + 2 * b) * t + c
                t = min(1, max(0, t - (gap / velocity).real)) if velocity else t
                if abs(((a * t + b) * t + c) * t - point) > tolerance:
                    return False
        return True


def _numbers(point: complex) -> str:
    return f"{int(point.real)} {int(point.imag)}"


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j


def _dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def _cross(a: complex, b: complex) -> float:
    return a.real * b.imag - a.imag * b.real
