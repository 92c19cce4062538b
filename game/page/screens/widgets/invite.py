"""The invite: a QR code, a code to type, and a link to copy or share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.ui.controls import button, note
from game.page.ui.tree import does, h, icon
from game.protocol.codes import show_code

if TYPE_CHECKING:
    from game.page.screens.model import Model
    from game.page.session.session import Hosting
    from game.page.ui.tree import Node

_THIS_COMPUTER = ("localhost", "127.0.0.1", "[::1]")
_RETURNS = {"returning": "Putting the room back online… ", "back": "The room is online again. "}


def warning(*children: Node) -> Node:
    return h("div", {"class": "warning", "role": "status"}, icon("warning"), h("div", None, *children))


def _come_back(hosting: Hosting | None) -> Node:
    """Shown on phones and tablets, which stop a page as soon as another app is in front."""
    if hosting is None:
        return None
    news = h("strong", {"role": "status"}, _RETURNS.get(hosting.broker))
    text = "Send the invite, then come back to this page so friends can get in."
    return h("p", {"class": "note come-back"}, news, text)


def invite(model: Model) -> Node:
    if model.session is None:
        return None
    if model.is_big_screen and (model.room["locked"] or model.room["hides_invite"]):
        return note("The room is locked." if model.room["locked"] else "The host has hidden the invite.")
    link = model.session.invite_link()
    share = (
        button("Share", does("app.share", link), "icon:share-network")
        if model.app.platform.can_share
        else None
    )
    buttons = h("div", {"class": "row"}, button("Copy link", does("app.copy", link), "icon:copy"), share)
    come_back = _come_back(model.session.hosting)
    if model.app.joining.hides_invite:
        show = button("Show the invite", does("door.hide_invite", "false"), "icon:eye")
        return [note("The invite is hidden, for streaming."), buttons, come_back, show]
    address = link.split("//")[-1].split("#")[0]
    is_local = any(address.startswith((host + ":", host + "/")) for host in _THIS_COMPUTER)
    field = {"class": "link", "readOnly": True, "value": link, "aria-label": "Invite link"}
    return [
        warning("The room is locked, so this lets nobody new in.") if model.room["locked"] else None,
        h(
            "div",
            {"class": "invite"},
            h("qr-code", {"text": link, "role": "img", "aria-label": "QR code of the invite"}),
            h(
                "p",
                {"class": "room-code"},
                h("small", None, "Room code"),
                h("strong", {"data-code": ""}, show_code(model.session.code)),
                h("small", {"class": "address"}, "at ", h("bdi", None, address.rstrip("/"))),
            ),
            None if model.is_big_screen else [buttons, come_back, h("input", field)],
        ),
        warning(
            "This invite works on this computer only. For phones, start with ",
            h("code", None, "make play LAN=1"),
            " or ",
            h("code", None, "--lan"),
            ".",
        )
        if is_local
        else None,
    ]
