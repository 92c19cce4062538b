"""Reads and works a page through the trees that it renders, as a player would: by the words on its controls."""

import json
import re

_ISOLATES = re.compile("[\u2068\u2069]")


def elements(node):
    """Each element of a tree, in order, as tag, attributes and the element itself."""
    if isinstance(node, (list, tuple)):
        yield node[0], node[1] or {}, node
        for child in node[2:]:
            yield from elements(child)


def text_of(node):
    if isinstance(node, (list, tuple)):
        return "".join(map(text_of, node[2:]))
    return _ISOLATES.sub("", node or "")


class Controls:
    """For a page that has `trees`, by root, and `act(root, key, text)`."""

    @property
    def screen(self):
        return self.trees["page"][2][1]["data-screen"]

    @property
    def dialog(self):
        return self.trees["page"][3]

    @property
    def text(self):
        return " ".join(text_of(tree) for tree in self.trees.values())

    @property
    def chosen_game(self):
        """The words on its card in the lobby."""
        cards = elements(self.trees["page"])
        return next(text_of(card) for _, about, card in cards if about.get("class") == "game-card chosen")

    def events(self, attribute="data-do"):
        """Those within reach, each as root, label, key and attributes. An open dialog covers all else."""
        trees = self.trees
        dialog = trees["page"][3]
        return [
            (root, about.get("aria-label") or text_of(node), about[attribute], about)
            for root, tree in ({"page": dialog} if dialog else trees).items()
            for _, about, node in elements(tree)
            if attribute in about
        ]

    def press(self, label, index=0):
        """`label` is a control's whole name, or a pattern for it."""
        found = [event for event in self.events() if _is_named(event[1], label)]
        assert found, f"No {label!r} among {[event[1] for event in self.events()]}"
        root, _, key, about = found[index]
        assert key, f"{label!r} is blocked: {about['data-says']}"
        self.act(root, key, "")

    def tap(self, start, index=0):
        """By the start of its key, for a test that cannot know the words."""
        root, _, key, _ = [event for event in self.events() if event[2].startswith(start)][index]
        self.act(root, key, "")

    def type(self, text, index=0):
        root, _, key, _ = self.events("data-input")[index]
        self.act(root, key, text)

    def submit(self, index=0, **fields):
        root, _, key, _ = self.events("data-submit")[index]
        self.act(root, key, json.dumps(fields, ensure_ascii=False))


def _is_named(name, label):
    return label.fullmatch(name) if isinstance(label, re.Pattern) else name == label
