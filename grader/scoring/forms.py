"""What each line is like, whatever went wrong: its role, and the marks that a slip tends to leave."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from grader.evidence.records import Place
from grader.scoring.syntax import Statement, Syntax

REACH = 15  # statements after an unused value, among which one may have been meant to read it
DRAWS = r"\b((rel|line|cat|bar)?plot|semilog[xy]|loglog|scatter\w*|contourf?|imshow|bar|axline|heatmap)\("
LABELS = r"title|label|legend\((?!\)|loc|font)|columns *=|index *="
_PATTERNS = {
    "draws": DRAWS,
    "labels": LABELS,
    "decorates": r"\b(figure|subplots?|show|grid|tight_layout|savefig|colorbar|axis|close|(set_)?[xy](lim|scale))\(",
    "prints": r"\b(print|display)\(",
    "arithmetic": r"[\w)\]] *(\*\*?|[-+/@])=? *[\w(.]",
    "powers": r"sqrt|\*\*|pow\(|square",
    "compares": r"[<>]|[=!]=",
    "cuts": r"\[[^\]]*:[^\]]*\]",
    "literal": r"^[\w\s,.:]+= *(np\.\w+\()?[-\d\s.,e_()\[\]]+$",
    "number": r"(?<![\w.])(\d*\.\d*[1-9]|\d+e-?\d|[3-9]|\d\d)",
    "empty": r"= *(\[\]|\{\}|0|0\.0?|None|np\.(zeros|empty)\w*\(.*\))(, *\[\])*$",
    "loads": r"read_csv\(|loadtxt\(|seed\(|default_rng\(",
    "defines": r"^def ",
    "loops": r"^(for|while) ",
    "jumps": r"\b(break|continue|pass)\b",
    "chooses": r"\S +if .* else ",
    "returns": r"^(return|yield)|lambda",
    "stores": r"\.append\(",
    "reverses": r"::-1|reversed\(|sorted\(|\.sort|flip|roll\(",
    "distorts": r"\b(clip|round|abs|int|min|max|minimum|maximum|median|sign)\b|\w %|//"
    r"|\b(resize|tile|cumsum|accumulate|convolve|rolling)\b",
    "repeats": r"(?<![\w.])([a-zA-Z_][\w.]*(?:\[[^\]]*\])?) *[,+] *\1 *([,)\]]|$)",
    "offsets": r"[a-z] *[-+] *1 *[\]),:]|range\(1, *len|\[1:",
    "picks one": r"\w\[-?\d\]",
    "discards": r"^(np|pd)\.(append|[hv]stack|concat\w*|insert|delete|clip)\(|^\w+\.(drop|sample|astype)\(",
    "renames": r"^[\w, ]+= *[a-zA-Z_][\w, ]*(\.copy\(\))?$",
}
_CALL = re.compile(r"(\w+)\(([^()]+)\)")
_FRESH = re.compile(r"zeros|= *0$|\{\}|\.copy\(\)$")


def forms_of(syntax: Syntax, exercise_at: Callable[[Place], str | None]) -> dict[str, list[Place]]:
    code, statements = syntax.code, syntax.statements
    functions = {name for each in statements if each.name for name in each.binds}
    copies = Counter(code.values())
    again = [each for each in statements if _overwrites(syntax, each, exercise_at)]
    return {
        **{name: [place for place in code if re.search(pattern, code[place])] for name, pattern in _PATTERNS.items()},
        "in function": [place for place, each in syntax.at.items() if each.function],
        "calls own": [
            place for each in statements for name in functions & each.reads.keys() for place in each.reads[name]
        ],
        "sets nothing": [
            place for place, each in syntax.at.items() if not (each.binds or each.changes or each.returns)
        ],
        "crosses arguments": list(_crossing(syntax)),
        "has twin": [place for place in code if copies[code[place]] > 1],
        "overwrites": [each.lines[0] for each in again],
        "resets": [each.lines[0] for each in again if each.loop and _FRESH.search(code[each.lines[0]])],
        "unused": [each.lines[0] for each in syntax.unused],
        "after unused": [place for each in syntax.unused for after in syntax.after(each, 1) for place in after.lines],
        "bypasses": [place for each in syntax.unused for place in _bypassing(syntax, each)],
        "reads stale": [place for each in statements for place in _stale(syntax, each, exercise_at)],
        "reads leftover": [place for each in statements for place in _leftover(syntax, each)],
    }


def _crossing(syntax: Syntax) -> Iterator[Place]:
    """Calls that pass a variable in the place of another parameter than the one of its name."""
    calls = [
        (place, name, _names_in(inside)) for place, code in syntax.code.items() for name, inside in _CALL.findall(code)
    ]
    signatures = {name: (place, names) for place, name, names in calls if syntax.at[place].name == name}
    for place, name, given in calls:
        home, parameters = signatures.get(name, (place, []))
        if any(
            own != wanted and own in parameters and wanted in given
            for own, wanted in zip(given, parameters, strict=False)
        ):
            yield from (place, home)


def _names_in(arguments: str) -> list[str]:
    """An argument that is passed by keyword keeps its `=`, and so matches no parameter."""
    return [each.partition(":")[0].strip() for each in arguments.split(",") if each.strip() != "self"]


def _overwrites(syntax: Syntax, statement: Statement, exercise_at: Callable[[Place], str | None]) -> bool:
    """Whether it sets a name that its own exercise has set before."""
    earlier = (each for name in statement.binds for each in syntax.sources(name, statement))
    home = exercise_at(statement.lines[0])
    return any(each.order < statement.order and exercise_at(each.lines[0]) == home for each in earlier)


def _bypassing(syntax: Syntax, unused: Statement) -> Iterator[Place]:
    """Later lines that read what an unused value was made from, or a name that its own begins with."""
    origins = set() if unused.is_loop else {name for name in unused.variables if syntax.sources(name, unused)}
    for each in syntax.after(unused, REACH):
        for name in each.variables:
            if name in origins or any(own.startswith(name) for own in syntax.unused[unused]):
                yield from each.reads[name]


def _stale(syntax: Syntax, statement: Statement, exercise_at: Callable[[Place], str | None]) -> Iterator[Place]:
    """Lines that read what another exercise left behind."""
    for name in statement.variables:
        homes = {exercise_at(each.lines[0]) for each in syntax.sources(name, statement)}
        if homes and homes.isdisjoint((None, exercise_at(statement.lines[0]))):
            yield from statement.reads[name]


def _leftover(syntax: Syntax, statement: Statement) -> Iterator[Place]:
    """Lines that read what the last pass of a finished loop left behind."""
    running = {None, statement, *statement.enclosing}
    for name in statement.variables:
        sources = (each for each in syntax.sources(name, statement) if each.function is statement.function)
        loops = {each if each.is_loop else each.loop for each in sources if name in each.binds}
        if loops and loops.isdisjoint(running):
            yield from statement.reads[name]
