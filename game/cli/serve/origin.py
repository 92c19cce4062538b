"""Tell this server's own pages from other sites', as browsers let any page open a WebSocket to anywhere."""

import ipaddress

from aiohttp import hdrs, web
from yarl import URL

# Nobody can register a name under these on the internet.
PRIVATE_ENDINGS = (
    ".localhost",
    ".local",
    ".localdomain",
    ".lan",
    ".home",
    ".home.arpa",
    ".internal",
    ".test",
    ".example",
)


def host_name(request: web.Request) -> str:
    """The name or address that the request used, as it is written in a URL."""
    try:
        name = URL(f"http://{request.host}").host_subcomponent
    except ValueError:
        name = None
    if not name:
        raise web.HTTPBadRequest(text="The Host header is not valid.")
    return name


def refuse_other_sites(request: web.Request) -> None:
    origin = request.headers.get(hdrs.ORIGIN)
    if origin is None:  # Browsers always send one, so this is not a web page.
        return
    if origin.lower() != f"http://{request.host}".lower():
        raise web.HTTPForbidden(text="Only pages from this server may connect to it.")
    # Another site can point its own name at this computer, and then its origin matches.
    if not _is_private(host_name(request)):
        raise web.HTTPForbidden(text="Open the game at the address that the server printed.")


def _is_private(name: str) -> bool:
    try:
        ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return "." not in name or name.endswith(PRIVATE_ENDINGS)
    return True
