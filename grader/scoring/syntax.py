"""Which lines may feed which, read from the source. It covers what the tape lacks: gaps, labels and lines never run."""

import ast
import re
import warnings
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from grader.evidence.records import Place

MAX_LENGTH = 300  # characters of a line that are matched against patterns
STRING = re.compile(r"""(?<!\\)(["']).*?(?<!\\)\1""")
_CHANGING = re.compile(r"append|extend|insert|update|add$|setdefault|sort$|reverse|fit|shuffle|pop|remove")
_SPARE = re.compile(r"self$|cls$|_|fig")  # names that nobody expects to be read


@dataclass(eq=False)
class Statement:
    """Of a compound statement, only its first lines. An attribute's name has a dot before it."""

    lines: list[Place]
    order: int
    parent: "Statement | None"
    function: "Statement | None"
    name: str | None = None  # of the function that it defines
    is_loop: bool = False
    returns: bool = False
    reads: dict[str, list[Place]] = field(default_factory=dict)
    binds: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)  # in place
    parameters: set[str] = field(default_factory=set)
    body: "list[Statement]" = field(default_factory=list)  # of a function, at any depth

    @property
    def enclosing(self) -> "Iterator[Statement]":
        """The innermost first."""
        if self.parent:
            yield self.parent
            yield from self.parent.enclosing

    @property
    def loop(self) -> "Statement | None":
        return next((each for each in self.enclosing if each.is_loop), None)

    @property
    def variables(self) -> list[str]:
        """Those that it reads, without the attributes."""
        return [name for name in self.reads if name[0] != "."]


class Syntax:
    def __init__(self, lines: dict[Place, str]) -> None:
        self.statements: list[Statement] = []
        self._setters: dict[tuple[Statement | None, str], list[Statement]] = defaultdict(list)  # by scope and name
        for _, cell in groupby(lines, lambda place: (place.file, place.cell)):
            places = list(cell)
            self._add(_parsed([lines[place] for place in places]), places, None)
        self.at = {place: statement for statement in self.statements for place in statement.lines}
        self.texts = {place: lines[place][:MAX_LENGTH] for place in self.at}
        self.code = {place: STRING.sub(_fields, text).partition("#")[0].strip() for place, text in self.texts.items()}

    def _add(
        self, nodes: Iterable[ast.AST], places: list[Place], parent: Statement | None, *, in_class: bool = False
    ) -> None:
        function = parent if parent is None or parent.name else parent.function
        for node in filter(_does_something, nodes):
            inner = list(filter(_is_block, ast.iter_child_nodes(node)))
            if not isinstance(node, ast.stmt) or isinstance(node, ast.ClassDef | ast.Try):
                self._add(inner, places, parent, in_class=isinstance(node, ast.ClassDef))
                continue
            parts = [part for each in ast.iter_child_nodes(node) if not _is_block(each) for part in ast.walk(each)]
            ends = [getattr(part, end, node.lineno) for part in parts for end in ("lineno", "end_lineno")]
            own = places[min([node.lineno, *ends]) - 1 : max([node.lineno, *ends])]
            made = Statement(own, len(self.statements), parent, function, is_loop=isinstance(node, ast.For | ast.While))
            _note_names(made, node, parts, places)
            made.binds = {f".{name}" for name in made.binds} if in_class else made.binds
            self.statements.append(made)
            if function:
                function.body.append(made)
            for name in made.binds | made.changes:
                is_local = name[0] != "." and (name in made.binds or self._scope_of(name, function))
                self._setters[function if is_local else None, name].append(made)
            self._add(inner, places, made)

    def after(self, statement: Statement, count: int) -> list[Statement]:
        return self.statements[statement.order + 1 : statement.order + 1 + count]

    def _scope_of(self, name: str, function: Statement | None) -> Statement | None:
        while function and name not in function.parameters and (function, name) not in self._setters:
            function = function.function
        return function

    def sources(self, name: str, reader: Statement, now: int | None = None) -> list[Statement]:
        """What may have set a name that is read there. A function sees the globals of the statement `now`."""
        scope = self._scope_of(name, reader.function)
        setters = self._setters.get((scope, name), [])
        if name[0] == ".":
            return setters
        before = reader.order if scope is reader.function else len(self.statements) if scope else now or reader.order
        around = {None, *reader.enclosing}
        found = [
            each
            for each in setters
            if each.order >= before and any(one.is_loop and one in around for one in each.enclosing)
        ]
        for each in reversed([each for each in setters if each.order < before]):
            found.append(each)
            if name in each.binds and each.parent in around:
                return found
        return [*found, scope] if scope and name in scope.parameters else found or setters[-1:]

    def feeding(self, roots: Iterable[Place], top: Place | None) -> dict[Place, int]:
        """How many statements lie between each line and the roots that it may feed, while `top` runs."""
        start = self.at[top].order if top in self.at else len(self.statements)
        queue = deque((self.at[root], start, 0) for root in roots if root in self.at)
        found: dict[Statement, int] = {}
        while queue:
            statement, now, distance = queue.popleft()
            if statement in found:
                continue
            found[statement] = distance
            now = now if statement.function else statement.order
            near = [statement.parent] if statement.parent else []
            for name in statement.reads:
                for source in self.sources(name, statement, now):
                    is_called = source.name is not None and name in source.binds
                    near += ([each for each in source.body if each.returns] or source.body) if is_called else [source]
            queue.extend((each, now, distance + 1) for each in near)
        return {place: distance for statement, distance in found.items() for place in statement.lines}

    @cached_property
    def unused(self) -> dict[Statement, set[str]]:
        """The names that each statement sets, or takes as parameters, and nothing then reads."""
        reads = [(name, each) for each in self.statements for name in each.reads]
        used = {(source, name) for name, each in reads for source in self.sources(name, each)}
        shared = {name for name, each in reads if each.function and not self._scope_of(name, each.function)}
        found = {}
        for each in self.statements:
            names = each.parameters if each.name else each.binds if each.function else each.binds - shared
            if unread := {name for name in names if (each, name) not in used and not _SPARE.match(name)}:
                found[each] = unread
        return found


