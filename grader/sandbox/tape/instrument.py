"""Adds the tape's hooks to a student's code. While a statement is not taped, they cost it one look in a list.

g = slope(theta)       g = V(3, slope(V(2, theta))) if GATES[1] and ENTER(1) else slope(theta)
theta = theta - g      theta = STEPS[0](FOLLOWED[0] and theta, ... if ... else theta - g)
"""

import ast
from typing import Any

from grader.evidence.records import Place, Site
from grader.sandbox.tape.purity import callees_if_pure, pure_functions
from grader.sandbox.tape.recording import tape
from grader.sandbox.tape.updates import LOOPS, Update, carried_term, is_access, root_of, shared_names, updates_in

_NAMES = ("gates", "enter", "value", "called", "over", "followed", "steps")
HOOKS = {f"__grader_{name}__": getattr(tape, name) for name in _NAMES}
_GATES, _ENTER, _VALUE, _CALLED, _OVER, _FOLLOWED, _STEPS = HOOKS
_LOAD = ast.Load()
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.GeneratorExp, ast.DictComp)
_KINDS: dict[type, Any] = {
    **dict.fromkeys((ast.BinOp, ast.UnaryOp, ast.Compare), "operation"),
    **dict.fromkeys((ast.List, ast.Tuple, ast.Dict, ast.Set, ast.JoinedStr, *_COMPREHENSIONS), "collection"),
    **dict.fromkeys((ast.IfExp, ast.BoolOp, ast.NamedExpr), "choice"),
    **dict.fromkeys((ast.Attribute, ast.Subscript), "item"),
    ast.Name: "name",
    ast.Call: "call",
    ast.Constant: "constant",
}

_Forms = tuple[Any, Any, list[int]]  # taped, plain, and the sites that give its value
modules: set[str] = set()  # the names that were imported


