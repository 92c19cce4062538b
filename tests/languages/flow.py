"""Where a value in the page's Python comes from, as far as one module's text can tell."""

import ast
from collections import defaultdict

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


def callee(node):
    """The last name of what a call calls, or "" for anything else."""
    return getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def pieces(node):
    """What an f-string, a sum, a format or a join is made of."""
    match node:
        case ast.JoinedStr(values):
            return [getattr(value, "value", None) if not is_text(value) else value for value in values]
        case ast.BinOp(left, ast.Add() | ast.Mod(), right) | ast.AugAssign(left, ast.Add(), right):
            return [left, right]
        case ast.Call(ast.Attribute(owner, "join" | "format"), arguments, keywords):
            return [owner, *arguments, *(keyword.value for keyword in keywords)]
    return []


class Module:
    def __init__(self, name, source):
        self.name, self.dotted_name = name, name.removesuffix(".py").replace("/", ".")
        self._imported_from = {}
        self.nodes = list(ast.walk(ast.parse(source)))
        self.calls = [node for node in self.nodes if isinstance(node, ast.Call)]
        self.parent = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self._values = defaultdict(list)  # by function and name
        self._results = defaultdict(list)  # by a function's name
        for node in self.nodes:
            self._note(node)

    def ancestors(self, node):
        while node := self.parent.get(node):
            yield node

    def function_around(self, node):
        return next((outer for outer in self.ancestors(node) if isinstance(outer, FUNCTIONS)), None)

    def home_of(self, call):
        """The module that defines what is called. None for a method of another object."""
        match call.func:
            case ast.Name(name):
                return self._imported_from.get(name, self.dotted_name)
            case ast.Attribute(ast.Name("self")):
                return self.dotted_name
            case ast.Attribute(ast.Name(name)) if name in self._imported_from:
                return f"{self._imported_from[name]}.{name}"
        return None

    def origins(self, node, opens=False, seen=None):
        """The expressions that `node` may be. With `opens`, also what any list or table among them holds."""
        seen = set() if seen is None else seen
        if node is None or (node, opens) in seen:
            return
        seen.add((node, opens))
        match node:
            case ast.IfExp(_, one, other):
                earlier = [one, other]
            case ast.BoolOp(_, values):
                earlier = values
            case ast.Starred(value) | ast.NamedExpr(_, value):
                earlier = [value]
            case ast.List(items) | ast.Tuple(items) | ast.Dict(_, items) if opens:
                earlier = items
            case ast.ListComp(item) | ast.GeneratorExp(item) | ast.DictComp(_, item) if opens:
                earlier = [item]
            case ast.Subscript(table) | ast.Call(ast.Attribute(table, "get")):
                earlier = self._entries(table, seen)
            case ast.Name(name):
                scopes = [outer for outer in self.ancestors(node) if isinstance(outer, FUNCTIONS)]
                earlier = next(
                    filter(None, (self._values.get((scope, name)) for scope in [*scopes, None])), []
                )
            case ast.Call(ast.Name(name)) | ast.Call(ast.Attribute(ast.Name("self"), name)) if (
                name in self._results
            ):
                earlier = self._results[name]
            case _:
                yield node
                return
        for value in earlier:
            yield from self.origins(value, opens, seen)

    def _entries(self, table, seen):
        """Not of a tuple, whose entries are often of different kinds."""
        tables = self.origins(table, seen=set(seen))
        return [entry for found in tables if isinstance(found, ast.Dict) for entry in found.values]

    def _note(self, node):
        match node:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, value) | ast.NamedExpr(target, value):
                self._bind(target, value)
            case ast.AugAssign(target, _, value):
                self._bind(target, value)
            case ast.Call(ast.Attribute(target, "append"), [value]):
                self._bind(target, ast.List([value]))
            case ast.ImportFrom(module, aliases):
                self._imported_from |= {alias.name: module for alias in aliases}
            case ast.arg(name):
                self._values[self.function_around(node), name].append(node)
            case ast.Return(value):
                self._results[self.function_around(node).name].append(value)

    def _bind(self, target, value):
        if isinstance(target, ast.Name):
            self._values[self.function_around(target), target.id].append(value)
        elif isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            for pair in zip(target.elts, value.elts):
                self._bind(*pair)
