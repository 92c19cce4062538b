"""What the tests of each way in have in common: a short game, pairing by hand, and the connection check."""

from playwright.sync_api import expect

from tests.browser.party import Player, press

UNREACHABLE_BROKER = "cannot reach the service that introduces players"


def pick_short_game(host):
    host.pick("2 to 30", "Players")
    host.pick("Presented", "Reveal")
    host.pick("No clock", "Pace")
    host.pick("Off", "Sparks")


def leave_finale(host, pass_time=lambda _: None):
    if host.sees("finale", "lobby") == "finale":
        pass_time(5)
        host.press("Continue")
    host.sees("lobby")


def start_short_game(players):
    """Returns the prompts, once everybody is drawing."""
    host = players[0]
    pick_short_game(host)
    host.reads(f"{len(players)} of 30")
    host.press("Start game")
    prompts = [player.take_turn("choose") for player in players]
    for player in players:
        player.sees("draw")
    return prompts


def text_of(player, selector):
    """Waits for it to be there."""
    return (
        player.page.locator(selector).text_content()
        if isinstance(player, Player)
        else player.text_of(selector)
    )


def whole_album(player):
    """The words of the one on show, once a picture of it has been painted."""
    player.press("See all")
    words = text_of(player, "dialog .album:has([data-painted])")
    player.press("Close")
    return words


def finish_short_game(players, prompts, pass_time=lambda _: None):
    """Everybody must be shown every prompt and every description."""
    texts = list(prompts)
    passes = int(text_of(players[0], ".bar-place").split()[-1])
    for step in range(passes):
        for player in players:
            player.reads(f"Pass {step + 1} of")
            texts.append(player.take_turn("describe" if step % 2 else "draw"))
    shown = dict.fromkeys(players, "")
    for album in range(len(players)):
        for player in players:
            player.sees("reveal")
            player.reads(f"{album + 1} of {len(players)}")
            shown[player] += whole_album(player)
        pass_time(4)
        players[0].press("Continue")
    leave_finale(players[0], pass_time)
    for player in players:
        player.sees("lobby")
        assert [text for text in texts if text not in shown[player]] == [], player.name


def play_short_game(players):
    finish_short_game(players, start_short_game(players))


def own_code(player):
    return player.page.locator("dialog qr-code").get_attribute("text")


def paste(player, code):
    player.page.locator("#field-pairing").fill(code)


def open_pairing_from_home(guest, url):
    guest.page.goto(url)
    guest.press("No internet?")
    guest.press("Pair with a host")


def pair_by_pasting(host, guest):
    """Both have the dialog open."""
    paste(host, guest.page.get_by_label("Your pairing code", exact=True).input_value())
    paste(guest, host.page.get_by_label("Your pairing code", exact=True).input_value())
    expect(guest.page.get_by_role("dialog")).to_have_count(0)


def sign_in(guest):
    guest.sees("join")
    guest.page.get_by_label("Your name").fill(guest.name)
    guest.press("Join")
    guest.sees("lobby")


def save_servers(host, boxes):
    if not host.page.locator("dialog details[open]").count():
        press(host.page.get_by_text("Add a relay, or use your own servers"))
    for label, text in boxes.items():
        host.page.get_by_label(label).fill(text)
    host.press("Save and check")
