"""MicroPython's WebAssembly, with one fault in its garbage collector mended.

Its heap grows by areas. After a collection, `gc_sweep_free_blocks` in py/gc.c gives an area back if the last block in
use is number 0, which it takes to mean none. So an object of one block, such as a pair, is destroyed if it is alone at
the start of an area, and the page dies when it next reads it. No setting prevents that, so the build makes it keep
every area. WebAssembly's memory never shrinks anyway.
"""

from game.cli.build.tools import NODE_MODULES

MICROPYTHON = NODE_MODULES / "@micropython/micropython-webassembly-pyscript"

_LAST_USED_BLOCK = bytes.fromhex("200c")  # local.get 12
_ONE = bytes.fromhex("4101")  # i32.const 1
# Unless that is zero, go on to the next area. Otherwise take this one out of the list.
_GIVE_BACK_IF_ZERO = bytes.fromhex("45 0d00 2006 210d 0c01 0b 200d 2006 280200 360200")


def mended(wasm: bytes) -> bytes:
    faulty = _LAST_USED_BLOCK + _GIVE_BACK_IF_ZERO
    if wasm.count(faulty) != 1:
        raise SystemExit(f"This is not the MicroPython that the build knows how to mend. See {__file__}.")
    return wasm.replace(faulty, _ONE + _GIVE_BACK_IF_ZERO)


def page_wasm() -> bytes:
    return mended((MICROPYTHON / "micropython.wasm").read_bytes())
