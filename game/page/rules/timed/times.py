"""The clocks in words. Only the kinds of work that the chosen game has are told of."""

from game.page.screens.model import Model
from game.page.ui.words import _, ngettext
from game.protocol.settings import Pace
from game.protocol.timed import short_seconds, step_seconds
from game.protocol.views import StepKind


def in_full(model: Model, pace: Pace) -> str:
    draw_s, write_s = step_seconds(pace, "picture"), step_seconds(pace, "text")
    only = model.room["plan"].get("only")
    if only == "text":
        return ngettext("{count} second to write.", "{count} seconds to write.", write_s)
    if only and draw_s % 60:
        return ngettext("{count} second to draw.", "{count} seconds to draw.", draw_s)
    if only:
        return ngettext("{count} minute to draw.", "{count} minutes to draw.", draw_s // 60)
    if draw_s % 60:
        return ngettext(
            "{count} second to draw, {write} to write.",
            "{count} seconds to draw, {write} to write.",
            draw_s,
            write=write_s,
        )
    return ngettext(
        "{count} minute to draw, {write} seconds to write.",
        "{count} minutes to draw, {write} seconds to write.",
        draw_s // 60,
        write=write_s,
    )


def once_shrunk(model: Model, pace: Pace) -> str:
    if seconds := _one_short_time(model, pace):
        return ngettext("By the last pass: {count} second.", "By the last pass: {count} seconds.", seconds)
    draw_s, write_s = _short(pace, "picture"), _short(pace, "text")
    return _("By the last pass: {draw} seconds to draw, {write} to write.", draw=draw_s, write=write_s)


def once_most_are_done(model: Model, pace: Pace) -> str:
    if seconds := _one_short_time(model, pace):
        return ngettext(
            "Once most are done: {count} more second.", "Once most are done: {count} more seconds.", seconds
        )
    draw_s, write_s = _short(pace, "picture"), _short(pace, "text")
    return _("Once most are done: {draw} more seconds to draw, {write} to write.", draw=draw_s, write=write_s)


def _one_short_time(model: Model, pace: Pace) -> int | None:
    only = model.room["plan"].get("only")
    return _short(pace, only) if only else None


def _short(pace: Pace, kind: StepKind) -> int:
    return short_seconds(step_seconds(pace, kind), kind)
