"""A host's own prompts, from a file to a player's hand."""

from playwright.sync_api import expect

from game.protocol.limits import LIST_BYTES


def test_a_list_is_opened_checked_kept_and_dealt(party):
    host = party.open_room()
    page = host.page
    prompts = page.get_by_label("Prompts, one on each line")

    def open_file(name, content):
        page.get_by_label("Open a file").set_input_files({"name": name, "mimeType": "", "buffer": content})

    host.pick("Sketchbooks")
    for name in ("Bo", "Chidi", "Dara"):
        host.press("Share this device")
        page.get_by_label("Their name").fill(name)
        host.press("Add player")
        host.reads(f"passes to {name}")
    host.pick("Host’s list", "Starts")
    host.press("Write or open a list")

    for name, content, cause in (
        ("big.txt", b"a\n" * LIST_BYTES, "“big.txt” is larger than 1 MB"),
        ("old.txt", "piñata".encode("cp1252"), "unreadable characters on line 1"),
        ("zeros.txt", bytes(LIST_BYTES), "could not be read as text"),
        ("long.txt", b"cat\n" + b"x" * 101, "Line 2 has a prompt of 101 characters"),
    ):
        open_file(name, content)
        host.reads(cause)
    assert host.accessibility_violations() == []

    open_file("sheet.txt", "piñata\r\n🎂 cake\r\n".encode("utf-16"))
    expect(prompts).to_have_value("piñata\n🎂 cake")
    host.press("Another list")
    open_file(
        "party.csv", 'Prompt;Level\r\n"cat, asleep";1\r\n風船;2\r\n\r\n<b>hat</b>;1\r\n'.encode("utf-8-sig")
    )
    expect(prompts).to_have_value("cat, asleep\n風船\n<b>hat</b>")
    page.get_by_label("Name, to keep it").fill("Party 🎈")
    host.reads("Clearing this site’s data removes them.")
    assert host.accessibility_violations() == []
    host.press("Use this list")
    host.reads("Edit the list (3 prompts)")

    page.reload()
    host.press("Edit the list (3 prompts)")
    host.press("Another list")
    page.get_by_label("Type or paste prompts").fill("1. sun\n2. moon")
    host.press("Check the list")
    expect(prompts).to_have_value("sun\nmoon")
    page.get_by_label("Name, to keep it").fill("Party 🎈")
    host.press("Use this list")
    host.reads("“Party 🎈” is already kept on this device.")
    host.press("Cancel")
    expect(prompts).to_have_value("sun\nmoon")
    host.press("Another list")
    assert host.accessibility_violations() == []
    host.press("Party 🎈 3 prompts")
    prompts.fill(prompts.input_value() + "\nkite")
    host.press("Use this list")

    host.press("Edit the list (4 prompts)")
    host.press("Another list")
    host.reads("Party 🎈 4 prompts")
    host.press("Delete Party 🎈")
    host.press("Delete")
    expect(page.get_by_role("dialog")).not_to_contain_text("Party")
    host.press("Close")

    party.start()
    dealt = set()
    for name in ("Ana", "Bo", "Chidi", "Dara"):
        host.press(f"I’m {name}")
        dealt.add(host.take_turn("choose"))
    assert dealt == {"cat, asleep", "風船", "<b>hat</b>", "kite"}
