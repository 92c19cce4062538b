"""The browser's side of the gallery and the exports, in memory. Like the real one, it answers later."""

import io
import json
import textwrap


def in_pieces(text, size=4096):
    file = io.StringIO(text, newline="")
    return lambda: file.read(size)


class FakeGallery:
    def __init__(self, queue):
        self.records, self.queue = {}, queue
        self.written = []  # every key, each time
        self.reads = 0  # records handed back
        self.is_full = self.is_blocked = False
        self.time = "2027-01-02T18:30:00"
        self.minutes = 30_000_000
        self.file = None
        self._put, self._erased = {}, ()

    def read(self, prefix, most, on_done, after):
        found = sorted(p for p in self.records.items() if p[0].startswith(prefix) and p[0] > after)[:most]
        self.reads += len(found)
        self.queue.append(lambda: on_done(not self.is_blocked, [text for pair in found for text in pair]))

    def put(self, key, text):
        self._put[key] = text

    def erase(self, prefix):
        self._erased += (prefix,)

    def commit(self, on_done):
        works = not (self.is_blocked or (self.is_full and self._put))
        if works:
            for key in [key for key in self.records if key.startswith(self._erased)] if self._erased else ():
                del self.records[key]
            self.records.update(self._put)
            self.written += self._put
        self._put, self._erased = {}, ()
        self.queue.append(lambda: on_done(works))

    def pickFile(self, most_bytes, on_picked):
        outcome, text = self.file
        self.nextPiece = in_pieces(text)
        if outcome != "large":
            on_picked("chosen")
        self.queue.append(lambda: on_picked(outcome))

    def dropFile(self):
        pass

    def minute(self):
        return self.minutes

    def soon(self, work):
        self.queue.append(work)

    def local_time(self):
        return self.time


class FakeMaker:
    """Its type is half as wide as it is tall."""

    def __init__(self, queue):
        self.queue = queue
        self.downloads, self.shared = [], []
        self.is_sharing = self.handheld = False
        self.is_reachable = True
        self.clear()

    def clear(self):
        self.text, self.strokes, self.frames, self.shapes, self.file = "", [], [], [], None

    def prepare(self, text, on_done):
        self.queue.append(lambda: on_done(self.is_reachable))

    def soon(self, work):
        self.queue.append(work)

    def styles(self):
        return ""

    fontFace = families = styles

    def iconPath(self, name):
        return "M0 0"

    def wrap(self, text, size, width):
        lines = textwrap.wrap(text, max(1, int(2 * width / size)))
        return json.dumps([lines, max(map(len, lines)) * size / 2, False])

    def freshSheet(self, width, height, scale):
        self.size, self.scale = (width, height), scale

    def freshPicture(self, side):
        self.shapes = []

    def paint(self, shapes):
        self.shapes = self.shapes + shapes.split("\n")

    def paintWithin(self, scale, left, top):
        self.shapes = [*self.shapes, f"within {scale:.3f} {left:.0f} {top:.0f}"]

    def paintMore(self):
        return False

    def draw(self, text):
        strokes = json.loads(text)
        self.strokes += [[*stroke, self.shapes] if stroke[0] == "picture" else stroke for stroke in strokes]

    def shoot(self, ms):
        self.frames.append([ms, self.shapes])

    def linger(self, ms):
        self.frames[-1][0] += ms

    def write(self, text):
        self.text += text

    def finish(self, name, media_type, on_done):
        self.file = {"name": name, "text": self.text, "strokes": self.strokes, "frames": self.frames}
        self.queue.append(lambda: on_done(True))

    def canShare(self):
        return self.is_sharing and self.file is not None

    def isHandheld(self):
        return self.handheld

    def share(self, on_failure):
        self.shared.append(self.file)

    def download(self):
        self.downloads.append(self.file)
