"""`make bench` prints the table in docs/performance.md. `make bench ONLY=loading` runs one part.

Each other module here with a `rows(bench)` function is a part.
"""

import importlib
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.bench.measuring import Bench
from tests.browser.chromium import launch_options
from tests.browser.servers import StaticSite
from tests.word_list import build_word_list

paths = sorted(Path(__file__).parent.glob("[a-z]*.py"))
names = sys.argv[1:] or [path.stem for path in paths if "\ndef rows(" in path.read_text("utf-8")]

build_word_list()
with sync_playwright() as playwright, TemporaryDirectory() as folder:
    site = StaticSite(Path(folder))
    browser = playwright.chromium.launch(**launch_options())
    try:
        print("| Measure | Result | Target | Met |\n|---|---|---|---|")
        for name in names:
            for row in importlib.import_module("tests.bench." + name).rows(Bench(browser, site)):
                print(row, flush=True)
    finally:
        browser.close()
        site.stop()
