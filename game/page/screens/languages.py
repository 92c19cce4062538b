"""The room's languages in the lobby, and where the translations come from."""

from game.page.screens.model import Model
from game.page.ui.controls import note, warning
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import on_input
from game.page.ui.tree import Node, h, icon
from game.page.ui.words import _, joined, language_code, rich
from game.protocol.languages import ENGLISH


class Translations(Dialog[Model]):
    def draw(self, model: Model) -> Frame:
        code = "" if language_code() == ENGLISH else language_code()
        words = rich(
            "An AI model made the translations, and no native speaker has checked them. To send a correction, tell "
            "whoever runs this site, or edit {folder} in the game’s source and open a pull request.",
            folder=h("code", {"dir": "ltr"}, "game/languages/" + code),
        )
        return Frame(_("Translations by AI"), h("p", None, words))


def _is_mixed(model: Model) -> bool:
    return len(model.languages_in_use()) > 1


def write_in(model: Model) -> Node:
    """For a turn, unless everybody has one language."""
    if not _is_mixed(model):
        return None
    name = model.languages.name(model.languages_in_use()[0])
    return h("span", "tag automatic", icon("globe"), _("Write in: {language}", language=name))


def _choice(model: Model) -> Node:
    asked = model.awaits("write_in")
    options = [h("option", {"value": code, "lang": code}, name) for code, name in model.languages.own_names]

    def ask_for(code: str) -> None:
        model.send("write_in", code)

    value = asked["value"] if asked else model.languages_in_use()[0]
    picker = h("select", {"translate": False, "value": value} | on_input(ask_for), options)
    return h("label", "write-in", h("span", None, _("Language to write in")), picker)


def room_languages(model: Model) -> Node:
    view, name = model.room.get("languages"), model.languages.name
    lines: list[Node] = [_choice(model) if model.is_host else None]
    if _is_mixed(model):
        asked = _(
            "The host asks everyone to write in: {language}", language=name(model.languages_in_use()[0])
        )
        why = _(
            "Everyone reads the game and its prompts in their own language. What players type is not translated."
        )
        lines += [
            None if model.is_host else h("p", "write-in", icon("globe"), h("strong", None, asked)),
            note(why),
        ]
    if view and view["unfiltered"]:
        names = joined([name(code) for code in view["unfiltered"]])
        lines.append(warning(_("The word filter does not cover: {languages}", languages=names)))
    if view and view["missing"]:
        names = joined([name(code) for code in view["missing"]])
        lines.append(
            warning(
                _(
                    "The host could not load the words of: {languages}. In those, only exact guesses match.",
                    languages=names,
                )
            )
        )
    return h("div", "room-languages" + ("" if model.is_host else " card"), *lines) if any(lines) else None
