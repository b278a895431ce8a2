"""What the source says of each watched statement, function and loop."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from grader.evidence.records import Place

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
_WATCHED = (ast.FunctionDef, ast.Lambda, ast.For, ast.While)
MAX_LITERALS = 40
LARGEST_LITERAL = 1e15

Kind = Literal["statement", "call", "loop", "generator"]


@dataclass(frozen=True)
class Site:
    kind: Kind
    name: str
    place: Place
    names: tuple[str, ...]  # the variables that it mentions
    inputs: tuple[str, ...]  # those that it reads before assigning; the rest hold leftovers when it begins
    literals: list[float]
    counts_items: bool = False  # `for i in range(len(...))`, `for seed in range(...)`
    counts_steps: bool = False  # `for epoch in range(...)`, however few there are
    is_plain: bool = False  # it holds no function or loop to watch


sites: list[Site] = []


def add_site(kind: Kind, node: ast.stmt | ast.Lambda, place: Place, name: str = "") -> int:
    nodes = list(ast.walk(node))
    mentions = _changed_names(nodes) if kind == "statement" else [n.id for n in nodes if isinstance(n, ast.Name)]
    names = tuple(dict.fromkeys(mentions))
    read_first = dict(reversed(list(_uses(node)))) if kind == "loop" else {}
    inputs = tuple(name for name in names if read_first.get(name, True))
    header = f"{ast.unparse(node.target)} in {ast.unparse(node.iter)}" if isinstance(node, ast.For) else ""
    where = Place(place.file, place.cell, node.lineno)
    counts = _counts_items(header), _counts_steps(header)
    is_plain = not any(isinstance(each, _WATCHED) for each in nodes)
    sites.append(Site(kind, name, where, names, inputs, _literals(nodes), *counts, is_plain))
    return len(sites) - 1


def _literals(nodes: list[ast.AST]) -> list[float]:
    numbers = [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, int | float)]
    return [float(number) for number in dict.fromkeys(numbers) if abs(number) < LARGEST_LITERAL][:MAX_LITERALS]


def _counts_items(header: str) -> bool:
    return bool(re.search(r"len\(|seed|trial|repe|rep\b|runs", header, re.I)) and "epoc" not in header.casefold()


def _counts_steps(header: str) -> bool:
    return "range(" in header and not _counts_items(header) and bool(re.search("epoc|iter|step", header, re.I))


def _uses(node: ast.AST) -> Iterator[tuple[str, bool]]:
    """Each name in the order of evaluation, and whether it is read."""
    if isinstance(node, ast.Name):
        yield node.id, isinstance(node.ctx, ast.Load)
    elif isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
        yield node.target.id, True
    first = [getattr(node, "value", None), getattr(node, "iter", None), *getattr(node, "generators", [])]
    for child in sorted(ast.iter_child_nodes(node), key=lambda child: all(child is not early for early in first)):
        yield from _uses(child)


def _changed_names(nodes: list[ast.AST]) -> list[str]:
    """Names that a statement assigns, assigns into, or calls a method of."""
    if isinstance(nodes[0], DEFINITIONS):
        return []
    names = []
    for node in nodes:
        method = isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
        if method or isinstance(getattr(node, "ctx", None), ast.Store):
            root = node.func if isinstance(node, ast.Call) else node
            while isinstance(root, ast.Attribute | ast.Subscript):
                root = root.value
            if isinstance(root, ast.Name):
                names.append(root.id)
    return names
