"""Finds the statements that may update a state, from the source alone. Which of them do is seen as they run."""

import ast
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
LOOPS = (ast.For, ast.While)
_JUMPS = (ast.Break, ast.Continue, ast.Return)
_ACCESSES = (ast.Name, ast.Attribute, ast.Subscript)
_IN_ACCESS = (*_ACCESSES, ast.Constant, ast.Tuple, ast.Slice, ast.BinOp, ast.UnaryOp)
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")

shared_names: set[str] = set()  # that some function reads without being given them


@dataclass
class Update:
    """The statements from `first` to `last` turn the value of `before` into that of `after`."""

    first: ast.stmt
    last: ast.stmt
    before: ast.expr
    after: ast.expr | None  # None for the value that is appended
    is_scaling: bool = False
    line: int = 0
    is_in_loop: bool = False

    def __post_init__(self) -> None:
        self.line = self.line or self.first.lineno
        self.name = ast.unparse(self.after or self.before)


@dataclass
class _Loop:
    node: ast.For | ast.While
    variables: set[str]
    read: set[str] = field(default_factory=set)  # so far in this pass, before any assignment
    assigned: set[str] = field(default_factory=set)


def updates_in(body: list[ast.stmt], *, in_function: bool) -> tuple[list[Update], set[ast.stmt]]:
    """Of one function's body or one top-level statement, without its inner functions'. And what only adds to totals."""
    finder = _Finder(in_function)
    found = [*finder.block(body), *finder.finished]
    return [update for update in found if not update.is_scaling], finder.totals


def root_of(node: ast.AST) -> str | None:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else None


def is_access(node: ast.AST) -> bool:
    """A variable, or a field or item of one: it can be read twice."""
    if type(node) is ast.Name:
        return True
    if type(node) is ast.Call and getattr(node.func, "id", "") == "getattr":
        return all(type(each) is ast.Constant or is_access(each) for each in node.args)
    expressions = (each for each in ast.walk(node) if isinstance(each, ast.expr))
    return isinstance(node, _ACCESSES) and all(isinstance(each, _IN_ACCESS) for each in expressions)


def carried_term(node: ast.BinOp) -> ast.expr | None:
    """In a sum such as `theta - rate * gradient`, the term that is passed on whole."""
    terms = list(_terms(node, True))
    bare = next((term for term, is_added in terms if is_added and is_access(term)), None)
    return bare if bare and any(term is not bare and type(term) is not ast.Constant for term, _ in terms) else None


def _terms(node: ast.expr, is_added: bool) -> Iterator[tuple[ast.expr, bool]]:
    if type(node) is ast.BinOp and type(node.op) in (ast.Add, ast.Sub):
        yield from _terms(node.left, is_added)
        yield from _terms(node.right, is_added == (type(node.op) is ast.Add))
    else:
        yield node, is_added


def _names(node: ast.AST | None) -> set[str]:
    return {each.id for each in ast.walk(node) if type(each) is ast.Name} if node else set()


def _is_zero(node: ast.expr) -> bool:
    match node:
        case ast.Constant(value=value):
            return value == 0
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Dict(values=items):
            return bool(items) and all(map(_is_zero, items))
        case ast.BinOp(left=item, op=ast.Mult()) | ast.ListComp(elt=item) | ast.DictComp(value=item):
            return _is_zero(item)
        case ast.Call(func=ast.Attribute(attr="fromkeys"), args=[_, item]):
            return _is_zero(item)
        case ast.Call(func=ast.Attribute(attr=name) | ast.Name(id=name)):
            return name.startswith("zeros") or name in ("defaultdict", "Counter")
    return False


def _is_joined(target: ast.expr, value: ast.expr) -> bool:
    """A history that grows is no state. The state is the expression that is joined to it."""
    match value:
        case ast.Call(
            func=ast.Attribute(attr=name), args=[ast.List(elts=[first, *_]) | ast.Tuple(elts=[first, *_]) | first, *_]
        ):
            return name.endswith(("stack", "concatenate", "append")) and ast.unparse(first) == ast.unparse(target)
    return False


def _pairs(target: ast.expr, value: ast.expr) -> Iterator[tuple[ast.expr, ast.expr]]:
    if isinstance(target, ast.Tuple | ast.List):
        is_paired = isinstance(value, ast.Tuple) and len(value.elts) == len(target.elts)
        for place, each in enumerate(target.elts):
            yield from _pairs(each, value.elts[place] if is_paired else value)  # type: ignore[attr-defined]
    else:
        yield target, value


