"""The invite: a QR code, a code to type, and an address to copy or share."""

from game.page.screens.model import Model
from game.page.session.hosting import Hosting
from game.page.ui.controls import button, note, row, warning
from game.page.ui.events import does
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import N_, _, rich
from game.protocol.codes import show_code

_THIS_COMPUTER = ("localhost", "127.0.0.1", "[::1]")
_RETURNS = {"returning": N_("Putting the room back online…"), "back": N_("The room is online again.")}


def copy_button(model: Model, url: str) -> Element:
    return button(_("Copy link"), does(model.copy, url), "icon:copy")


def url_field(url: str, label: str) -> Element:
    return h("input", {"class": "link", "readOnly": True, "value": url, "aria-label": label})


def _come_back(hosting: Hosting) -> Node:
    """Shown on phones and tablets, which stop a page as soon as another app is in front."""
    news = [_(_RETURNS[hosting.broker]), _(" ")] if hosting.broker in _RETURNS else None
    text = _("Send the invite, then come back to this page so friends can get in.")
    return h("p", "note come-back", h("strong", {"role": "status"}, news), text)


def invite(model: Model) -> Node:
    if model.session is None:
        return None
    if model.is_big_screen and (model.room["locked"] or model.room["hides_invite"]):
        return note(
            _("The room is locked.") if model.room["locked"] else _("The host has hidden the invite.")
        )
    url = model.session.invite_url()
    share = button(_("Share"), does(model.share, url), "icon:share-network")
    buttons = row(copy_button(model, url), share if model.device.can_share else None)
    come_back = _come_back(model.session.hosting) if model.session.hosting else None
    if model.joining.hides_invite():  # a share sheet would show it too
        show = button(_("Show the invite"), does(model.joining.hide_invite, False), "icon:eye")
        may_show = model.session.hosting or not model.room["hides_invite"]
        buttons = row(copy_button(model, url), show if may_show else None)
        return [note(_("The invite is hidden, for streaming.")), buttons, come_back]
    address = url.split("//")[-1].split("#")[0]
    is_local = any(address.startswith((host + ":", host + "/")) for host in _THIS_COMPUTER)
    qr_code = h("qr-code", {"text": url, "role": "img", "aria-label": _("QR code of the invite")})
    code = h("strong", {"data-code": ""}, show_code(model.session.code))
    where = h("small", "address", rich("at {address}", address=h("bdi", None, address.rstrip("/"))))
    to_type = h(
        "p", "room-code", h("small", None, _("Room code")), code, where if model.is_big_screen else None
    )
    to_send = None if model.is_big_screen else [buttons, url_field(url, _("Invite link")), come_back]
    return [
        warning(_("The room is locked, so this lets nobody new in.")) if model.room["locked"] else None,
        h("div", "invite", qr_code, to_type, to_send),
        _only_here() if is_local else None,
    ]


def _only_here() -> Node:
    return warning(
        rich(
            "This invite works on this computer only. For phones, start with {command} or {option}.",
            command=h("code", None, "make play LAN=1"),
            option=h("code", None, "--lan"),
        )
    )
