"""What index.html runs."""

import js

from game.page.app import App
from game.page.browser.platform import Platform


def run() -> None:
    app = App(Platform())
    js.glue.attach(app.dispatch, app.tick, app.render)
