import json

from PIL import Image

from game.cli.build.offline import RELEASE_MARK, stamp_release, write_manifest


def release_of(site, page):
    for name in (
        "app-1/boot.js",
        "app-1/host.bin",
        "app-1/worker.js",
        "app-1/display-cyrillic.woff2",
        *(f"languages-3/{code}.{part}" for code in ("de", "ru") for part in ("lobby.json", "host.bin")),
        "pyodide-2/a.wasm",
        "pyodide-2/more/b",
    ):
        (site / "assets" / name).parent.mkdir(parents=True, exist_ok=True)
        (site / "assets" / name).write_text("1234")
    write_manifest(site)
    (site / "index.html").write_text(page + RELEASE_MARK)
    return stamp_release(site, {"de": [], "ru": ["display-cyrillic.woff2"]})


def test_a_guest_keeps_everything_but_what_only_a_host_needs(tmp_path):
    release = release_of(tmp_path, "")
    assert release["play"] == {"assets/app-1/boot.js": 4, "assets/app-1/worker.js": 4}
    assert len(release["host"]) == 3
    assert (tmp_path / "index.html").read_text() == release["id"]


def test_a_language_is_kept_apart_with_its_typeface(tmp_path):
    assert release_of(tmp_path, "")["languages"]["ru"] == {
        "play": ["assets/languages-3/ru.lobby.json", "assets/app-1/display-cyrillic.woff2"],
        "host": ["assets/languages-3/ru.host.bin"],
    }


def test_a_release_is_named_after_its_page(tmp_path):
    first, again, other = (release_of(tmp_path / str(n), page)["id"] for n, page in enumerate("aab"))
    assert first == again != other


def test_the_manifest_names_icons_of_the_sizes_that_it_says(tmp_path):
    write_manifest(tmp_path)
    icons = json.loads((tmp_path / "manifest.webmanifest").read_bytes())["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        with Image.open(tmp_path / icon["src"]) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]
