"""What a host with the overview does about a pass."""

from game.protocol.overview import awaits_teacher, is_overseen


def teachers_move(view, rng):
    """Now and then they hide a page or send one back, and in the end they pass them on."""
    if not is_overseen(view) or view["you"]["seats"]:
        return None
    seat, chance = rng.choice(view["table"]["players"]), rng.random()
    if chance < 0.04:
        return "withhold", [seat, rng.random() < 0.7]
    if chance < 0.06:
        return "send_back", seat
    if not awaits_teacher(view):
        return None
    return ("keep_looking",) if chance < 0.1 else ("pass_on",) if chance < 0.6 else None
