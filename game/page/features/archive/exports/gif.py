"""An album as an animated GIF: a page at a time, with each picture drawing itself. A flipbook plays."""

from collections.abc import Iterator

from game.page.features.archive.exports.artwork import CAPTION, Artwork, Lettering, words_of
from game.page.features.archive.exports.export import Export
from game.page.features.archive.exports.figure import sign_parts
from game.page.features.archive.exports.painting import Painter
from game.page.features.archive.saved.saved_game import new_link
from game.page.screens.widgets.album import frames_of
from game.page.screens.widgets.figure import part_places
from game.page.ui.words import readable
from game.protocol.views import LinkView

WIDTH, HEIGHT = 480, 668
FLIP_MS = 250
BEAT_MS = 100
_LOOK_MS = 1_400
_LAST_LOOK_MS = 1_500
_MOST_BEATS = 10
# Shared among an album's pictures, so that a long album makes a GIF that is still small enough to send.
_ALL_BEATS = 36

LEFT, TOP, SIDE = 32, 120, 416
_THUMBNAIL = 216


def reading_ms(text: str) -> int:
    """By its bytes, because a character of Chinese takes longer to read than a letter does."""
    return min(6_000, 1_400 + 45 * len(text.encode()))


def gif(export: Export) -> Iterator[float]:
    export.maker.freshSheet(WIDTH, HEIGHT, 1)
    animation = _Animation(export)
    drawn = [place for place, link in enumerate(animation.links) if export.model.has_picture(link)]
    if frames := [place for place in frames_of(export.album) if place in drawn]:
        return animation.flipbook(frames)
    return animation.story(max(2, min(_MOST_BEATS, _ALL_BEATS // max(len(drawn), 1))))


class _Animation:
    def __init__(self, export: Export) -> None:
        self.links = export.album["links"]
        self._export, self._maker = export, export.maker
        self._art = Artwork(export)
        self._painter = Painter(export, SIDE)

    def flipbook(self, drawn: list[int]) -> Iterator[float]:
        """Under its owner's name throughout: a name for each frame would only flicker."""
        self._backdrop(new_link("picture", "", self._export.album["owner"]), self.links[0])
        for number, place in enumerate(drawn):
            for _pause in self._painter.paint(place):
                yield number / len(drawn)
            self._art.picture(LEFT, TOP, SIDE)
            self._shoot(FLIP_MS)

    def story(self, beats: int) -> Iterator[float]:
        count, art = len(self.links), self._art
        # A single picture has its prompt over it, and needs no page for that.
        is_single = self._export.album["style"] == "single" and count > 1
        for place, link in list(enumerate(self.links))[int(is_single) :]:
            is_drawn = self._export.model.has_picture(link)
            album = self._export.album
            is_piled = album["style"] in ("layers", "torn") or part_places(album, place)
            source = self.links[0 if is_piled else place - 1]
            self._backdrop(link, source if is_drawn and place else None, self._export.gist_points(place))
            if not is_single:
                art.beads(WIDTH / 2, TOP + SIDE + CAPTION + 22, count, place)
            if is_drawn:
                beat_ms = _LOOK_MS // 2 if "under" in link else BEAT_MS
                for is_beat in self._painter.paint(place, beats if place else 1):
                    if is_beat:
                        art.picture(LEFT, TOP, SIDE)
                        sign_parts(self._export, art, place, LEFT, TOP, SIDE)
                        self._shoot(beat_ms)
                        beat_ms = BEAT_MS
                    yield place / count
                self._maker.linger(_LOOK_MS)
            else:
                self._passage(place)
                self._shoot(reading_ms(words_of(link)[0]))
            yield (place + 1) / count
        self._maker.linger(_LAST_LOOK_MS)

    def _backdrop(self, link: LinkView, source: LinkView | None, points: int = 0) -> None:
        """Headed by the words that a picture was drawn from, or else by the album's name."""
        art = self._art
        art.background(WIDTH, HEIGHT)
        if source and source["kind"] == "text":
            art.write(Lettering(self._export, readable(source["content"]), 28, SIDE + 16, 84), WIDTH / 2, 52)
        else:
            art.heading(self._export.index, WIDTH / 2, 52, 34, SIDE)
        art.signature(LEFT, HEIGHT - 28, 24, SIDE, self._export.small_print())
        art.page(LEFT, TOP, SIDE, SIDE, link, points=points)

    def _passage(self, place: int) -> None:
        """Under the picture that it describes, if there is one."""
        top, bottom = TOP + 10, TOP + SIDE - 12
        text, colour = words_of(self.links[place])
        follows_picture = place and self._export.model.has_picture(self.links[place - 1])
        if follows_picture and self.links[place]["kind"] == "text":
            self._art.picture((WIDTH - _THUMBNAIL) // 2, top + 4, _THUMBNAIL)
            self._art.frame((WIDTH - _THUMBNAIL) // 2, top + 4, _THUMBNAIL)
            top += _THUMBNAIL + 16
        words = Lettering(self._export, text, 46, SIDE - 44, bottom - top)
        self._art.write(words, WIDTH / 2, (top + bottom) / 2, colour)

    def _shoot(self, ms: int) -> None:
        self._art.draw()
        self._maker.shoot(ms)
