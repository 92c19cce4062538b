"""An album of one picture in the HTML file, where they hang side by side under the prompt that they share."""

from game.page.features.archive.saved.saved_model import SavedModel
from game.page.screens.widgets import people
from game.page.screens.widgets.album import page
from game.page.screens.widgets.album_score import page_score, score_of
from game.page.screens.widgets.exhibits import prompt_of, recognition
from game.page.ui.controls import note
from game.page.ui.tree import Element, h
from game.page.ui.words import _, rich
from game.protocol.timed import PICTURE_PAGE


def exhibit(model: SavedModel, index: int) -> Element:
    album, score = model.album(index), score_of(model, index)
    is_common = album["links"][0].get("common")
    title = rich(model.title_message(index), name=people.name(model.owner(index)), label=model.labels[index])
    has_picture = len(album["links"]) > PICTURE_PAGE
    article = h(
        "article",
        {"id": f"album-{index + 1}", "class": "exhibit"},
        h("h3" if is_common else "h2", "hidden" if has_picture else "", title),
        page(model, index, PICTURE_PAGE, page_score(score, PICTURE_PAGE))
        if has_picture
        else note(_("No picture was handed in.")),
        None if is_common else h("p", "asked", prompt_of(album)),
        note(recognition(model, score["recognition"])) if "recognition" in score else None,
    )
    return h("", None, h("h2", "asked", prompt_of(album)) if is_common and index == 0 else None, article)
