"""The dialog of an export: its progress, and then the ways to take the file.

A page is never told whether a download worked, and the browsers inside chat apps drop one without a word. So nothing
here says "saved", and a phone is always shown a way that needs no download.
"""

from typing import Protocol

from game.page.features.archive.exports.export import Export
from game.page.features.archive.job import Job, progress
from game.page.pictures.accounts import in_artists_words
from game.page.screens.model import Model
from game.page.ui.controls import busy, button, note, row, steps, warning
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import does
from game.page.ui.tree import Node, h
from game.page.ui.words import _, rich, sentences

_CAN_BE_HELD = ("strip", "gif", "png", "poster")


class Choices(Protocol):
    def cancel(self) -> None: ...
    def download(self) -> None: ...
    def share(self) -> None: ...
    def make_clipping(self) -> None: ...
    def copy(self) -> None: ...


class Handover(Dialog[Model]):
    def __init__(self, export: Export, choices: Choices) -> None:
        self.export, self._choices = export, choices
        self.job: Job | None = None
        self.closes_to: Dialog[Model] | None = None
        self.problem = ""
        self.was_shown = self.is_made = self.has_tried_download = False
        self.is_put_off = False  # made, and waiting for a moment to be offered
        if export.kind == "poster":
            self.lasts = "room"  # the finale's clock must not snatch it away

    def draw(self, model: Model) -> Frame:
        content: Node
        if self.is_made and self.export.kind == "clipping":
            content = self._moving_steps()
        elif self.is_made:
            content = self._finished_file()
        elif self.problem:
            content = warning(_(self.problem))
        else:
            cancel = button(_("Cancel"), does(self._choices.cancel))
            content = [busy(_("Inking the pages…")), progress(self.job), cancel]
        return Frame(_(self.export.heading), content, style="keep", closes_to=self.closes_to)

    def _finished_file(self) -> Node:
        export, choices, problem = self.export, self._choices, self.problem
        can_share, name = export.maker.canShare(), export.file_name()
        preview: Node = note(_("It is all in one file, which opens in any browser with no connection."))
        if export.kind != "game":
            about = _("Preview of {album}", album=export.model.title(export.index))
            about = _(export.heading) if export.kind == "poster" else about
            if export.kind in ("png", "svg") and (
                account := export.album["links"][export.place].get("account")
            ):
                about = _("{title}. {account}", title=about, account=in_artists_words([account]))
            preview = h("file-preview", {"key": name, "data-alt": about})
        file = h("bdi", {"dir": "ltr"}, name)
        status, label = rich("Ready: {file}", file=file), _("Download")
        if self.has_tried_download:
            status, label = rich("Look in your downloads for {file}", file=file), _("Download again")
        is_in_doubt = export.maker.isHandheld() and (self.has_tried_download or problem or not can_share)
        share = button(_("Share"), does(choices.share), "icon:share-network", "primary")
        ways = (
            h("p", {"class": "note", "role": "status"}, status),
            warning(_(problem)) if problem else None,
            row(share if can_share else None, button(label, does(choices.download), "icon:download-simple")),
            self._other_ways(can_share and not problem) if is_in_doubt else None,
        )
        return h("div", "finished in-doubt" if is_in_doubt else "finished", preview, h("div", "ways", *ways))

    def _other_ways(self, can_share: bool) -> Node:
        advice = None
        if can_share:
            advice = _("Use Share instead.")
        elif self.export.kind in _CAN_BE_HELD:
            advice = _("Hold the picture to see if the app can save it.")
        move = button(_("Use another browser"), does(self._choices.make_clipping), "icon:browsers")
        return [
            note(sentences(_("Inside a chat app, Download may do nothing."), advice)),
            None if self.export.kind == "poster" else move,  # only a page in the room can make one
        ]

    def _moving_steps(self) -> Node:
        """Another browser has none of this one's storage, so the game goes there by the clipboard."""
        lines = (  # a step's lead ends at its newline
            _("Copy the game\nwith the button below."),
            _("Open {site}\nin your usual browser.", site=self.export.short_address),
            _("Choose Gallery,\nthen “Paste a game”. Save it from there."),
        )
        parted = [(lead, rest) for lead, _newline, rest in [line.partition("\n") for line in lines]]
        copy = button(_("Copy the game"), does(self._choices.copy), "icon:copy", "primary")
        return h("div", "moving", steps(parted), copy)
