from game.cli.build.page_code import split_modules
from game.cli.build.tools import ROOT
from tests.micropython import run_in_micropython


def names(paths):
    return [
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__") for path in paths
    ]


def test_every_module_of_the_page_imports():
    modules = names(path for bundle in split_modules() for path in bundle)
    printed = run_in_micropython(f"print(len([__import__(name) for name in {modules}]))")
    assert int(printed) == len(modules)


def test_the_first_bundle_is_exactly_what_loads_on_start():
    printed = run_in_micropython(
        "import sys, game.page.main\nprint(*[m for m in sys.modules if 'game' in m])"
    )
    first, later = split_modules()
    assert sorted(printed.split()) == sorted(names(first))
    assert {"game.page.play", "game.page.sketchpad.pad", "game.page.browser.ink"} < set(names(later))
