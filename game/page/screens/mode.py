"""A way to play, which the lobby offers as a card."""

from collections.abc import Mapping


class Mode:
    def __init__(
        self,
        art: str,
        name: str,
        line: str,
        marks: Mapping[str, str],
        settings: Mapping[str, str],
        undone: Mapping[str, str] | None = None,
    ) -> None:
        """`art` names a file in static/art/cards/. One tap sends `marks` and the other `settings`.

        The card stays chosen for as long as its `marks` hold, so its `line` may rely on those alone.
        `undone` puts back, when the host leaves it for another card, what other cards would leave as it is.
        """
        self.art, self.name, self.line, self.marks = art, name, line, marks
        self.settings = dict(settings) | dict(marks)
        self.is_a_venue = "venue" in marks
        self.undone = dict(undone or {})
