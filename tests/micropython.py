import subprocess
from pathlib import Path


def run_in_micropython(source):
    """What it prints."""
    script = Path(__file__).with_suffix(".mjs")
    done = subprocess.run(
        ["node", script], input=source, cwd=script.parents[1], capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout
