"""What index.html runs."""

import gc

# MicroPython's browser port collects after every 16 KB: every third move of a pen, at thrice the move's cost.
# It comes first, or the imports below would call for a collection on the way to the lobby.
if hasattr(gc, "threshold"):
    gc.threshold(1024 * 1024)

from game.page.app import App
from game.page.browser.platform import Platform


def run() -> None:
    platform = Platform()
    app = App(platform)
    platform.attach(
        act=app.act,
        tick=app.tick,
        render=app.render,
        say=app.notices.say,
        address=app.joining.go_to,
        back=app.back,
        stay=app.joining.stay,
        closePanel=app.close_panel,
        setInView=app.set_in_view,
        unsaved=app.unsaved,
        fault=app.fault,
    )
