"""A server on loopback for one test, which fails if the server logs an error or keeps anything."""

import asyncio
import functools
import logging
from contextlib import asynccontextmanager
from logging.handlers import BufferingHandler
from pathlib import Path

from aiohttp import TCPConnector, WSMsgType
from aiohttp.test_utils import TestClient, TestServer
from hypothesis import settings

from game.cli.serve.app import SWITCHBOARD, create_app
from game.cli.serve.limits import Limits
from tests.effort import examples

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=examples(60, quick=20))
NO_SITE = Path(__file__).parent / "no-site"
HUNG_SECONDS = 60


def in_loop(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(asyncio.wait_for(test(*args, **kwargs), HUNG_SECONDS))

    return run


@asynccontextmanager
async def running(site=NO_SITE, lan=False, **limits):
    errors = BufferingHandler(1000)
    errors.setLevel(logging.ERROR)
    logging.getLogger().addHandler(errors)
    app = create_app(site, lan=lan, limits=Limits(**limits))
    # The test server cancels a handler whose client has gone, which the real one does not.
    server = TestServer(app)
    try:
        async with TestClient(server, connector=TCPConnector(limit=0)) as client:
            server.runner.server.handler_cancellation = False
            yield client
    finally:
        logging.getLogger().removeHandler(errors)
    assert [errors.format(record) for record in errors.buffer] == []
    assert (app[SWITCHBOARD].lines, app[SWITCHBOARD].queued_bytes) == (set(), 0)


async def close_code(socket):
    message = await socket.receive()
    assert message.type is WSMsgType.CLOSE
    return message.data
