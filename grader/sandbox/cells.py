"""From a cell's text to the Python statements that Jupyter would run."""

import ast
import re
from collections.abc import Callable, Iterator
from contextlib import suppress

ECHO = "__grader_echo__"
_MAIN_GUARDS = ("__name__ == '__main__'", "'__main__' == __name__")
# The commonest magics, undone in place. The code in such a cell is then watched statement by statement, no
# timing gets among the printed numbers, and IPython is not needed.
_PLAIN_FORMS = (
    (re.compile(r"\A(\s*)%%(?:time|capture)[ \t]*$", re.M), r"\1"),
    (re.compile(r"^([ \t]*(?:[\w, ]+= *)?)%time[ \t]+", re.M), r"\1"),
    (re.compile(r"^([ \t]*)%(?:matplotlib|config|load_ext|reload_ext|autoreload)\b.*", re.M), r"\1pass"),
    (re.compile(r"^(?=(?:pip|conda) install |(?:ls|pwd)$|cd [^=])", re.M), "%"),  # Jupyter supplies the sign
)


def statements_of(source: str, first_line: int, filename: str, translate: Callable[[str], str]) -> list[ast.stmt]:
    """`translate` turns IPython's syntax into Python. The body of a `__main__` guard counts as top level."""
    padding = "\n" * (first_line - 1)
    with suppress(SyntaxError):
        return list(_top_level(ast.parse(padding + source, filename)))
    for pattern, plain in _PLAIN_FORMS:
        source = pattern.sub(plain, source)
    with suppress(SyntaxError):
        return list(_top_level(ast.parse(padding + source, filename)))
    padding += "\n" * source[: len(source) - len(source.lstrip())].count("\n")  # IPython drops leading blank lines
    return list(_top_level(ast.parse(padding + translate(source), filename)))


def echo_last(statements: list[ast.stmt], source: str) -> None:
    """Jupyter shows the value of a cell's last expression, unless a semicolon follows it."""
    if statements and isinstance(last := statements[-1], ast.Expr) and not source.rstrip().endswith(";"):
        echo = ast.copy_location(ast.Name(ECHO, ast.Load()), last)
        last.value = ast.copy_location(ast.Call(echo, [last.value], []), last)


def _top_level(module: ast.Module) -> Iterator[ast.stmt]:
    for statement in module.body:
        if isinstance(statement, ast.If) and ast.unparse(statement.test) in _MAIN_GUARDS:
            yield from statement.body
        else:
            yield statement