class Instrumenter:
    def __init__(self, place: Place) -> None:
        self._place = place
        self._statement, self._function = 0, -1
        self._at: dict[str, int] = {}
        self._updates: dict[ast.stmt, list[Update]] = {}
        self._totals: set[ast.stmt] = set()
        self._tracks: dict[tuple[str, bool], int] = {}
        self._may_step = False  # whether a sum here could be a step that no statement stands for
        self._reads: set[str] = set()

    def module(self, tree: ast.Module) -> ast.Module:
        tree.body = [new for statement in tree.body for new in self._scope([statement], in_function=False)]
        return tree

    def _scope(self, body: list[ast.stmt], *, in_function: bool) -> list[ast.stmt]:
        outer = self._updates, self._tracks, self._may_step
        self._updates, self._tracks, self._may_step = {}, {}, in_function
        if in_function or hasattr(body[0], "body"):
            updates, totals = updates_in(body, in_function=in_function)
            self._totals |= totals
            for update in updates:
                for statement in {update.first, update.last}:
                    self._updates.setdefault(statement, []).append(update)
        made = self._block(body)
        self._updates, self._tracks, self._may_step = outer
        return made

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        made: list[ast.stmt] = []
        for node in statements:
            updates, could_step = self._updates.get(node, []), self._may_step
            self._may_step = could_step and not updates and node not in self._totals
            own = self._of_statement(node)
            self._may_step = could_step
            self._at = {"lineno": node.lineno, "col_offset": node.col_offset}
            if len(updates) == 1 and self._wrap_value(node, updates[0]):
                updates = []
            made += [self._hook(each, "before", each.before) for each in updates if each.first is node]
            made += own
            made += [self._hook(each, "after", each.after) for each in updates if each.last is node]
        return made

    def _track(self, update: Update) -> int:
        """Updates of one variable are steps of one chain, but not what prepares it before the loop."""
        if (key := (update.name, update.is_in_loop)) not in self._tracks:
            self._tracks[key] = self._new_track(update.name, update.line, update.last)
        return self._tracks[key]

    def _new_track(self, name: str, line: int, node: ast.AST) -> int:
        """Whole numbers that are only added up are counts and indices."""
        place = Place(self._place.file, self._place.cell, line)
        site = tape.add_site(Site("update", name, place, line, self._to_function()))
        return tape.add_update(site, any(type(each) is ast.Mult for each in ast.walk(node)))

    def _wrap_value(self, node: Any, update: Update) -> bool:
        """One call sees both states, where the statement computes the new one from the old."""
        if update.after is None:
            node.value.orelse.args[0] = self._step(self._track(update), update.before, node.value.orelse.args[0])
            taped = node.value.body.args[1]
            taped.args[0] = self._step(self._track(update), update.before, taped.args[0])
        elif type(node) is ast.Assign and update.first is update.last and node.targets[-1] is update.after:
            plain = getattr(node.value, "orelse", None)
            if type(plain) is not ast.BinOp or root_of(carried_term(plain) or plain) != root_of(update.before):
                return False
            node.value = self._step(self._track(update), update.before, node.value)
        else:
            return False
        return True

    def _step(self, track: int, before: ast.expr, after: ast.expr) -> ast.expr:
        state = ast.BoolOp(ast.And(), [self._item(_FOLLOWED, track), _loaded(before)], **self._at)
        return ast.Call(self._item(_STEPS, track), [state, after], [], **self._at)

    def _hook(self, update: Update, method: str, state: Any) -> ast.stmt:
        """The state may not exist yet, as in a loop's first pass."""
        track, at = self._item(_FOLLOWED, self._track(update)), self._at
        call = ast.Expr(ast.Call(ast.Attribute(track, method, _LOAD, **at), [_loaded(state)], [], **at), **at)
        handler = ast.ExceptHandler(ast.Name("Exception", _LOAD, **at), None, [ast.Pass(**at)], **at)
        return ast.If(track, [ast.Try([call], [handler], [], [], **at)], [], **at)

    def _of_statement(self, node: Any) -> list[ast.stmt]:
        kind = type(node)
        self._statement, self._at = node.lineno, {"lineno": node.lineno, "col_offset": node.col_offset}
        if kind in (ast.Assign, ast.AnnAssign, ast.Return, ast.Expr):
            if node.value and not (kind is ast.Expr and _is_inert(node.value)):
                targets = getattr(node, "targets", [node.target] if kind is ast.AnnAssign else [])
                node.value = self._guarded(node.value, targets, returns=kind is ast.Return)
        elif kind is ast.AugAssign:
            return [self._augmented(node)]
        elif kind is ast.FunctionDef:
            self._define(node)
        elif kind is ast.ClassDef:
            for member in node.body:
                if isinstance(member, ast.FunctionDef | ast.ClassDef):
                    self._of_statement(member)
        elif kind in (ast.Import, ast.ImportFrom):
            modules.update((each.asname or each.name).partition(".")[0] for each in node.names if kind is ast.Import)
        elif kind is not ast.AsyncFunctionDef:
            self._compound(node)
        return [node]

    def _compound(self, node: Any) -> None:
        could_step = self._may_step
        if type(node) is ast.For:
            node.iter = self._guarded(node.iter, [node.target])
            if type(node.iter) is ast.IfExp:
                node.iter.body = self._call(_OVER, len(tape.sites), node.iter.body)
        elif type(node) in (ast.If, ast.While):
            self._may_step = False  # a step that is only tried
            node.test = self._guarded(node.test)
        self._may_step = could_step or isinstance(node, LOOPS)
        for part in ("body", "orelse", "finalbody"):
            if isinstance(getattr(node, part, None), list):
                setattr(node, part, self._block(getattr(node, part)))
        for clause in (*getattr(node, "handlers", ()), *getattr(node, "cases", ())):
            clause.body = self._block(clause.body)
        self._may_step = could_step

    def _augmented(self, node: ast.AugAssign) -> ast.stmt:
        if not is_access(node.target):
            node.value = self._guarded(node.value)
            return node
        target = _loaded(node.target)
        (old, _, first), (taped, plain, second) = self._forms(target), self._forms(node.value)
        site = self._site("operation", type(node.op).__name__, node, first + second)
        self._bind([site], [node.target])
        at = self._at
        change, new = _like(node, value=taped), self._call(_VALUE, site, target)
        return self._choice(ast.If, [ast.Expr(old, **at), change, ast.Expr(new, **at)], [_like(node, value=plain)])

    def _define(self, node: ast.FunctionDef) -> None:
        if any("jit" in ast.unparse(decorator) for decorator in node.decorator_list):
            self._site("compiled", node.name, node, [])  # compiled code cannot call the hooks
            return
        at, outer, reads = self._at, self._function, self._reads
        self._reads, callees = set(), callees_if_pure(node)
        entry = self._choice(ast.If, [ast.Expr(self._entry(node, node.name), **at)], [])
        pure_functions[self._function] = callees
        start = ast.get_docstring(node, clean=False) is not None
        node.body[start:] = [entry, *self._scope(node.body[start:], in_function=True)]
        own = {name for site in tape.sites[self._function :] for name in site.binds}
        shared_names.update(self._reads - own)
        self._function, self._reads = outer, reads

    def _entry(self, node: ast.FunctionDef | ast.Lambda, name: str) -> ast.expr:
        signature, at = node.args, self._at
        signature.defaults = [self._forms(each)[0] for each in signature.defaults]
        signature.kw_defaults = [each and self._forms(each)[0] for each in signature.kw_defaults]
        names = [each.arg for each in (*signature.posonlyargs, *signature.args, *signature.kwonlyargs)]
        kids = [self._site("parameter", each, node, []) for each in names]
        for kid, each in zip(kids, names, strict=True):
            tape.sites[kid].binds.append(each)
        self._function = self._site("function", name, node, kids)
        return self._call(_CALLED, self._function, *(ast.Name(each, _LOAD, **at) for each in names))

    def _lambda(self, node: ast.Lambda) -> ast.expr:
        outer, callees = (self._function, self._may_step), callees_if_pure(node)
        entry = self._entry(node, "lambda")
        pure_functions[self._function], self._may_step = callees, True
        taped, plain, sites = self._forms(node.body)
        for site in sites:
            tape.sites[site].returns = True
        self._function, self._may_step = outer
        return _like(node, body=self._choice(ast.IfExp, ast.BoolOp(ast.Or(), [entry, taped], **self._at), plain))

    def _guarded(self, node: ast.expr, targets: Any = (), *, returns: bool = False) -> ast.expr:
        taped, plain, sites = self._forms(node)
        self._bind(sites, targets)
        for site in sites if returns else ():
            tape.sites[site].returns = True
        return self._choice(ast.IfExp, taped, plain) if sites else plain

    def _bind(self, sites: list[int], targets: Any) -> None:
        """A name that is changed in part, rather than assigned, is marked with a `+`."""
        names = [name for target in targets for name in _bound(target)]
        for site in sites:
            tape.sites[site].binds += names

    def _forms(self, node: Any, *, in_sum: bool = False, is_operand: bool = False) -> _Forms:
        kind = type(node)
        if kind is ast.Name:
            if node.id in modules:
                return node, node, []
            self._reads.add(node.id)
            return self._taped(node, node, node, node.id, [])
        if kind is ast.Constant:
            is_setting = type(node.value) is float or (type(node.value) is int and not is_operand)
            return self._taped(node, node, node, "", []) if is_setting else (node, node, [])
        if kind is ast.Lambda:
            made = self._lambda(node)
            return made, made, []
        if kind is ast.Attribute and root_of(node) in modules:
            return node, node, []
        if kind in (ast.List, ast.Tuple, ast.UnaryOp) and _is_inert(node):
            return (node, node, []) if is_operand and kind is ast.Tuple else self._taped(node, node, node, "", [])
        is_sum = kind is ast.BinOp and type(node.op) in (ast.Add, ast.Sub)
        taped, plain, kids = self._of_parts(node, is_sum)
        if is_sum and self._may_step and not in_sum and (state := carried_term(node)):
            track = self._new_track(ast.unparse(state), node.lineno, node)
            taped, plain, kids = self._taped(node, taped, plain, _name_of(node), kids)
            return self._step(track, state, taped), self._step(track, state, plain), kids
        if kind not in _KINDS or (kind is ast.Tuple and is_operand):
            return taped, plain, kids
        if kind is ast.NamedExpr:
            self._bind(kids, [node.target])
        return self._taped(node, taped, plain, _name_of(node), kids)

    def _of_parts(self, node: Any, is_sum: bool) -> _Forms:
        kind, taped, plain, kids = type(node), {}, {}, []
        is_operand = kind in (ast.BinOp, ast.Subscript, ast.Slice, ast.Compare, ast.UnaryOp)
        for name in _evaluated(node):
            part = getattr(node, name)
            if name in ("elt", "key") or (name == "value" and kind is ast.DictComp):
                body, bare, sites = self._forms(part)
                taped[name] = plain[name] = self._choice(ast.IfExp, body, bare) if sites else bare
            elif name == "func":
                taped[name], plain[name], sites = self._callee(part)
            elif type(part) is list:
                made = [self._forms(each, is_operand=is_operand) if each else (None, None, []) for each in part]
                taped[name], plain[name] = [each[0] for each in made], [each[1] for each in made]
                sites = [site for each in made for site in each[2]]
            else:
                taped[name], plain[name], sites = self._forms(part, in_sum=is_sum, is_operand=is_operand)
                if name == "iter":
                    self._bind(sites, [node.target])
                    taped[name] = self._call(_OVER, len(tape.sites), taped[name])
            kids += sites
        return _like(node, **taped), _like(node, **plain), kids

    def _callee(self, node: Any) -> _Forms:
        """A function is no value, but the object that a method belongs to is."""
        if type(node) is ast.Attribute and root_of(node) not in modules:
            taped, plain, sites = self._forms(node.value)
            return _like(node, value=taped), _like(node, value=plain), sites
        return (node, node, []) if type(node) in (ast.Name, ast.Attribute) else self._forms(node)

    def _taped(self, node: Any, taped: Any, plain: Any, name: str, kids: list[int]) -> _Forms:
        site = self._site(_KINDS[type(node)] if kids or name else "constant", name, node, kids)
        return self._call(_VALUE, site, taped), plain, [site]

    def _site(self, kind: Any, name: str, node: Any, kids: list[int]) -> int:
        place, number = Place(self._place.file, self._place.cell, node.lineno), len(tape.sites)
        offsets = [number - kid for kid in kids]
        return tape.add_site(Site(kind, name, place, self._statement, self._to_function(), offsets))

    def _to_function(self) -> int:
        return len(tape.sites) - self._function if self._function >= 0 else 0

    def _choice(self, kind: Any, taped: Any, plain: Any) -> Any:
        statement = tape.add_statement()
        test = ast.BoolOp(ast.And(), [self._item(_GATES, statement), self._call(_ENTER, statement)], **self._at)
        return kind(test, taped, plain, **self._at)

    def _call(self, hook: str, *arguments: Any) -> ast.expr:
        at = self._at
        values = [ast.Constant(each, None, **at) if type(each) is int else each for each in arguments]
        return ast.Call(ast.Name(hook, _LOAD, **at), values, [], **at)

    def _item(self, table: str, index: int) -> ast.expr:
        return ast.Subscript(
            ast.Name(table, _LOAD, **self._at), ast.Constant(index, None, **self._at), _LOAD, **self._at
        )


