"""`python -m tests.languages.wording [PATH...]` lists the words in the source that a translation could not reach.

Text counts as English if it looks like it, or if it has letters and flows to where a player meets it.
"""

import ast
import re
import sys
from collections import defaultdict
from functools import cache
from html.parser import HTMLParser
from string import Formatter

from game.cli.build.languages.messages import worded_files
from game.cli.build.tools import ROOT, STATIC
from tests.languages.content import CODE_WORDS, KEY_NAMES, PROPER_NAMES, is_content
from tests.languages.flow import Module, callee, is_text, pieces

SPOKEN_ATTRIBUTES = {"alt", "placeholder", "title", "data-says", "data-alt"} | {
    "aria-" + name for name in ("label", "description", "roledescription", "valuetext")
}
# What these hold is typed or run as it is, in any language.
CODE_TAGS = ("code", "script", "style")
# Which arguments are messages.
_MESSAGES = {"_": [0], "N_": [0], "rich": [0], "pgettext": [1], "ngettext": [0, 1], "nrich": [0, 1]}
_TRANSLATING = {*_MESSAGES, "sentences", "separated"} - {"N_"}
_SAYING = {"say", "_say", "announce", "sentences"}
_RESHAPING = {"lower", "upper", "capitalize", "title", "replace", "split", "rstrip", "removesuffix"}
# These part whole labels in any language.
_SEPARATORS = (" · ", "\n")
_COMMENT_OR_STRING = re.compile(r"""//.*|/\*[\s\S]*?\*/|(["'`])(?P<text>(?:\\.|(?!\1).)*)\1""")
_OWN_MODULE = "game/page/ui/words.py"


def offences():
    """Each is a path, a line and what is wrong there."""
    found = in_python({_name(path): path.read_text("utf-8") for path in worded_files()})
    for check, paths in (
        (in_javascript, STATIC.rglob("*.js")),
        (in_css, STATIC.rglob("*.css")),
        (in_html, [ROOT / "index.html"]),
    ):
        found += [(_name(path), *offence) for path in paths for offence in check(path.read_text("utf-8"))]
    return sorted(found)


def in_python(sources):
    modules = [Module(name, source) for name, source in sources.items() if name != _OWN_MODULE]
    shown, unseen = _reaching(modules, _shows), _reaching(modules, _hides)
    found = set()
    for module in modules:
        for check in (_glued, _misused, _frozen):
            found |= {(module.name, node.lineno, problem) for node, problem in check(module)}
        for node, problem in _unmarked(module, shown, unseen):
            if not is_content(module.name, list(_definitions_around(module, node))):
                found.add((module.name, node.lineno, problem))
    return sorted(found)


def in_javascript(source):
    for found in _COMMENT_OR_STRING.finditer(source):
        text = re.sub(r"\${.*?}", "", found["text"] or "")
        before = "".join(source[max(0, found.start() - 60) : found.start()].split())
        is_shown = re.search(r"""(textContent|innerText|title|ariaLabel)[=:]$|"aria-label",$""", before)
        is_code = re.search(r"(Error|console\.\w+|querySelector\w*|closest|matches)\($", before)
        if _has_letters(text) if is_shown else _looks_english(text) and not is_code:
            yield source.count("\n", 0, found.start()) + 1, f"English in JavaScript: {found[0]}"


def in_css(source):
    for found in re.finditer(r"(?<![\w-])content:([^;}]*)", source):
        if any(map(_has_letters, re.findall(r"""["'](.*?)["']""", re.sub(r"\\\w+", "", found[1])))):
            yield source.count("\n", 0, found.start()) + 1, f"English in CSS: {found[0]}"


def in_html(source):
    found = []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            named = dict(attributes)
            is_read = re.search("(description|title|alt)$", named.get("name") or named.get("property") or "")
            for name in named.keys() & (SPOKEN_ATTRIBUTES | ({"content"} if is_read else set())):
                self.handle_data(named[name])

        def handle_data(self, text):
            if self.cdata_elem not in ("script", "style") and _has_letters(re.sub(r"\$\w+", "", text)):
                found.append((self.getpos()[0], f"English in HTML: {text.strip()!r}"))

    Reader().feed(source)
    return found


