"""Adds hooks to a student's functions and loops. While the watcher is off, each costs one attribute test."""

import ast

from grader.evidence.records import Place
from grader.sandbox.sites import DEFINITIONS, add_site

WATCHER = "__grader_watcher__"


class Instrumenter(ast.NodeTransformer):
    """
    def f(x):                              if W.on: W.begin(7)
        if W.on: W.begin(6)                try:
        try:                                   for x in (W.over(7, xs) if W.on else xs):
            return W.keep(y) if ... else y         if W.on: W.tick(7)
        finally:                           finally:
            if W.top == 6: W.end()             if W.top == 7: W.end()

    A generator is suspended at will, so it opens no scope: it reports its first states with `W.glance`.
    """

    def __init__(self, place: Place) -> None:
        self.place = place
        self._function: int | None = None
        self._in_generator = False

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if any("jit" in ast.unparse(decorator) for decorator in node.decorator_list):
            return node  # compiled code cannot call the watcher
        outer = self._function, self._in_generator
        self._in_generator = _yields(node)
        site = add_site("generator" if self._in_generator else "call", node, self.place, node.name)
        self._function = None if self._in_generator else site
        self.generic_visit(node)
        docstring = node.body[:1] if ast.get_docstring(node, clean=False) is not None else []
        body = node.body[len(docstring) :]
        if body:
            watched = [_hook("glance", site, node), *body] if self._in_generator else _scope(site, body, node)
            node.body = docstring + watched
        self._function, self._in_generator = outer
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        """`lambda x: W.through(8, lambda: body) if W.on else body`, since a lambda can hold no `try`."""
        if any(isinstance(inner, ast.NamedExpr | ast.Yield | ast.YieldFrom) for inner in ast.walk(node)):
            return node
        site = add_site("call", node, self.place, "lambda")
        self.generic_visit(node)
        thunk = ast.Lambda(ast.arguments([], [], None, [], [], None, []), node.body)
        node.body = ast.IfExp(_watcher("on"), _call("through", ast.Constant(site), thunk), node.body)
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if node.value is not None and self._function is not None:
            node.value = ast.IfExp(_on_top(self._function), _call("keep", node.value), node.value)
        return node

    def visit_For(self, node: ast.For | ast.While) -> ast.AST | list[ast.stmt]:
        site = add_site("generator" if self._in_generator else "loop", node, self.place)
        self.generic_visit(node)
        node.body.insert(0, _hook("glance" if self._in_generator else "tick", site, node))
        if self._in_generator:
            return node
        if isinstance(node, ast.For):
            node.iter = ast.IfExp(_watcher("on"), _call("over", ast.Constant(site), node.iter), node.iter)
        return _scope(site, [node], node)

    visit_While = visit_For


def _yields(node: ast.AST) -> bool:
    children = (child for child in ast.iter_child_nodes(node) if not isinstance(child, DEFINITIONS))
    return any(isinstance(child, ast.Yield | ast.YieldFrom) or _yields(child) for child in children)


def _watcher(attribute: str) -> ast.expr:
    return ast.Attribute(ast.Name(WATCHER, ast.Load()), attribute, ast.Load())


def _call(method: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(_watcher(method), list(arguments), [])


def _on_top(site: int) -> ast.expr:
    return ast.Compare(_watcher("top"), [ast.Eq()], [ast.Constant(site)])


def _hook(method: str, site: int, at: ast.AST) -> ast.stmt:
    return ast.copy_location(ast.If(_watcher("on"), [ast.Expr(_call(method, ast.Constant(site)))], []), at)


def _scope(site: int, body: list[ast.stmt], at: ast.AST) -> list[ast.stmt]:
    end = ast.If(_on_top(site), [ast.Expr(_call("end"))], [])
    return [_hook("begin", site, at), ast.copy_location(ast.Try(body, [], [], [end]), at)]
