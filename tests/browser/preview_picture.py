"""Draws static/preview.png from the built home page. Run it through `tests.browser.closed_network`."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from game.cli.preview import PICTURE
from tests.browser.chromium import launch_options
from tests.browser.servers import ROOT, StaticSite

# Some apps show only the middle square, so the name and the drawing stay inside it.
_LAYOUT = """
    body { background: var(--sun) radial-gradient(#e8b400 1.2px, transparent 1.6px) 0 0 / 22px 22px }
    main[data-screen] { display: flex; gap: 0; max-width: none; height: 100vh; padding: 0 40px }
    .ways-in, .greeting, .laid-out .paper:nth-child(n + 4) { display: none }
    h1 .wordmark { font-size: 47px }
    h1 .wordmark span { color: var(--ink) }
    .showcase { height: 190px }
    .laid-out { --side: 156px; grid-template-rows: auto; gap: 22px; font-size: 23px }
    .laid-out .paper:first-child { rotate: -4deg }
    .laid-out .paper:nth-child(3) { rotate: 4deg }
"""


def draw(url):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(
            viewport={"width": 600, "height": 315}, device_scale_factor=2, reduced_motion="reduce"
        )
        page.goto(url)
        page.wait_for_selector("ink-picture[data-painted]")
        page.add_style_tag(content=_LAYOUT)
        page.evaluate("document.fonts.ready")
        page.wait_for_function(
            "() => document.querySelector('ink-picture').shadowRoot.firstChild.width > 300"
        )
        return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        site = StaticSite(Path(folder))
        try:
            picture = draw(site.url).convert("RGB")
        finally:
            site.stop()
    picture.quantize(64, Image.Quantize.FASTOCTREE).save(ROOT / "static" / PICTURE, optimize=True)
