"""Names a key press on any keyboard layout.

What a key types comes first, so French, German and Dvorak keep their own letters. A key that types no Latin letter
also stands for what an American keyboard has in its place, which is what most such keyboards print on it too.
"""

_SIGNS = {"Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]"}
_SHIFTED_SIGNS = {"Equal": "+", "Slash": "?"}
_FIRST_NOT_LATIN = "\u0370"
# What a browser gives for a key that an input method has taken, or that types two letters.
_UNKNOWN = ("Process", "Unidentified")


def key_names(key: str, code: str, held: str) -> list[str]:
    """Such as "Ctrl+Shift+z", the likeliest first. `held` has the names of the modifiers that are down."""
    is_ascii = len(key.encode()) == len(key)
    is_sign = is_ascii and len(key) == 1 and not key.isalpha()
    if "Alt" in held:
        # AltGr, or a Mac's Option, is how many layouts type a bracket. Windows may add Ctrl to it.
        return [key] if is_sign and not key.isdigit() else []
    control = "Ctrl+" if "Control" in held or "Meta" in held else ""
    shift = "Shift+" if "Shift" in held else ""
    if is_ascii and not is_sign and key not in _UNKNOWN:
        return [control + shift + (key.lower() if len(key) == 1 else key)]
    # Shift is part of a sign such as "+" or "?" already.
    names = [control + key] if is_sign else []
    # Arabic has signs above its letters. Without Shift a sign in a letter's place, as on Dvorak, is only a sign.
    if code.startswith("Key") and (shift or not is_sign):
        names.append(control + shift + code[3:].lower())
    elif code.startswith("Digit") and not shift:
        names.append(control + code[5:])
    elif key >= _FIRST_NOT_LATIN or key in _UNKNOWN:
        sign = (_SHIFTED_SIGNS if shift else _SIGNS).get(code)
        names += [control + sign] if sign else []
    return names
