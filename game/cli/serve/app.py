"""The server's routes."""

import asyncio
from functools import partial
from pathlib import Path

from aiohttp import web

from game.cli.serve.broker import Broker, new_id
from game.cli.serve.files import SiteFiles
from game.cli.serve.lan import invite_address
from game.cli.serve.limits import Limits
from game.cli.serve.origin import host_name
from game.cli.serve.relay import Relay
from game.cli.serve.sockets import Switchboard

SWITCHBOARD = web.AppKey("switchboard", Switchboard)


def create_app(site: Path, *, lan: bool = False, limits: Limits | None = None) -> web.Application:
    app = web.Application()
    board = app[SWITCHBOARD] = Switchboard(limits or Limits())
    app.on_shutdown.append(board.close_all)
    app.router.add_get("/config.json", partial(_config, lan=lan))
    app.router.add_get("/peerjs", Broker(board).connect, allow_head=False)
    app.router.add_get("/peerjs/id", new_id)
    app.router.add_get("/relay", Relay(board).connect, allow_head=False)
    app.router.add_get("/{name:.*}", SiteFiles(site).get)
    return app


async def _config(request: web.Request, *, lan: bool) -> web.Response:
    """Stands in for the site's own config.json, so that a game needs nothing but this server."""
    arrived_on = request.get_extra_info("sockname")
    if arrived_on is None:  # The client has already gone.
        raise web.HTTPBadRequest
    address, port = arrived_on[:2]
    name = host_name(request)
    config: dict[str, object] = {
        # The request's own port is the one that works through a forwarded port, such as a container's.
        "broker": {"host": name, "port": request.url.explicit_port or port, "path": "/", "secure": False},
        "iceServers": [],
        "relay": "relay",
    }
    # Looked up each time, as a laptop may join the party's Wi-Fi after the server starts.
    if lan and (invite := await asyncio.to_thread(invite_address, address)):
        config["inviteBase"] = f"http://{invite}:{port}/"
    return web.json_response(config, headers={"Cache-Control": "no-cache"})
