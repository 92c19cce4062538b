"""An actor for the stage whose page is bare_page.mjs: the real Python on real MicroPython, with no browser."""

import json
import subprocess
from pathlib import Path

from game.protocol.stamps import STAMP_NAMES
from tests.browser.stage import Actor
from tests.micropython import micropython_environment
from tests.page.trees import Controls

_SCRIPT = Path(__file__).with_suffix(".mjs")


class Process:
    """Stands in for a Playwright page. An error in the page's Python fails the test."""

    def __init__(self, folder, storage, fragment):
        (folder / "storage.json").write_text(json.dumps(storage))
        given = {"stamps": list(STAMP_NAMES), "storage": str(folder / "storage.json"), "fragment": fragment}
        self._node = subprocess.Popen(
            ["node", "--no-warnings", _SCRIPT, json.dumps(given)],
            cwd=_SCRIPT.parents[3],
            env=micropython_environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.evaluate("() => 0")

    def evaluate(self, function, argument=None):
        print(json.dumps([function, argument]), file=self._node.stdin, flush=True)
        answer = json.loads(self._node.stdout.readline())
        assert "error" not in answer, answer["error"]
        return answer.get("value")

    def close(self):
        self._node.kill()
        self._node.communicate()


class Player:
    """Stands in for a Playwright player, and for its context, in which no finger is needed."""

    def __init__(self, name, page):
        self.name, self.page, self.context = name, page, self

    def new_cdp_session(self, page):
        return None


class BarePage(Controls, Actor):
    def __init__(self, stage, name, folder, hosts=False):
        self._folder = folder
        super().__init__(stage, Player(name, Process(folder, {}, "" if hosts else "#7GQ2M4XD")))
        stage.actors.append(self)
        stage.sync()
        self.submit(name=name)

    def reload(self):
        """With a new heap, at its smallest."""
        storage = self.page.evaluate("() => page.storage")
        [code] = json.loads(storage["localStorage rooms"])
        self.page.close()
        self.player.page = Process(self._folder, storage, "#" + code)
        self.hang_up()
        self.inbox, self._zero_ms = [], self.stage.now
        self.stage.sync()
        self.stage.catch_up()

    def act(self, root, key, text):
        self.page.evaluate("(given) => page.act(...given)", [root, key, text])
        self.stage.sync()

    def draw(self, strokes):
        """With a mouse, an event for every few points."""
        events = []
        for points in strokes:
            spots = [f"{point.real} {point.imag}" for point in points]
            moves = [("move", " ".join(spots[at : at + 8])) for at in range(1, len(spots), 8)]
            for phase, where in [("down", spots[0]), *moves, ("up", spots[-1])]:
                events.append(f"{phase} 1 mouse 0 1 0.5 1 {where}")
        self.page.evaluate("(events) => events.forEach((event) => page.point(event))", events)

    @property
    def shown(self):
        """The trees on the screen, as JSON."""
        return self.page.evaluate("() => Object.values(page.trees).join()")

    @property
    def trees(self):
        return {root: json.loads(tree) for root, tree in self.page.evaluate("() => page.trees").items()}

    @property
    def files(self):
        """The name of each export, and how much went into it."""
        return self.page.evaluate("() => page.files")
