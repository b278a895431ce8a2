"""The quickest disguises. Each drops all comments and prose, as any copier would."""

import ast
import builtins
import random
import re
from collections.abc import Callable
from itertools import pairwise

Disguise = Callable[[str, random.Random], str]
_EXERCISE = re.compile(
    r"^(?:#[\W_]*(?:exercise|esercizio|ex|es|part|task)\W{0,2}|def \w*(?:exercise|ex|part)_?)(\d)", re.I
)
_SEEDING = ("seed", "default_rng", "RandomState", "Random")


def parse(source: str) -> ast.Module:
    tree = ast.parse(re.sub(r"^[%!].*|^from __future__.*", "", source, flags=re.M))
    for node in ast.walk(tree):
        if isinstance(getattr(node, "body", None), list):
            kept = [one for one in node.body if not (isinstance(one, ast.Expr) and isinstance(one.value, ast.Constant))]
            node.body = kept or [ast.Pass()]
    return tree


def reformatted(source: str, _: random.Random) -> str:
    return ast.unparse(parse(source))


def renamed(source: str, chance: random.Random) -> str:
    """Variables, functions, classes and parameters. Attributes stay, since strings and libraries may know them."""
    tree = parse(source)
    nodes = list(ast.walk(tree))
    members = [one for node in nodes if isinstance(node, ast.ClassDef) for one in node.body]
    fixed = {*dir(builtins), "self", *(one.arg for one in nodes if isinstance(one, ast.keyword))}
    fixed |= {(one.asname or one.name).partition(".")[0] for one in nodes if isinstance(one, ast.alias)}
    fixed |= {one.attr for one in nodes if isinstance(one, ast.Attribute) and members}
    names: dict[str, str] = {}
    for node in nodes:
        for field in ("id", "arg", "name", "names"):
            value = getattr(node, field, None)
            for name in value if isinstance(node, ast.Global | ast.Nonlocal) and value else [value]:
                if isinstance(name, str) and name not in fixed and not name.startswith("__"):
                    names.setdefault(name, f"{chance.choice(['my', 'the', 'tmp'])}_{chance.randrange(10**6)}")
            if isinstance(value, str) and not isinstance(node, ast.alias):
                setattr(node, field, names.get(value, value))
            elif value and isinstance(node, ast.Global | ast.Nonlocal):
                node.names = [names.get(name, name) for name in value]
    return ast.unparse(tree)


def reordered(source: str, chance: random.Random) -> str:
    """Functions move to the top in any order, and neighbours that share no name change places."""
    tree = parse(source)
    for node in ast.walk(tree):
        body = getattr(node, "body", None)
        for position in range(len(body) - 1) if isinstance(body, list) else ():
            one, other = body[position : position + 2]
            if _is_independent(one, other) and chance.random() < 0.7:
                body[position : position + 2] = other, one
    defined = [one.name for one in tree.body if isinstance(one, ast.FunctionDef)]
    movable = [one for one in tree.body if isinstance(one, ast.FunctionDef) and _is_movable(one, defined)]
    chance.shuffle(movable)
    tree.body = movable + [one for one in tree.body if one not in movable]
    return "from __future__ import annotations\n" + ast.unparse(tree)


def _is_movable(function: ast.FunctionDef, defined: list[str]) -> bool:
    plain = all(
        isinstance(default, ast.Constant | None) for default in function.args.defaults + function.args.kw_defaults
    )
    return plain and not function.decorator_list and defined.count(function.name) == 1


def _is_independent(*pair: ast.stmt) -> bool:
    one, other = (
        {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)} - {"np"} for statement in pair
    )
    return all(isinstance(statement, ast.Assign | ast.Expr) for statement in pair) and not one & other


def reseeded(source: str, chance: random.Random) -> str:
    tree = parse(source)
    for node in ast.walk(tree):
        values = []
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(_SEEDING):
            node.args = node.args or ([] if node.keywords else [ast.Constant(0)])
            values = node.args
        elif isinstance(node, ast.keyword | ast.Assign) and re.match(
            r"\w*(seed|random_state) ?=", ast.unparse(node), re.I
        ):
            values = [node.value]
        for value in values:
            if isinstance(value, ast.Constant):
                value.value = chance.randrange(100, 10**4)
    return ast.unparse(tree)


def together(*disguises: Disguise) -> Disguise:
    def disguise(source: str, chance: random.Random) -> str:
        for each in disguises:
            source = each(source, chance)
        return source

    return disguise


def exercises(source: str) -> dict[str, str]:
    """The code under each exercise's heading, with what comes before the first under the empty key."""
    lines = source.split("\n")
    starts = [(0, ""), *((number, found[1]) for number, line in enumerate(lines) if (found := _EXERCISE.match(line)))]
    parts: dict[str, str] = {}
    for (start, exercise), (end, _) in pairwise([*starts, (len(lines), "")]):
        parts[exercise] = parts.get(exercise, "") + "\n".join(lines[start:end]) + "\n"
    return parts


ALL_FOUR = together(reseeded, renamed, reordered)
PLAIN = {
    "renamed": renamed,
    "reordered": reordered,
    "reformatted": reformatted,
    "reseeded": reseeded,
    "all four": ALL_FOUR,
}
