"""What is left of code once its names, layout, comments and order are gone."""

import ast
import builtins
import re
import warnings
from copy import copy
from dataclasses import dataclass, field
from typing import Any

_MAGIC = re.compile(r"^([ \t]*)[%!](?=[%A-Za-z]).*", re.M)
_OWN_ATTRIBUTE = re.compile(r"\bdef (\w+)|\bself\.(\w+)|^[ \t]+(\w+): *[\w\"']", re.M)
_SEEDING = re.compile(r"seed|default_rng|RandomState|random_state|^Random$|PCG64")
_BUILTINS = frozenset(dir(builtins))
_BLOCKS = ("body", "handlers", "cases", "orelse", "finalbody")
_LEFT_OUT = {*_BLOCKS, "annotation", "returns", "type_comment", "type_params", "ctx", "kind", "simple", "name"}
_COMMUTING = (ast.Add, ast.Mult)
_MIRRORED = {ast.Gt: ast.Lt, ast.GtE: ast.LtE}
_SILENT = (ast.Pass, ast.Global, ast.Nonlocal)


@dataclass(slots=True)
class Statement:
    """A simple statement, or the head of a compound one."""

    text: int  # which of the student's texts it is in
    first: int  # lines, from 1
    last: int
    shape: str = ""
    size: int = 0  # operations and operands
    parts: list[tuple[str, int]] = field(default_factory=list)  # the shapes and sizes of its calls and operations
    numbers: list[float] = field(default_factory=list)
    strings: list[str] = field(default_factory=list)
    reads: dict[str, "Statement | None"] = field(default_factory=dict)  # each name, and what last set it


