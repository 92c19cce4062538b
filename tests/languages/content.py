"""English in the page's source that is not a message, and why. A path may end in the name of a constant or function."""

import re

CONTENT = {
    "game/page/features/bots/{answering,captioning,drawing,lexicon,looks,reading,redrawing,scenery,seeing,writing}.py": (
        "What bots read and write is a player's words. Each language has captions of its own."
    ),
    "game/page/features/bots/bot_players.py:{_NAMES,_free_name}": "Bots' names, which every player in a room shares.",
    "game/page/features/bots/faces.py": "Marks.",
    "game/page/pictures/portraits.py:_THICKENING": "CSS.",
    "game/page/features/example_album/pictures.py": "Marks.",
    "game/page/features/sound/{cues,notes,tunes}.py": "Musical notation.",
    "game/page/sketchpad/layouts.py": "The browser's names for keys.",
    "game/page/features/connection_check/settings.py:_EXAMPLES": "Addresses.",
    "game/page/features/pairing/code.py": "SDP, which only browsers read.",
}
# As the browser reports them, and as keyboards have them printed.
KEY_NAMES = "Alt AltGraph Arrow Backspace Control Ctrl Delete Enter Escape Meta Shift Space Tab"
# In selectors, headers and formats.
CODE_WORDS = "bytes dark dialog draft label light px summary"
# The game's, and its typeface's.
PROPER_NAMES = re.compile("Borrowed Strokes|^Borrowed$|^Strokes$|Grandstander")


def is_content(path, names):
    """`names` are those of the definitions that the text is in."""
    ends = ["", *(":" + name for name in names)]
    for place in CONTENT:
        pattern = re.sub(r"{(.*?)}", lambda choice: f"({choice[1].replace(',', '|')})", place)
        if any(re.fullmatch(pattern, path + end) for end in ends):
            return True
    return False