def _name(path):
    return path.relative_to(ROOT).as_posix()


def _has_letters(text):
    """Capitals alone are a code, a unit or a format, as in GIF."""
    return bool(re.search("[A-Za-z][a-z]", PROPER_NAMES.sub("", text)))


@cache
def _code_words():
    styles = "".join(path.read_text("utf-8") for path in STATIC.rglob("*.css"))
    return {*re.findall(r"\.([a-z]+)", styles), *CODE_WORDS.split()}


def _looks_english(text):
    """It has a word with a capital, or plain words with spaces that are not all CSS classes."""
    text = PROPER_NAMES.sub("", re.sub(r"<[^>]*>?", "", text))
    if set(re.findall(r"(?<![\w-])[A-Z][a-z]+\b(?!-[A-Z])", text)) - set(KEY_NAMES.split()):
        return True
    words = {word.strip(".,:;!?…“”()") for word in text.split()}
    plain = {word for word in words if re.fullmatch("[a-z’]{2,}", word)}
    return " " in text and not re.search(r"[=\[{']|\w\(|: \w+\)", text) and bool(plain - _code_words())


def _reaching(modules, ends):
    """Every expression that flows to what `ends` finds in a node, also by way of functions' parameters."""
    reached = set()
    calls = defaultdict(list)
    for module in modules:
        for call in module.calls:
            calls[callee(call)].append((module, call))
    waiting = [(module, value) for module in modules for node in module.nodes for value in ends(node)]
    while waiting:
        module, value = waiting.pop()
        for origin in set(module.origins(value, opens=True)) - reached:
            reached.add(origin)
            waiting += [(module, piece) for piece in pieces(origin)]
            if isinstance(origin, ast.arg):
                waiting += _arguments_for(module, origin, calls)
    return reached


def _shows(node):
    match node:
        case ast.Call(ast.Name("h"), [_, _, *children]):
            return children
        case ast.Call(_, arguments) if callee(node) in _SAYING:
            return arguments
        case ast.Call(_, _, keywords) if callee(node) in _MESSAGES:
            return [keyword.value for keyword in keywords if keyword.arg]
        case ast.Dict(keys, values):
            return [
                value for key, value in zip(keys, values) if is_text(key) and key.value in SPOKEN_ATTRIBUTES
            ]
        case ast.Assign([ast.Subscript(_, ast.Constant(key))], value) if key in SPOKEN_ATTRIBUTES:
            return [value]
    return []


def _hides(node):
    if callee(node) == "h":
        return node.args[1:2]
    pairs = zip(node.keys, node.values) if isinstance(node, ast.Dict) else []
    return [
        value for key, value in pairs if is_text(key) and key.value in ("class", "key", "aria-describedby")
    ]


def _arguments_for(module, parameter, calls):
    function = module.function_around(parameter)
    name = getattr(function, "name", "")
    name = module.parent[function].name if name == "__init__" else name
    names = [each.arg for each in function.args.args if each.arg != "self"]
    for caller, call in calls[name] if name else []:
        if caller.home_of(call) == module.dotted_name:
            given = dict(zip(names, call.args)) | {keyword.arg: keyword.value for keyword in call.keywords}
            is_rest = parameter is function.args.vararg
            yield from (
                (caller, value)
                for value in (call.args[len(names) :] if is_rest else [given.get(parameter.arg)])
            )


def _definitions_around(module, node):
    for outer in module.ancestors(node):
        match outer:
            case ast.FunctionDef(name) | ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                yield name


def _is_code(module, node):
    """A docstring, a type, a key, a thing compared, or a fault that is for developers."""
    match module.parent[node]:
        case ast.Expr() | ast.Compare() | ast.Assert():
            return True
        case ast.Dict(keys) if node in keys:
            return True
        case ast.Call(_, [first, *_]) as call if first is node:
            if callee(call) in ("cast", "TypeVar", "ParamSpec", "startswith", "endswith", "get"):
                return True
    for inner, outer in zip([node, *module.ancestors(node)], module.ancestors(node)):
        if inner in (getattr(outer, part, None) for part in ("slice", "annotation", "returns")):
            return True
        if re.fullmatch("(Value|Type|Key|Runtime|Assertion|OS)Error", callee(outer)):
            return True
        if isinstance(outer, ast.AnnAssign) and getattr(outer.annotation, "id", "") == "TypeAlias":
            return True
    return False