class _Finder:
    def __init__(self, in_function: bool) -> None:
        self.finished: list[Update] = []  # inside loops, so that nothing outside joins them
        self.totals: set[ast.stmt] = set()
        self._in_function = in_function
        self._loops: list[_Loop] = []
        self._items: dict[str, ast.expr] = {}  # variables that were last set to an item, as in `point = path[-1]`
        self._set: dict[str, tuple[int, bool]] = {}  # how many loops deep a variable was last set, and if to zero

    def block(self, statements: list[ast.stmt]) -> list[Update]:
        """Several updates of one value in one pass, such as a gradient step and then noise, are one step."""
        by_name: dict[str, list[tuple[int, Update]]] = {}
        for place, statement in enumerate(statements):
            for update in self._statement(statement):
                by_name.setdefault(update.name, []).append((place, update))
        found = []
        for group in by_name.values():
            (start, first), (end, last) = group[0], group[-1]
            between = (node for statement in statements[start : end + 1] for node in ast.walk(statement))
            if start == end or last.after is None or any(isinstance(node, _JUMPS) for node in between):
                found += [update for _, update in group]
            else:
                is_scaling = all(update.is_scaling for _, update in group)
                found.append(Update(statements[start], statements[end], first.before, last.after, is_scaling))
        return found

    def _statement(self, node: ast.AST) -> list[Update]:
        if isinstance(node, DEFINITIONS):
            return []
        if isinstance(node, LOOPS):
            return self._loop(node)
        if not hasattr(node, "body") and not isinstance(node, ast.Match):
            assert isinstance(node, ast.stmt)
            self._reads(getattr(node, "value", None))
            return list(self._simple(node)) if self._loops or self._in_function else self._note_settings(node)
        self._reads(getattr(node, "test", None))
        return [update for part in _BLOCKS for update in self.block(getattr(node, part, []))]

    def _loop(self, node: ast.For | ast.While) -> list[Update]:
        self._reads(getattr(node, "iter", None))
        self._loops.append(loop := _Loop(node, _names(getattr(node, "target", None))))
        self._reads(getattr(node, "test", None))
        inside = self.block(node.body)
        self._loops.pop()
        whole: dict[str, Update] = {}
        counts = Counter(each.name for each in inside)  # what is updated twice is updated whichever branch runs
        for update in inside:
            target = update.after
            # A loop over the coordinates of a state makes one step of the whole.
            if isinstance(target, ast.Subscript) and update.before is target and _names(target.slice) & loop.variables:
                state = target.value
                if update.first in node.body or counts[update.name] > 1:
                    whole[ast.unparse(state)] = Update(node, node, state, state, update.is_scaling, update.line)
                    continue
                if max(counts.values()) > 1:  # what only one branch needs, such as a running average
                    continue
                update = Update(update.first, update.last, state, state, update.is_scaling)  # it changes now and then
            self.finished.append(update)
            update.is_in_loop = True
        return [*whole.values(), *self.block(node.orelse)]

    def _reads(self, node: ast.AST | None) -> None:
        if self._loops and node:
            names = _names(node)
            for loop in self._loops:
                loop.read |= names - loop.assigned

    def _note_settings(self, node: ast.stmt) -> list[Update]:
        for target in node.targets if isinstance(node, ast.Assign) else ():
            for each, value in _pairs(target, node.value):  # type: ignore[attr-defined]
                if isinstance(each, ast.Name):
                    self._set[each.id] = len(self._loops), _is_zero(value)
        return []

    def _simple(self, node: ast.stmt) -> Iterator[Update]:
        match node:
            case ast.AugAssign(target=target, op=op, value=value) if is_access(target):
                is_count = isinstance(target, ast.Name) and type(getattr(value, "value", None)) is int
                self._reads(target)
                if not is_count and self._is_carried(target):
                    yield Update(node, node, target, target, not isinstance(op, ast.Add | ast.Sub))
            case (
                ast.Assign(targets=[*_, target], value=value) | ast.AnnAssign(target=target, value=ast.expr() as value)
            ):
                pairs = [pair for pair in _pairs(target, value) if is_access(pair[0])]
                found = [update for pair in pairs if (update := self._assignment(node, *pair))]
                if not found and node not in self.totals:
                    self._note_settings(node)
                for each, given in pairs:
                    self._items.pop(ast.unparse(each), None)
                    self._items |= {each.id: given} if type(each) is ast.Name and type(given) is ast.Subscript else {}
                for loop in self._loops:
                    loop.assigned |= {each.id for each, _ in pairs if isinstance(each, ast.Name)}
                yield from found
            case ast.Expr(value=ast.Call(func=ast.Attribute(value=owner, attr=method), args=args, keywords=keywords)):
                for out in (each.value for each in keywords if each.arg == "out" and is_access(each.value)):
                    earlier = self._item_of(out.value, args[0]) if isinstance(out, ast.Subscript) and args else None
                    yield Update(node, node, earlier or out, out)
                changed = [owner] if method in ("add_", "sub_", "addcdiv_") else []
                changed += [owner] if method in ("subtract", "update") and self._is_carried(owner) else []
                yield from (Update(node, node, target, target) for target in changed if is_access(target))
                if method == "append" and len(args) == 1 and (last := self._item_of(owner, args[0])):
                    yield Update(node, node, last, None)

    def _assignment(self, node: ast.stmt, target: ast.expr, value: ast.expr) -> Update | None:
        is_scaling = isinstance(value, ast.BinOp) and isinstance(value.op, ast.Mult | ast.Div)
        if _is_joined(target, value):
            return None
        if isinstance(target, ast.Name):
            is_read = target.id in (self._loops[-1].read if self._loops else _names(value))
            is_update = is_read and not isinstance(value, ast.Constant) and self._is_carried(target)
            if is_read and not is_update and self._set.get(target.id, (0, False))[1]:
                self.totals.add(node)
            return Update(node, node, target, target, is_scaling) if is_update else None
        if root_of(target) not in _names(value):
            return None
        text = ast.unparse(target)
        if any(type(each) is type(target) and ast.unparse(each) == text for each in ast.walk(value)):
            return Update(node, node, target, target, is_scaling) if self._is_carried(target) else None
        earlier = self._item_of(target.value, value) if isinstance(target, ast.Subscript) else None
        return Update(node, node, earlier, target) if earlier else None

    def _item_of(self, history: ast.expr, value: ast.expr) -> ast.expr | None:
        """The item of a history from which its next is made."""
        named = [self._items[name] for name in sorted(_names(value)) if name in self._items]
        if not is_access(history) or not (named or root_of(history) in _names(value)):
            return None
        text = ast.unparse(history)
        items = (each for each in (*ast.walk(value), *named) if isinstance(each, ast.Subscript) and is_access(each))
        bound = {
            name for each in ast.walk(value) if isinstance(each, ast.comprehension) for name in _names(each.target)
        }
        return next((each for each in items if ast.unparse(each.value) == text and not _names(each) & bound), None)

    def _is_carried(self, target: ast.expr) -> bool:
        """Neither a value of this pass alone, nor a total that nothing reads until it is complete."""
        name = root_of(target) or ""
        if not self._loops:
            return True
        loop = self._loops[-1]
        if isinstance(target, ast.Name) and name in loop.assigned and name not in loop.read:
            return False
        depth, is_zero = self._set.get(name, (-1, False))
        if not 0 <= depth < len(self._loops) or name in shared_names:
            return True
        if not is_zero and (len(self._loops[depth].node.body) > 1 or depth < len(self._loops) - 1):
            return True  # it may be another name for a state, unless the loop does nothing but add to it
        return _is_read_besides_updates(self._loops[depth].node, name)


def _is_read_besides_updates(loop: ast.AST, name: str) -> bool:
    mentions = totals = 0
    for node in ast.walk(loop):
        mentions += type(node) is ast.Name and node.id == name
        if isinstance(node, ast.AugAssign):
            totals += root_of(node.target) == name
        elif isinstance(node, ast.Attribute) and node.attr in ("subtract", "update"):
            totals += root_of(node) == name
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.BinOp):
            totals += 2 * (root_of(node.targets[0]) == name == root_of(node.value.left))
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.ListComp):  # a total for each coordinate
            totals += 2 * (root_of(node.targets[0]) == name and name in _names(node.value.generators[0].iter))
    return mentions > totals
