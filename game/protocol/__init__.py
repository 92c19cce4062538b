"""What the host and the pages agree on. Runs on CPython and on MicroPython."""