def _unmarked(module, shown, unseen):
    for node in module.nodes:
        if callee(node) == "N_" and node in shown:
            yield node, f"shown without _(): {ast.unparse(node)}"
        if not is_text(node) or not _has_letters(node.value) or callee(module.parent[node]) in _MESSAGES:
            continue
        if any(
            callee(outer) == "h" and ast.unparse(outer.args[0])[1:-1] in CODE_TAGS
            for outer in module.ancestors(node)
        ):
            continue
        if node in shown or (
            _looks_english(node.value) and node not in unseen and not _is_code(module, node)
        ):
            yield node, f"not a message: {node.value[:60]!r}"


def _glued(module):
    for node in module.nodes:
        parts = pieces(node)
        if callee(node) in _RESHAPING and isinstance(node.func, ast.Attribute):
            parts = [node.func.value]
        beside = [
            origin for part in parts for piece in [part, *pieces(part)] for origin in module.origins(piece)
        ]
        if any(is_text(text) and (text.value in _SEPARATORS or "<" in text.value) for text in beside):
            continue
        origins = [origin for part in parts for origin in module.origins(part, opens=callee(node) == "join")]
        if any(callee(origin) in ("_", "N_", "ngettext", "pgettext", "sentences") for origin in origins):
            yield node, f"made out of a message: {ast.unparse(node)[:70]}"


def _misused(module):
    for node in module.nodes:
        if isinstance(node, ast.Name) and node.id == "_" and isinstance(node.ctx, ast.Store):
            yield node, "_ is a throwaway name"
    for call in module.calls:
        if callee(call) == "h" and any(callee(style) in _TRANSLATING for style in call.args[1:2]):
            yield call, "a message in the place of a class"
        if callee(call) not in _MESSAGES:
            continue
        texts = []
        for message in (call.args[place] for place in _MESSAGES[callee(call)]):
            origins = list(module.origins(message))
            if is_text(message):
                texts.append(message.value)
            elif callee(call) not in ("_", "rich") or any(
                (is_text(o) and o.value) or pieces(o) for o in origins
            ):
                yield call, f"the message is not written out: {ast.unparse(message)[:70]}"
            else:
                texts += [o.args[0].value for o in origins if callee(o) == "N_" and is_text(o.args[0])]
        yield from ((call, f"a piece of a sentence: {text!r}") for text in texts if _is_piece(text))
        yield from ((call, problem) for problem in _wrong_values(call, texts))


def _is_piece(text):
    return _has_letters(text) and text != text.strip()


def _wrong_values(call, texts):
    fields = {field for text in texts for _, field, _, _ in Formatter().parse(text) if field is not None}
    yield from (f"{{{field}}} is not a plain name" for field in fields if not field.isidentifier())
    passed = {keyword.arg for keyword in call.keywords}
    if texts and callee(call) != "N_" and None not in passed:
        implied = {"count"} if callee(call) in ("ngettext", "nrich") else set()
        yield from (f"{{{name}}} is not passed" for name in fields - passed - implied if name.isidentifier())
        yield from (f"{name} is passed, but not in the message" for name in passed - fields)


def _frozen(module):
    """What is translated once stays in the language of that moment."""
    translating = set(_TRANSLATING)
    for call in module.calls:
        if callee(call) in _TRANSLATING and (function := module.function_around(call)):
            translating.add(getattr(function, "name", "_"))
    for call in module.calls:
        function = module.function_around(call)
        is_default = function and function.args in module.ancestors(call)
        is_cached = "cache" in map(ast.unparse, getattr(function, "decorator_list", []))
        if callee(call) in translating and (not function or is_default or is_cached):
            yield call, f"translated only once: {ast.unparse(call)[:70]}"


if __name__ == "__main__":
    listed = [offence for offence in offences() if any(part in offence[0] for part in sys.argv[1:] or [""])]
    for path, line, problem in listed:
        print(f"{path}:{line}: {problem}")
    sys.exit(bool(listed))
