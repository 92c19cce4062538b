from xml.etree import ElementTree

from game.page.ui.markup import icons_in, to_html
from game.page.ui.tree import h, icon
from game.protocol.packs import in_a_scene


def test_text_and_attributes_stay_text():
    text = "\"'><b>&amp;</p>"
    element = ElementTree.fromstring(to_html(h("p", {"title": text}, text)))
    assert (element.text, element.attrib, len(element)) == (text, {"title": text}, 0)


def test_what_is_only_for_preact_is_left_out():
    tree = h("p", {"key": 1, "id": None}, None, [h("input", {"spellcheck": False, "defaultValue": "a"}), "b"])
    assert to_html(tree) == '<p><input spellcheck="false">b</p>'


def test_icons_are_found_at_any_depth():
    assert icons_in(h("p", None, icon("cat"), "dog", [h("b", None, icon("icon:fish"))])) == [
        "icon-cat",
        "icon-fish",
    ]


def test_a_name_in_a_scene_is_set_apart_and_stays_text():
    written = to_html(h("bdi", None, in_a_scene("שרה<i>") + " irons a pancake"))
    assert written == '<bdi translate="no"><bdi translate="no">שרה&lt;i&gt;</bdi> irons a pancake</bdi>'
