"""Disguises that change the statements themselves."""

import ast
import random
import re

from benchmarks.similar.disguises import ALL_FOUR, parse, together


class _Constants(ast.NodeTransformer):
    def __init__(self) -> None:
        self.names: dict[str, str] = {}

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if type(node.value) not in (int, float) or node.value in (0, 1, 2):
            return node
        return ast.Name(self.names.setdefault(repr(node.value), f"SETTING_{len(self.names)}"))


def with_constants(source: str, _: random.Random) -> str:
    """Numbers become named constants at the top."""
    constants = _Constants()
    code = ast.unparse(constants.visit(parse(source)))
    return "".join(f"{name} = {value}\n" for value, name in constants.names.items()) + code


def _blocks(tree: ast.AST) -> list[ast.AST]:
    return [node for node in ast.walk(tree) if isinstance(getattr(node, "body", None), list)]


def in_steps(source: str, chance: random.Random) -> str:
    """The first inner call or operation of each assignment gets a line of its own."""
    tree = parse(source)
    for block in _blocks(tree):
        body = []
        for statement in block.body:
            value = statement.value if isinstance(statement, ast.Assign | ast.AugAssign | ast.Return) else None
            inner = (
                [*value.args]
                if isinstance(value, ast.Call)
                else [value.left, value.right]
                if isinstance(value, ast.BinOp)
                else []
            )
            if part := next((one for one in inner if isinstance(one, ast.Call | ast.BinOp)), None):
                name = ast.Name(f"part{chance.randrange(10**6)}")
                body.append(ast.Assign([name], part, lineno=0))
                inner = [name if one is part else one for one in inner]
                if isinstance(value, ast.Call):
                    value.args = inner
                else:
                    value.left, value.right = inner
            body.append(statement)
        block.body = body
    return ast.unparse(tree)


class _Idioms(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        function = {ast.MatMult: "dot", ast.Pow: "power"}.get(type(node.op))
        return ast.Call(ast.Attribute(ast.Name("np"), function), [node.left, node.right], []) if function else node

    def visit_For(self, node: ast.For) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        counted = re.fullmatch(r"range\(([^,]+)\)", ast.unparse(node.iter))
        if not counted or "continue" in ast.unparse(node):
            return node
        name = ast.unparse(node.target)
        start, loop = ast.parse(f"{name} = 0\nwhile {name} < {counted[1]}:\n    {name} += 1").body
        loop.body[:0], loop.orelse = node.body, node.orelse
        return [start, loop]


def other_idioms(source: str, _: random.Random) -> str:
    """`while` for `for`, `np.dot` for `@`, and `np.power` for `**`."""
    return "import numpy as np\n" + ast.unparse(_Idioms().visit(parse(source)))


def undecorated(source: str, _: random.Random) -> str:
    """Without what is printed, and without the labels, titles, legends and grids of plots."""
    tree = parse(source)
    for block in _blocks(tree):
        decoration = re.compile(r"print\(|[\w.\[\], ]+\.(\w*label|\w*title|legend|grid|set|tight_layout)\(")
        block.body = [one for one in block.body if not decoration.match(ast.unparse(one))] or [ast.Pass()]
    return ast.unparse(tree)


RESTRUCTURINGS = {
    "all four, named constants": together(ALL_FOUR, with_constants),
    "all four, in more steps": together(ALL_FOUR, in_steps),
    "all four, other idioms": together(ALL_FOUR, other_idioms),
    "all four, undecorated": together(ALL_FOUR, undecorated),
    "all four, these together": together(ALL_FOUR, with_constants, in_steps, other_idioms, undecorated),
}
