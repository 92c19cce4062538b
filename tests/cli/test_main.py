import re
import signal
import socket
import subprocess
import sys

import pytest
from aiohttp import ClientSession

from game.cli import main as command
from tests.cli.serve.harness import close_code, in_loop

SERVE_A_FOLDER = """
import pathlib, sys
from game.cli import main
main.finished_site = lambda: pathlib.Path(sys.argv[1])
sys.exit(main.main(["serve", "--port", "0"]))
"""


@pytest.fixture(autouse=True)
def scratch_site(site, monkeypatch):
    monkeypatch.setattr(command, "finished_site", lambda: site)


def test_build_copies_the_site_or_says_why_not(tmp_path, capsys):
    assert command.main(["build", str(tmp_path / "out")]) == 0
    assert (tmp_path / "out/index.html").is_file()
    assert command.main(["build", str(tmp_path)]) == 1
    assert "not an earlier build" in capsys.readouterr().err


def test_a_port_in_use_is_explained(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert command.main(["serve", "--port", str(taken.getsockname()[1])]) == 1
    assert "already in use" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["-1", "65536", "http", ""])
def test_a_bad_port_is_explained(port, capsys):
    with pytest.raises(SystemExit):
        command.main(["serve", "--port", port])
    assert "0 to 65535" in capsys.readouterr().err


@in_loop
async def test_serve_prints_its_address_and_stops_quietly_on_ctrl_c(site, pytestconfig):
    server = subprocess.Popen(
        [sys.executable, "-c", SERVE_A_FOLDER, site],
        cwd=pytestconfig.rootpath,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    try:
        address = re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())
        with socket.create_connection(("127.0.0.1", int(address[1]))) as not_http:
            not_http.sendall(b"\x16\x03\x01 hello\r\n\r\n")
            assert b" 400 " in not_http.recv(100)
        async with ClientSession(address[0]) as client:
            assert "Borrowed Strokes" in await (await client.get("/")).text()
            host = await client.ws_connect("/relay?room=r&key=k")
            server.send_signal(signal.SIGINT)
            assert await close_code(host) == 1001
        assert server.communicate(timeout=60)[1] == ""
        assert server.returncode == 0
    finally:
        server.kill()
