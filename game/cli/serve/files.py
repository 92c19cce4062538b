"""The site's files. Each is read and compressed once, off the event loop, and again only if it changes."""

import asyncio
import gzip
import hashlib
import os
import re
import stat
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from aiohttp import hdrs, web

from game.cli import preview

# Not the `mimetypes` module: it follows the computer's settings, and Windows can call scripts plain text.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".gif": "image/gif",
    ".gz": "application/gzip",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/vnd.microsoft.icon",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".map": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".toml": "application/toml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
ALREADY_COMPRESSED = {".gif", ".gz", ".jpg", ".png", ".webp", ".woff2"}
IMMUTABLE = "public, max-age=31536000, immutable"
CHUNK_BYTES = 256 * 1024
GZIP_ACCEPTED = re.compile(r"(^|,)\s*gzip\s*(,|$|;\s*q=0*\.?0*[1-9])", re.IGNORECASE)


@dataclass(frozen=True)
class Content:
    digest: str
    plain: bytes
    gzipped: bytes | None


class SiteFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._loaded: dict[Path, tuple[tuple[int, ...], asyncio.Task[Content]]] = {}

    async def get(self, request: web.Request) -> web.StreamResponse:
        name = request.match_info["name"]
        if not name or name.endswith("/"):
            name += "index.html"
        try:
            content = await self._content(name)
        except (OSError, ValueError):
            raise web.HTTPNotFound(
                text="There is no such page. Check the address.", headers={"Cache-Control": "no-cache"}
            ) from None
        if name == "index.html":
            content = await _with_own_address(content, request)

        headers = {
            "Cache-Control": IMMUTABLE if name.startswith("assets/") else "no-cache",
            "Vary": "Accept-Encoding",
        }
        body, etag = content.plain, content.digest
        if content.gzipped and GZIP_ACCEPTED.search(request.headers.get(hdrs.ACCEPT_ENCODING, "")):
            body, etag = content.gzipped, f"{content.digest}-gzip"
        headers["ETag"] = f'"{etag}"'
        if any(held.value in (etag, "*") for held in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)

        if body is content.gzipped:
            headers["Content-Encoding"] = "gzip"
        headers["Content-Type"] = TYPES.get(Path(name).suffix, "application/octet-stream")
        headers["X-Content-Type-Options"] = "nosniff"
        return await _stream(request, headers, body)

    async def _content(self, name: str) -> Content:
        file, version = await asyncio.to_thread(self._locate, name)
        if file not in self._loaded or self._loaded[file][0] != version:
            self._loaded[file] = version, asyncio.create_task(asyncio.to_thread(_load, file))
        try:
            # Others may be waiting for the same file, so one who leaves must not cancel it.
            return await asyncio.shield(self._loaded[file][1])
        except OSError:
            self._loaded.pop(file, None)
            raise

    def _locate(self, name: str) -> tuple[Path, tuple[int, ...]]:
        parts = name.split("/")
        # On Windows a backslash or a colon can name another drive or computer.
        if any(part in ("", ".", "..") or "\\" in part or ":" in part for part in parts):
            raise FileNotFoundError(name)
        file = Path(os.path.realpath(self._folder.joinpath(*parts), strict=True))
        status = file.stat()
        if not file.is_relative_to(self._folder) or not stat.S_ISREG(status.st_mode):
            raise FileNotFoundError(name)
        return file, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


async def _with_own_address(page: Content, request: web.Request) -> Content:
    """Whoever makes an invite's preview can reach the picture as they reached the page."""
    try:
        site_url = preview.read_site_url(f"http://{request.host}")
    except ValueError:
        return page
    plain = preview.with_site_url(page.plain, site_url)
    return page if plain == page.plain else await asyncio.to_thread(_packed_page, plain)


@lru_cache(maxsize=8)
def _packed_page(plain: bytes) -> Content:
    return _packed(plain, ".html")


def _load(file: Path) -> Content:
    return _packed(file.read_bytes(), file.suffix)


def _packed(plain: bytes, suffix: str) -> Content:
    digest = hashlib.sha256(plain).hexdigest()[:32]
    if suffix in ALREADY_COMPRESSED:
        return Content(digest, plain, None)
    gzipped = gzip.compress(plain, compresslevel=6, mtime=0)
    return Content(digest, plain, gzipped if len(gzipped) < len(plain) else None)


async def _stream(request: web.Request, headers: dict[str, str], body: bytes) -> web.StreamResponse:
    """In chunks, so that each slow phone does not get a copy of a large file in memory."""
    response = web.StreamResponse(headers=headers)
    response.content_length = len(body)
    with suppress(ConnectionError):
        await response.prepare(request)
        if request.method != hdrs.METH_HEAD:
            for start in range(0, len(body), CHUNK_BYTES):
                await response.write(body[start : start + CHUNK_BYTES])
    return response
