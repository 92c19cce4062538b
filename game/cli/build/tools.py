"""Where the sources are, and the steps that several parts of the build share."""

import hashlib
import json
import shutil
import subprocess
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import zopfli.gzip

ROOT = Path(__file__).resolve().parents[3]
STATIC = ROOT / "static"
NODE_MODULES = ROOT / "node_modules"
_CACHE = ROOT / "build" / "cache"
_REQUEST = ROOT / "game/cli/build/request.mjs"


def run_node(script: Path, request: object) -> str:
    """Runs a script that reads its request as JSON from `process.argv[2]`, and returns what it prints."""
    command = ["node", "--import", _REQUEST.as_uri(), str(script)]
    return subprocess.check_output(command, input=json.dumps(request), encoding="utf-8", cwd=ROOT)


def digest(contents: Iterable[bytes]) -> str:
    hashed = hashlib.sha256()
    for content in contents:
        hashed.update(hashlib.sha256(content).digest())
    return hashed.hexdigest()[:10]


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)


def write_whole(target: Path, content: bytes) -> None:
    """Swapped in, so that a reader never meets half a file."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, target.name)
        draft.write_bytes(content)
        draft.replace(target)


def cached(
    name: str, sources: Iterable[Path], make: Callable[[Path], None], others: Iterable[str] = ()
) -> Path:
    """A folder that `make` fills, kept for as long as the sources and the pinned libraries stay the same.

    `others` are any other inputs, such as the versions of Python libraries that it uses.
    """
    contents = [path.read_bytes() for path in (*sources, ROOT / "package-lock.json")]
    folder = _CACHE / f"{name}-{digest([*contents, *map(str.encode, others)])}"
    if not folder.exists():
        for stale in _CACHE.glob(name + "-*"):
            shutil.rmtree(stale)
        unfinished = folder.with_suffix(".part")
        unfinished.mkdir(parents=True)
        make(unfinished)
        unfinished.rename(folder)
    return folder


def seal(folder: Path) -> Path:
    """Renames a folder after its content, so that browsers may keep it for ever and never mix versions."""
    contents = (path.name.encode() + path.read_bytes() for path in files_in(folder))
    return folder.rename(folder.with_name(f"{folder.name}-{digest(contents)}"))


def bundle(files: Mapping[str, bytes]) -> bytes:
    """The format that static/js/bundles.js reads, once it is gzipped here, since a host may not compress it."""
    index = json.dumps([[name, len(content)] for name, content in files.items()], separators=(",", ":"))
    return b"".join([index.encode(), b"\n", *files.values()])


def write_gzipped(target: Path, content: bytes) -> None:
    """Zopfli saves a twenty-fifth more than zlib does, but takes seconds."""

    def compress(folder: Path) -> None:
        (folder / "gzip").write_bytes(zopfli.gzip.compress(content, numiterations=5))

    shutil.copy(cached(target.stem + "_gzip", [], compress, [digest([content])]) / "gzip", target)
