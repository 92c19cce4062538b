import ipaddress

import pytest
import segno
from hypothesis import given, settings
from hypothesis import strategies as st

from game.page.features.pairing import code as codes
from game.page.features.pairing.addresses import pack_address, show_address
from game.page.features.pairing.code import Code, CodeError, Endpoint, own_endpoint, read_pairing_code
from tests.micropython import run_in_micropython
from tests.page.features.pairing.descriptions import CHROMIUM, FIREFOX, HIDDEN, description

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=100)
PHONE = ("192.168.1.23", "2001:db8::8a2e:370:7334")
CROWDED = (*[f"172.{17 + n}.0.1" for n in range(12)], *[f"fd00::{n}" for n in range(12)], HIDDEN)
PUBLIC = "a=candidate:9 1 UDP 1685987327 203.0.113.7 61000 typ srflx raddr 0.0.0.0 rport 0"


def reply(*shape, **more):
    return Code(own_endpoint(description(*shape, **more)), "7GQ2M4XD", b"\1\2").text()


def problem(text):
    with pytest.raises(CodeError) as raised:
        read_pairing_code(text)
    return str(raised.value)


@pytest.mark.parametrize(
    ("hosts", "credentials", "version"),
    [(PHONE[:1], CHROMIUM, 5), (PHONE, CHROMIUM, 6), ([HIDDEN], FIREFOX, 6), (CROWDED, FIREFOX, 8)],
)
def test_codes_are_small_enough_for_a_laptops_camera(hosts, credentials, version):
    assert segno.make_qr(reply(hosts, credentials), error="L", boost_error=False).version <= version


def test_the_other_side_rebuilds_all_that_it_needs():
    sent = description((*PHONE, HIDDEN), FIREFOX)
    code = read_pairing_code(reply((*PHONE, HIDDEN), FIREFOX))
    rebuilt = code.description().split("\r\n")
    assert (code.room, code.guest_tag) == ("7GQ2M4XD", b"\1\2")
    assert {line for line in sent.split("\r\n") if line.startswith(("a=ice", "a=finger"))} < set(rebuilt)
    assert [line.split()[4:6] for line in rebuilt if line.startswith("a=candidate")] == [
        ["192.168.1.23", "50000"],
        [HIDDEN, "50002"],
        ["2001:0db8:0000:0000:0000:8a2e:0370:7334", "50001"],
    ]


def test_many_addresses_of_one_kind_do_not_crowd_out_the_others():
    rebuilt = read_pairing_code(reply(CROWDED, more=[PUBLIC])).description()
    assert all(host in rebuilt for host in ("172.17.0.1", "fd00:", HIDDEN, "203.0.113.7"))


def test_a_device_with_no_usable_address_is_told_to_join_a_network():
    tcp = "a=candidate:1 1 tcp 1518280447 192.168.1.23 9 typ host tcptype active"
    with pytest.raises(CodeError, match="not on a network"):
        own_endpoint(description(["printer.example"], more=[tcp]))


@SEEDED
@given(st.ip_addresses())
def test_addresses_survive_packing(address):
    if not getattr(address, "ipv4_mapped", None):
        assert ipaddress.ip_address(show_address(pack_address(str(address)))) == address


def test_a_code_survives_a_chat():
    text = reply()
    assert read_pairing_code(f" {text[:40].lower()}\r\n{text[40:]}\xa0\n").text() == text


def test_every_cut_and_every_changed_character_is_refused():
    text = reply()
    for place in range(4, len(text)):
        assert problem(text[:place]) == codes.DAMAGED
        assert problem(text[:place] + "AB"[text[place] == "A"] + text[place + 1 :]) == codes.DAMAGED


def test_other_versions_and_other_text_are_named():
    assert problem("BS2" + reply()[3:]) == codes.OTHER_VERSION
    for text in ("", "https://example.org/#7GQ2M4XD", "BS", "🙂" * 100_000):
        assert problem(text) == codes.NOT_A_CODE
    assert problem(reply() * 1000) == codes.DAMAGED


@pytest.mark.parametrize(
    "change",
    [
        {"name": b"ab\r\na=x"},
        {"name": b"abc"},
        {"password": b"short"},
        {"fingerprint": b"\1"},
        {"addresses": [b"\7\1\2\3\4\5\6"]},
        {"addresses": [b"\0\1\2\3\4\0\0"]},
        {"addresses": [b"\2\1\2\3\4\5\6"]},
        {"addresses": [b""]},
    ],
)
def test_a_right_checksum_does_not_excuse_wrong_contents(change):
    assert problem(Code(Endpoint(**{**vars(own_endpoint(description())), **change})).text()) == codes.DAMAGED


def test_micropython_packs_and_reads_the_same_codes():
    printed = run_in_micropython(
        "from game.page.features.pairing.code import *\n"
        f"text = Code(own_endpoint({description(CROWDED, more=[PUBLIC])!r}), '7GQ2M4XD', b'\\1\\2').text()\n"
        "print(text, read_pairing_code(text.lower() + '\\xa0').description())"
    )
    text = reply(CROWDED, more=[PUBLIC])
    assert printed.split() == [text, *read_pairing_code(text).description().split()]
