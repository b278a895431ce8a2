"""Disguises that go beyond names and order."""

import ast
import json
import random
import subprocess
import sys

from benchmarks.similar.disguises import ALL_FOUR, parse, renamed, together

_FLIPPED = {ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE, ast.Eq: ast.Eq}
_REDUCTIONS = ("mean", "sum", "std", "min", "max")


def formatted(source: str, _: random.Random) -> str:
    """By ruff, at a narrow width. Comments stay."""
    command = [sys.executable, "-m", "ruff", "format", "--isolated", "--line-length", "50", "-"]
    return subprocess.run(command, input=source, capture_output=True, text=True, check=False).stdout or source


def relabelled(source: str, chance: random.Random) -> str:
    """Other words in every label and message, other sizes of figures, and other names for the libraries."""
    tree = parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and any(word in ast.unparse(node.func) for word in ("print", "label", "title")):
            for text in (one for argument in node.args for one in getattr(argument, "values", [argument])):
                if isinstance(text, ast.Constant) and isinstance(text.value, str) and not {*"%{"} & {*text.value}:
                    text.value = f"text {chance.randrange(10**6)}"
        elif isinstance(node, ast.keyword) and node.arg in ("label", "title", "xlabel", "ylabel", "figsize"):
            node.value = ast.parse("(7, 5)" if node.arg == "figsize" else "'other'", mode="eval").body
        elif isinstance(node, ast.Name) and node.id in ("np", "plt"):
            node.id *= 2
        elif isinstance(node, ast.alias) and node.asname in ("np", "plt"):
            node.asname *= 2
    return ast.unparse(tree)


class _Respelling(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Mult):
            node.left, node.right = node.right, node.left
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        flipped = _FLIPPED.get(type(node.ops[0]))
        return ast.Compare(node.comparators[0], [flipped()], [node.left]) if flipped and not node.ops[1:] else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        return ast.Assign([node.target], ast.BinOp(node.target, node.op, node.value), lineno=0)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        function = node.func
        is_method = isinstance(function, ast.Attribute) and function.attr in _REDUCTIONS
        if is_method and ast.unparse(function.value) not in ("np", "numpy", "statistics"):
            return ast.Call(ast.Attribute(ast.Name("np"), function.attr), [function.value, *node.args], node.keywords)
        return node


def respelled(source: str, _: random.Random) -> str:
    """`a * b` as `b * a`, `a < b` as `b > a`, `a += b` as `a = a + b`, and `a.mean()` as `np.mean(a)`."""
    return "import numpy as np\n" + ast.unparse(_Respelling().visit(parse(source)))


def padded(source: str, chance: random.Random) -> str:
    """A needless statement before every third, and half of all results passed through a further variable."""
    tree = parse(source)
    for node in list(ast.walk(tree)):
        if isinstance(getattr(node, "body", None), list) and not isinstance(node, ast.ClassDef):
            body = []
            for statement in node.body:
                name = f"step{chance.randrange(10**6)}"
                if chance.random() < 1 / 3:
                    body += ast.parse(
                        chance.choice(["{} = 0", "{} = [1, 2]", "assert len('{}') > 0"]).format(name)
                    ).body
                if isinstance(statement, ast.Assign | ast.Return) and statement.value and chance.random() < 0.5:
                    body.append(ast.Assign([ast.Name(name)], statement.value, lineno=0))
                    statement.value = ast.Name(name)
                body.append(statement)
            node.body = body
    return ast.unparse(tree)


def as_notebook(source: str, _: random.Random) -> str:
    cells = [{"cell_type": "code", "source": ast.unparse(statement)} for statement in parse(source).body]
    return json.dumps({"cells": cells, "nbformat": 4, "nbformat_minor": 4, "metadata": {}})


REWRITES = {
    "formatted by ruff": formatted,
    "renamed, as a notebook": together(renamed, as_notebook),
    "all four, relabelled": together(ALL_FOUR, relabelled),
    "all four, respelled": together(ALL_FOUR, respelled),
    "all four, padded": together(ALL_FOUR, padded),
    "everything": together(ALL_FOUR, respelled, relabelled, padded),
}
