"""Every file here is a flow: it holds a `FLOW`, and its name is the setting's value."""

import os
from importlib import import_module

from game.host.flow import Flow

STANDARD = "classic"


def find_flows() -> dict[str, Flow]:
    """The standard one first. In the browser the files are compiled, so their endings vary."""
    names = {name.partition(".")[0] for path in __path__ for name in os.listdir(path) if name[0].isalpha()}
    return {name: import_module(f"{__name__}.{name}").FLOW for name in (STANDARD, *sorted(names))}


FLOWS = find_flows()
