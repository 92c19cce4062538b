"""Puts the site together. Everything under assets/ is in a folder named after its content."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from game.cli import preview
from game.cli.build import offline, page_code
from game.cli.build.fonts import write_faces
from game.cli.build.host_code import write_host
from game.cli.build.interpreter import MICROPYTHON, page_wasm
from game.cli.build.languages.downloads import write_languages
from game.cli.build.languages.folders import translated_codes
from game.cli.build.languages.packs import own_names, translation
from game.cli.build.licences import licences
from game.cli.build.shell import first_words, index_html, rarer_messages
from game.cli.build.stamps import write_stamps
from game.cli.build.tools import NODE_MODULES, STATIC, files_in, run_node, seal, write_gzipped

# Sites can share an origin, hence the name. The number is the version of what is stored under it.
STORAGE_PREFIX = "borrowed-strokes.1:"

_PYSCRIPT = NODE_MODULES / "@pyscript/core/dist"


def build_site(target: Path, site_url: str = "") -> None:
    """Replaces `target`, which must be empty, absent or an earlier build."""
    if target.exists() and any(target.iterdir()) and not (target / "licences.txt").exists():
        raise SystemExit(f"{target} holds files that are not an earlier build. Name an empty folder.")
    with TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        _assemble(site, site_url)
        shutil.rmtree(target, ignore_errors=True)
        shutil.move(site, target)


def write_runtime(folder: Path) -> list[str]:
    """PyScript and MicroPython. Returns the names of their JavaScript modules."""
    folder.mkdir(parents=True)
    # PyScript loads its error plugin even to turn it off.
    patterns = ("core*.js", "error-*.js")
    modules = [path for pattern in patterns for path in _PYSCRIPT.glob(pattern)]
    modules.append(MICROPYTHON / "micropython.mjs")
    for path in modules:
        shutil.copy(path, folder)
    (folder / "micropython.wasm").write_bytes(page_wasm())
    return sorted(path.name for path in modules)


def _assemble(site: Path, site_url: str) -> None:
    assets = site / "assets"
    app = assets / "app"
    runtime_modules = write_runtime(assets / "runtime")
    runtime = seal(assets / "runtime")
    app.mkdir()
    write_host(assets / "pyodide", app / "host.bin")
    pyodide = seal(assets / "pyodide")

    first, later = page_code.split_modules()
    write_gzipped(app / "lobby.bin", page_code.compile_bundle(first))
    write_gzipped(app / "play.bin", page_code.compile_bundle(later))
    first_icons = page_code.icon_names(set(first) - {page_code.DOODLES})
    later_icons = (
        page_code.icon_symbols(page_code.icon_names(first + later) - first_icons) + page_code.art_symbols()
    )
    (app / "icons.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg">{later_icons}</svg>', "utf-8")
    write_stamps(NODE_MODULES, app / "stamps.json")
    interface = {code: "".join(translation(code).messages.values()) for code in translated_codes()}
    first_text = write_languages(assets / "languages", first, rarer_messages(), site.with_name("host-words"))
    faces = write_faces(app, first_text)
    languages = seal(assets / "languages")
    shutil.copy(STATIC / "icon.svg", app)

    host_files = {f"../{pyodide.name}/{path.name}": path for path in files_in(pyodide)}
    host_files["host.bin"] = app / "host.bin"
    constants = {
        "STORAGE_PREFIX": STORAGE_PREFIX,
        "PYSCRIPT_URL": f"../{runtime.name}/core.js",
        "PYODIDE_URL": f"../{pyodide.name}/",
        "LANGUAGES_URL": f"../{languages.name}/",
        "LANGUAGES_FOLDER": f"assets/{languages.name}/",
        "LANGUAGE_NAMES": own_names(),
        "FIRST_WORDS": first_words(),
        "HOST_FILES": {url: path.stat().st_size for url, path in host_files.items()},
        "PYODIDE_INFO": json.loads((NODE_MODULES / "pyodide/pyodide-lock.json").read_bytes())["info"],
    }
    scripts = json.loads(
        run_node(Path(__file__).with_name("scripts.mjs"), {"output": str(app), "constants": constants})
    )
    with (app / "play.css").open("a", encoding="utf-8") as styles:
        styles.writelines(face.rule() for face in faces[1:])
    app_url, runtime_url = (f"assets/{folder.name}" for folder in (seal(app), runtime))

    modules = [f"{app_url}/{name}" for name in ("boot.js", *scripts["boot_chunks"])]
    modules += [f"{runtime_url}/{name}" for name in runtime_modules]
    inlined = {
        **scripts,
        "icons": page_code.icon_symbols(first_icons),
        "styles": faces[0].rule() + scripts["styles"],
    }
    page = index_html(app_url, runtime_url, offline.write_manifest(site), modules, inlined)
    (site / "index.html").write_bytes(preview.with_site_url(page.encode(), site_url))
    shutil.copy(STATIC / preview.PICTURE, site)
    scripts_of = {
        code: [
            face.file for face in faces if face.is_for_a_script and not face.codes.isdisjoint(map(ord, text))
        ]
        for code, text in interface.items()
    }
    release = offline.stamp_release(site, scripts_of)
    worker_inputs = offline.write_service_worker(site, {"STORAGE_PREFIX": STORAGE_PREFIX, "RELEASE": release})
    (site / "licences.txt").write_text(licences([*scripts["inputs"], *worker_inputs]), "utf-8")
    shutil.copy(STATIC / "config.json", site)
