import asyncio
import gzip
import threading

import pytest
from yarl import URL

from tests.cli.serve.harness import in_loop, running


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("a.wasm", "application/wasm"),
        ("a.mjs", "text/javascript"),
        ("a.webmanifest", "application/manifest+json"),
        ("é 絵.unknown", "application/octet-stream"),
    ],
)
@in_loop
async def test_files_come_whole_compressed_and_typed(site, name, kind):
    content = bytes(range(256)) * 3000
    (site / name).write_bytes(content)
    async with running(site) as client:
        response = await client.get(f"/{name}")
        assert (response.content_type, response.headers["Content-Encoding"]) == (kind, "gzip")
        assert await response.read() == content
        head = await client.head(f"/{name}")
        assert (head.content_length, await head.read()) == (response.content_length, b"")
        for accepted in ("identity", "gzip;q=0", "br, gzip; q=0.0"):
            plain = await client.get(f"/{name}", headers={"Accept-Encoding": accepted})
            assert "Content-Encoding" not in plain.headers
            assert await plain.read() == content


@in_loop
async def test_a_gz_file_is_data(site):
    archive = gzip.compress(b"code" * 1000, compresslevel=0)
    (site / "page.tar.gz").write_bytes(archive)
    async with running(site) as client:
        response = await client.get("/page.tar.gz")
        assert "Content-Encoding" not in response.headers
        assert await response.read() == archive
        assert (await client.get("/page.tar")).status == 404


@in_loop
async def test_only_assets_that_exist_are_immutable(site):
    async with running(site) as client:
        assert "immutable" in (await client.get("/assets/abc/page.mjs")).headers["Cache-Control"]
        for path in ("/", "/licences.txt", "/config.json", "/assets/missing.js"):
            assert (await client.get(path)).headers["Cache-Control"] == "no-cache"


@in_loop
async def test_an_etag_holds_until_the_file_changes(site):
    async with running(site) as client:
        held = {"If-None-Match": (await client.get("/")).headers["ETag"]}
        assert (await client.get("/", headers=held)).status == 304
        (site / "index.html").write_text("rebuilt")
        assert await (await client.get("/", headers=held)).text() == "rebuilt"


@in_loop
async def test_a_file_is_compressed_once_and_off_the_loop(site, monkeypatch):
    threads, compress = [], gzip.compress

    def spy(*args, **kwargs):
        threads.append(threading.current_thread())
        return compress(*args, **kwargs)

    monkeypatch.setattr(gzip, "compress", spy)
    async with running(site) as client:
        await asyncio.gather(*(client.get(path) for path in ["/", "/index.html"] * 6))
    assert len(threads) == 1
    assert threads[0] is not threading.current_thread()


@in_loop
async def test_no_path_leaves_the_site(site):
    secret = site.parent / "secret.txt"
    secret.write_text("private")
    (site / "link.txt").symlink_to(secret)
    (site / "up").symlink_to(site.parent)
    (site / "loop").symlink_to(site / "loop")
    paths = ["../secret.txt", "%2e%2e/secret.txt", "..%2fsecret.txt", "..%5csecret.txt", secret.as_posix()]
    paths += ["link.txt", "up/secret.txt", "loop", "assets", "assets/", "a%00", "%ff", "%0a", "a" * 5000]
    paths += ["assets/../index.html", "index.html/x"]
    async with running(site) as client:
        for path in paths:
            response = await client.session.get(URL(f"{client.make_url('/')}{path}", encoded=True))
            assert response.status == 404, path