class Code:
    """The statements of one student's texts."""

    def __init__(self, sources: dict[int, str]) -> None:
        self.statements: list[Statement] = []
        self.docstrings: list[tuple[int, int, str]] = []  # text, line and words
        self.unparsed: list[int] = []
        self.seeds: set[int] = set()
        self._own = {name for source in sources.values() for names in _OWN_ATTRIBUTE.findall(source) for name in names}
        self._imported: dict[str, str] = {}
        self._mentions: dict[str, int] = {}  # how often this statement has each name
        self._written: list[str] = []
        self._now = Statement(0, 0, 0)
        setters: dict[str, Statement] = {}
        for text, source in sources.items():
            try:
                with warnings.catch_warnings(action="ignore"):
                    tree = ast.parse(_MAGIC.sub(r"\1pass", source))
                self._block(tree.body, text, setters)
            except (SyntaxError, ValueError, RecursionError, MemoryError):
                self.unparsed.append(text)
        for statement in self.statements:  # a function may use what is defined below it
            for name, setter in statement.reads.items():
                statement.reads[name] = setter or setters.get(name)

    def _block(self, body: list[Any], text: int, setters: dict[str, Statement]) -> None:
        for node in _without_aliases(body):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    module = isinstance(node, ast.Import) or alias.name == "pyplot"
                    self._imported[alias.asname or alias.name.partition(".")[0]] = "" if module else alias.name
            elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                self.docstrings.append((text, node.lineno, str(node.value.value)))
            elif not isinstance(node, _SILENT):
                self._statement(node, text, setters)

    def _statement(self, node: Any, text: int, setters: dict[str, Statement]) -> None:
        blocks = [getattr(node, name) for name in _BLOCKS if name in node._fields]
        placed = getattr(node, "pattern", node)
        last = max(placed.lineno, blocks[0][0].lineno - 1) if blocks and "body" in node._fields else placed.lineno
        self._now = now = Statement(text, placed.lineno, last if blocks else node.end_lineno)
        self._mentions, self._written = {}, []
        node = _as_assignment(node)
        pieces = [self._shape(value) for name, value in ast.iter_fields(node) if name not in _LEFT_OUT]
        now.shape = f"{type(node).__name__}({','.join(pieces)}){sorted(self._mentions.values())}"
        now.numbers.sort()
        now.reads = {name: setters.get(name) for name in now.reads}
        self.statements.append(now)
        is_definition = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
        inner = dict(setters) if is_definition and len(setters) < 2_000 else setters
        inner.update(dict.fromkeys(self._written, now))
        for block in blocks:
            self._block(block, text, inner)
        if is_definition:
            setters[node.name] = self.statements[-1]  # usually what it returns

    def _shape(self, node: Any) -> str:
        kind: type = type(node)  # compared by identity, which is quicker than `isinstance`
        now = self._now
        if kind is ast.Name:
            if node.id in self._imported and not self._imported[node.id]:
                return ""
            return self._name(node.id, type(node.ctx) is not ast.Load)
        if kind is ast.Constant:
            now.size += 1
            if isinstance(node.value, str):
                now.strings.append(node.value)
                return "s"
            if type(node.value) in (int, float):
                now.numbers.append(min(node.value, 1e300) + 0.0)
                return "n"
            return type(node.value).__name__
        if kind is list:
            return ",".join([self._shape(item) for item in node])
        if kind is ast.Attribute:
            if type(node.value) is ast.Name and node.value.id == "self":
                return self._name(f".{node.attr}", type(node.ctx) is not ast.Load)
            now.size += 1
            owner = self._shape(node.value)
            return f"{owner}.{'v' if node.attr in self._own and owner[:1] not in ('', '.') else node.attr}"
        if kind is ast.arg:
            return self._name(node.arg, True)
        if kind is ast.JoinedStr:
            now.strings += [str(part.value) for part in node.values if type(part) is ast.Constant]
            return f"s({self._shape([part.value for part in node.values if type(part) is not ast.Constant])})"
        if not hasattr(node, "_fields"):
            return ""
        if not node._fields:
            return kind.__name__
        start = now.size
        now.size += 1
        if kind is ast.Call:
            shape = self._call(node)
        elif kind is ast.BinOp:
            operands = [self._shape(node.left), self._shape(node.right)]
            shape = (
                f"{type(node.op).__name__}({','.join(sorted(operands) if type(node.op) in _COMMUTING else operands)})"
            )
        elif kind is ast.Compare:
            signs = [_MIRRORED.get(type(sign), type(sign)).__name__ for sign in node.ops]
            shape = f"{''.join(signs)}({','.join(sorted(map(self._shape, [node.left, *node.comparators])))})"
        else:
            fields = [self._shape(getattr(node, name)) for name in node._fields if name != "ctx"]
            shape = f"{kind.__name__}({','.join(fields)})"
        if kind is ast.Call or kind is ast.BinOp or kind is ast.ListComp:
            now.parts.append((shape, now.size - start))
        return shape

    def _name(self, name: str, written: bool) -> str:
        self._now.size += 1
        self._mentions[name] = self._mentions.get(name, 0) + 1
        if written:
            self._written.append(name)
        else:
            self._now.reads[name] = None
        return "v"

    def _call(self, node: ast.Call) -> str:
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        known = "" if name in self._own else self._imported.get(name) or (name in _BUILTINS and name)
        function = f".{known}" if known else self._shape(node.func)
        is_own = function.endswith("v")
        keywords = node.keywords if is_own else sorted(node.keywords, key=lambda keyword: keyword.arg or "")
        arguments = [self._shape(argument) for argument in node.args]
        arguments += [("" if is_own else f"{one.arg}=") + self._shape(one.value) for one in keywords]
        given = [
            *(node.args if _SEEDING.search(function.rpartition(".")[2]) else []),
            *(one.value for one in keywords if one.arg in ("seed", "random_state")),
        ]
        self.seeds.update(
            one.value for one in given if isinstance(one, ast.Constant) and type(one.value) is int and one.value < 2**64
        )
        owner, _, method = function.rpartition(".")  # `x.mean()` is `np.mean(x)`
        return f"{method}({','.join(filter(None, [owner, *arguments]))})"


def _as_assignment(node: Any) -> Any:
    if isinstance(node, ast.AugAssign):
        read = copy(node.target)
        read.ctx = ast.Load()
        return ast.Assign([node.target], ast.BinOp(read, node.op, node.value))
    return ast.Assign([node.target], node.value) if isinstance(node, ast.AnnAssign) and node.value else node


def _without_aliases(body: list[Any]) -> list[Any]:
    """`t = f(x)` and then `return t` is `return f(x)`."""
    kept: list[Any] = []
    for node in body:
        name = node.value.id if type(node) in (ast.Assign, ast.Return) and type(node.value) is ast.Name else None
        if name and kept and type(kept[-1]) is ast.Assign and getattr(kept[-1].targets[0], "id", None) == name:
            alias = kept.pop()
            node.value, node.lineno = alias.value, alias.lineno
        kept.append(node)
    return kept
