"""Every file here is a flow: it holds a `FLOW`, and its name is the setting's value."""

import os
from importlib import import_module

from game.host.flow import Flow

STANDARD = "classic"

# In the browser the files are compiled, so they end in .pyc.
_NAMES = {name.partition(".")[0] for name in os.listdir(__path__[0]) if name[0].isalpha()}

FLOWS: dict[str, Flow] = {
    name: import_module(f"{__name__}.{name}").FLOW for name in (STANDARD, *sorted(_NAMES - {STANDARD}))
}