def _fields(string: re.Match[str]) -> str:
    """Of a string, only the code in its braces."""
    return '"' + " ".join(re.findall(r"\{([^{}:!]+)", string[0])) + '"'


def _does_something(node: ast.AST) -> bool:
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return not is_docstring and not isinstance(node, ast.Import | ast.ImportFrom)


def _parsed(lines: list[str]) -> list[ast.AST]:
    source = "\n".join(re.sub(r"^(\s*)[%!][a-z%].*", r"\1pass", line) for line in lines)
    try:
        with warnings.catch_warnings(action="ignore"):
            return list(ast.parse(source).body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def _is_block(node: ast.AST) -> bool:
    return isinstance(node, ast.stmt | ast.ExceptHandler | ast.match_case)


def _note_names(statement: Statement, node: ast.stmt, parts: list[ast.AST], places: list[Place]) -> None:
    own = {part.arg for part in parts if isinstance(part, ast.arg)}
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        statement.name, statement.parameters, statement.binds = node.name, own, {node.name}
    loops = (part.target for part in parts if isinstance(part, ast.comprehension))
    own = own | {each.id for target in loops for each in ast.walk(target) if isinstance(each, ast.Name)}
    statement.returns = any(isinstance(part, ast.Return | ast.Yield | ast.YieldFrom) for part in (node, *parts))
    for part in parts:
        if isinstance(part, ast.Name | ast.Attribute) and (name := _root(part)) not in own:
            if not isinstance(part.ctx, ast.Load):
                statement.binds.add(name)
            if isinstance(part.ctx, ast.Load) or isinstance(node, ast.AugAssign):
                statement.reads.setdefault(name, []).append(places[part.lineno - 1])
        elif isinstance(part, ast.Subscript) and isinstance(part.ctx, ast.Store):
            statement.changes.add(_root(part))
    match node:
        case ast.Expr(ast.Call(ast.Attribute(owner, method), arguments)) if _CHANGING.match(method):
            statement.changes.add(_root(arguments[0] if method == "shuffle" and arguments else owner))
    statement.changes.discard("")


def _root(node: ast.AST) -> str:
    while isinstance(node, ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else f".{node.attr}" if isinstance(node, ast.Attribute) else ""
