"""Using the gallery as a player does."""

from playwright.sync_api import expect

STORED = """() => new Promise((done) => glue.gallery.read("", 1000, (_, texts) => done(texts)))"""


def stored_pictures(player):
    texts = player.page.evaluate(STORED)
    return [text for key, text in zip(texts[::2], texts[1::2]) if key.startswith("picture:")]


def open_gallery(player):
    player.page.goto(player.party.url)
    player.press("Gallery")
    expect(player.button("Open a saved game")).to_be_visible()


def pick_file(player, text):
    with player.page.expect_file_chooser() as chooser:
        player.press("Open a saved game")
    chooser.value.set_files({"name": "game.html", "mimeType": "text/html", "buffer": text.encode()})


def open_file(player, text):
    pick_file(player, text)
    expect(player.button("Delete this game")).to_be_visible()


def download(player, button):
    """The file's name and bytes. A phone waits for a second tap."""
    with player.page.expect_download() as started:
        player.press(button)
        if button != "Download" and player.page.evaluate("matchMedia('(pointer: coarse)').matches"):
            player.press("Download")
    return started.value.suggested_filename, started.value.path().read_bytes()
