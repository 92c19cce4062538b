"""What index.html runs."""

import gc

import js

from game.page.app import App
from game.page.browser.platform import Platform


def run() -> None:
    # MicroPython's browser port collects after every 16 KB: every third move of a pen, at thrice the move's cost.
    gc.threshold(1024 * 1024)  # type: ignore[attr-defined]
    app = App(Platform())
    js.glue.attach(app.dispatch, app.tick, app.render)