_PARTS: dict[type, tuple[str, ...]] = {
    ast.NamedExpr: ("value",),
    ast.FormattedValue: ("value",),
    ast.comprehension: ("iter", "ifs"),
    ast.Compare: ("left", "comparators"),
    **dict.fromkeys(_COMPREHENSIONS[:3], ("generators", "elt")),
    ast.DictComp: ("generators", "key", "value"),
}


def _evaluated(node: ast.AST) -> list[str]:
    names = _PARTS.get(type(node), node._fields)
    return [name for name in names if isinstance(getattr(node, name), ast.expr | list)]


def _like(node: Any, **changes: Any) -> Any:
    new = ast.AST.__new__(type(node))
    new.__dict__.update(node.__dict__, **changes)
    return new


def _loaded(target: ast.expr) -> Any:
    return _like(target, ctx=_LOAD) if hasattr(target, "ctx") else target


def _bound(target: ast.expr) -> list[str]:
    if isinstance(target, ast.Tuple | ast.List):
        return [name for each in target.elts for name in _bound(each)]
    if isinstance(target, ast.Name):
        return [target.id]
    return [target.attr] if isinstance(target, ast.Attribute) else [f"+{_name_of(getattr(target, 'value', target))}"]


def _name_of(node: Any) -> str:
    """Of a variable, a field, an operator or the function that is called."""
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name
        case ast.Call(func=inner):
            return ast.unparse(inner) if root_of(inner) in modules else _name_of(inner)
        case ast.BinOp(op=operator) | ast.UnaryOp(op=operator) | ast.Compare(ops=[operator, *_]):
            return type(operator).__name__
        case ast.Subscript(value=inner):
            return _name_of(inner)
    return ""


def _is_inert(node: Any) -> bool:
    """Whether it is made of literals alone, as a label or a figure's size is."""
    match node:
        case ast.Constant():
            return True
        case ast.List(elts=parts) | ast.Tuple(elts=parts):
            return all(map(_is_inert, parts))
        case ast.UnaryOp(operand=part) | ast.keyword(value=part):
            return _is_inert(part)
        case ast.Call(func=ast.Attribute() as method, args=args, keywords=keywords) if root_of(method) == "plt":
            return all(type(each) is ast.Constant for each in args) and all(map(_is_inert, keywords))
    return False
