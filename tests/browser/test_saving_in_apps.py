"""Exports in the browsers inside chat apps, which ignore a download without a word."""

import base64
import io
import json

from PIL import Image
from playwright.sync_api import expect

from tests.browser.gallery_visitor import STORED, download, open_file, open_gallery
from tests.page.features.archive.samples import HOSTILE_NAMES, HOSTILE_TEXTS, as_file, sample

# Android's WebView has no share sheet and refuses the clipboard API. A download goes to the app, which drops it.
ANDROID_APP = """
    delete Navigator.prototype.share;
    delete Navigator.prototype.canShare;
    Clipboard.prototype.writeText = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
    HTMLAnchorElement.prototype.click = () => {};
"""


def in_an_app(party, game):
    player = party.device("Ana", is_mobile=True)
    player.context.add_init_script(ANDROID_APP)
    open_gallery(player)
    open_file(player, as_file(*game))
    return player


def stored(player):
    return [json.loads(text) if text.startswith("{") else text for text in player.page.evaluate(STORED)]


def test_a_picture_can_be_held_to_save_and_nothing_is_called_saved(party):
    player = in_an_app(party, sample())
    for button, kind in (("Save as a picture", "PNG"), ("Save as a GIF", "GIF")):
        player.press(button)
        player.reads("Hold the picture")
        # An app's menu is given only the address, and cannot read one that is a blob's.
        address = player.page.get_by_role("img", name="Preview").get_attribute("src")
        assert Image.open(io.BytesIO(base64.b64decode(address.partition(";base64,")[2]))).format == kind
        player.press("Download")
        player.reads("Look in your downloads")
        expect(player.page.get_by_role("dialog")).not_to_contain_text("Downloaded")
        assert player.accessibility_violations() == []
        player.close_dialog()


def test_a_game_moves_by_the_clipboard_to_a_browser_that_can_download(party):
    player = in_an_app(party, sample(HOSTILE_NAMES, HOSTILE_TEXTS))
    player.press("Save albums")
    player.press("Use another browser")
    player.press("Copy the game")
    player.reads("Copied.")
    player.reads(party.url.removeprefix("http://").rstrip("/"))
    assert player.accessibility_violations() == []

    elsewhere = party.device("Ana’s other browser", has_touch=False)
    open_gallery(elsewhere)
    elsewhere.press("Paste a game")
    box = elsewhere.page.get_by_label("Paste the game here")
    box.fill("A shopping list")
    elsewhere.reads("That is not a saved Borrowed Strokes game")
    assert elsewhere.accessibility_violations() == []
    box.press("ControlOrMeta+V")
    expect(elsewhere.button("Delete this game")).to_be_visible()
    assert stored(elsewhere) == stored(player)
    assert download(elsewhere, "Save as a picture")[1].startswith(b"\x89PNG")
