"""Picking a list's column, lists at and beyond the limits, and finding a list again."""

import random

import pytest
from playwright.sync_api import expect

from game.protocol.limits import LIST_BYTES, LIST_PROMPTS, TEXT_CHARACTERS
from tests.browser.party import press
from tests.browser.resuming import store

FORM = (
    "Timestamp,Email address,Your name,What shall we draw?,Why?\n"
    f"2031-05-01 08:00,kim@school.example,Kim,a sleepy volcano,{'because ' * 20}\n"
    "2031-05-01 08:02,lee@school.example,Lee,two left boots,I have them\n"
)


@pytest.fixture
def host(party):
    host = party.open_room()
    host.pick("Host’s list", "Starts")
    return host


def open_file(host, name, content):
    host.page.get_by_label("Open a file").set_input_files({"name": name, "mimeType": "", "buffer": content})


def prompts(host):
    return host.page.get_by_label("Prompts, one on each line")


def use(host, text, name=""):
    host.page.get_by_label("Type or paste prompts").fill(text)
    host.press("Check the list")
    host.page.get_by_label("Name, to keep it").fill(name)
    host.press("Use this list")


def test_a_column_is_picked_by_touch_at_every_size(host):
    page = host.page
    host.press("Write or open a list")
    open_file(host, "form.csv", FORM.encode())
    for width, height in ((320, 568), (844, 390), (1440, 900), (390, 844)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.get_by_role("radio", name="What shall we draw?")).to_be_checked()
        expect(prompts(host)).to_have_value("a sleepy volcano\ntwo left boots")
        page.locator(".dialog-body").evaluate("body => body.scrollTo(0, 0)")
        first_prompt_ends = prompts(host).bounding_box()["y"] + 32
        assert first_prompt_ends < page.locator(".list-footer").bounding_box()["y"]
        assert page.locator(".dialog-body").evaluate("body => body.scrollWidth <= body.clientWidth")
        press(page.get_by_role("radio", name="Why?"), by_touch=True)
        host.reads("Line 2 has a prompt of 159 characters")
        press(page.get_by_role("radio", name="Your name"), by_touch=True)
        expect(prompts(host)).to_have_value("Kim\nLee")
        prompts(host).fill("Kim")
        host.reads("Picking another undoes your changes")
        press(page.get_by_role("radio", name="What shall we draw?"), by_touch=True)
    expect(prompts(host)).to_have_value("a sleepy volcano\ntwo left boots")
    assert host.accessibility_violations() == []
    host.press("Use this list")
    host.reads("Edit the list (2 prompts)")


def test_any_file_gets_an_answer(host):
    noise = random.Random(1).randbytes(900_000)
    host.press("Write or open a list")
    for name, content, cause in (
        ("photo.txt", noise, "“photo.txt” could not be read as text"),
        ("noise.txt", noise.replace(b"\0", b"\xff"), "“noise.txt” has unreadable characters"),
        ("controls.txt", b"\x01" * LIST_BYTES, "“controls.txt” could not be read as text"),
        ("erased.txt", b"\xfd" * LIST_BYTES, "“erased.txt” has unreadable characters"),
        ("blank.txt", b"\n" * LIST_BYTES, "There are no prompts here"),
        ("film.txt", b"a" * 20 * LIST_BYTES, "“film.txt” is larger than 1 MB"),
        ("empty.txt", b"", "There are no prompts here"),
    ):
        open_file(host, name, content)
        host.reads(cause)


def test_lists_at_the_limits_are_used_kept_and_opened_again(host):
    def longest(letter):
        return "\n".join(f"{n}{letter}".ljust(TEXT_CHARACTERS - 1, letter) for n in range(LIST_PROMPTS))

    # With a list as an earlier release kept it, this one fills the shelf.
    store(host, "lists", {"version": 1, "lists": {"Old": longest("щ")}})
    host.press("Write or open a list")
    open_file(host, "full.txt", longest("ж").encode().ljust(LIST_BYTES, b"\n"))
    host.page.get_by_label("Name, to keep it").fill("Full")
    host.press("Use this list")
    host.reads("Edit the list (5,000 prompts)")
    host.page.reload()
    host.press("Edit the list (5,000 prompts)")
    assert prompts(host).input_value() == longest("ж")
    expect(host.page.get_by_label("Name, to keep it")).to_have_value("Full")
    host.press("Another list")
    host.press("Old 5,000 prompts")
    assert prompts(host).input_value() == longest("щ")


def test_an_unnamed_list_is_there_to_edit_in_a_new_tab(party, host):
    host.press("Write or open a list")
    use(host, "kite\ndrum")
    host.reads("Edit the list (2 prompts)")
    host.page.close()
    host.new_tab().goto(party.invite)
    host.press("Edit the list (2 prompts)")
    expect(prompts(host)).to_have_value("kite\ndrum")
    host.press("Another list")
    host.press("The list in use (2 prompts)")
    prompts(host).fill("kite\ndrum\npear")
    host.press("Use this list")
    host.reads("Edit the list (3 prompts)")


def test_a_kept_list_is_replaced_once_the_host_agrees(host):
    store(host, "lists", {"version": 1, "lists": {"Week": "kite\ndrum"}})
    host.press("Write or open a list")
    use(host, "sun\nmoon\nstar", "Week")
    host.press("Replace")
    host.press("Edit the list (3 prompts)")
    host.press("Another list")
    host.press("Week 3 prompts")
    expect(prompts(host)).to_have_value("sun\nmoon\nstar")
