"""The files beside a lone notebook or script that belong with it."""

import re
from dataclasses import replace

from grader.errors import InputError
from grader.intake import limits
from grader.intake.code import code_of, imported_names
from grader.intake.kinds import clutter, kind_by_name, kind_of, split_suffix
from grader.intake.programs import read_program
from grader.intake.tree import READ_ERRORS, Node

_ANSWERS = r"(answers?|discussions?|discussion[ei]|report|risposte|relazione|spiegazion[ei]|notes|comments)"
_DATA_SUFFIXES = (".csv", ".tsv", ".txt", ".dat")
DATA_FOLDERS = ("data", "dataset", "datasets", "dati")


def answered_stem(node: Node) -> str | None:
    """`s01` for a document called `s01.pdf` or `s01_answers.md`."""
    stem, suffix = split_suffix(node.name)
    if node.children or not (kind_by_name(node.name) in ("pdf", "docx", "text", "opaque", "html") or suffix == ".txt"):
        return None
    return re.sub(rf"[ _.-]+{_ANSWERS}$", "", stem, flags=re.I)


def source_of(node: Node) -> str:
    """The code of a notebook or script; empty for anything else."""
    try:
        content = node.read() if node.size <= limits.FILE_BYTES and not node.unsafe else b""
        is_program = kind_of(node.name, content) in ("notebook", "script")
        return code_of(read_program(node.name, content)) if is_program else ""
    except (InputError, *READ_ERRORS):
        return ""


def own_files(work: Node, siblings: list[Node]) -> list[Node]:
    """The modules that `work` imports, directly or not, the data that they name, and its written answers."""
    source = source_of(work)
    unused = {node.name: node for node in siblings if node.name != work.name and _is_small(node)}
    modules: list[Node] = []
    wanted = imported_names(source)
    while wanted:
        name = wanted.pop()
        if module := unused.pop(f"{name}.py", None) or _package(unused, name):
            modules.append(module)
            code = "\n".join(map(source_of, module.children() if module.children else [module]))
            wanted |= imported_names(code)
            source += code
    rest = list(unused.values())
    return [*sorted(modules, key=lambda node: node.name), *named_data(source, rest), *_answers(work, rest)]


def named_data(source: str, siblings: list[Node]) -> list[Node]:
    found = [node for node in siblings if _is_named_data(node, source)]
    for folder in siblings:
        if folder.children and folder.name.lower() in DATA_FOLDERS:
            inner = [node for node in folder.children() if _is_named_data(node, source)]
            found += [replace(folder, children=inner.copy)] if inner else []
    return found


def _is_named_data(node: Node, source: str) -> bool:
    if node.children or not _is_small(node) or split_suffix(node.name)[1] not in _DATA_SUFFIXES:
        return False
    return bool(re.search(rf"""["'/\\]{re.escape(node.name)}["']""", source))


def _is_small(node: Node) -> bool:
    return not node.unsafe and node.size <= limits.SIBLING_BYTES


def _package(unused: dict[str, Node], name: str) -> Node | None:
    folder = unused.get(name)
    modules = _modules_only(folder, depth=0) if folder else None
    if modules:
        del unused[name]
    return modules


def _modules_only(folder: Node, depth: int) -> Node | None:
    children = folder.children() if folder.children and depth < limits.FOLDER_NESTING and not clutter(folder) else []
    kept = [node for node in children if node.name.endswith(".py") and not node.children]
    kept += filter(None, (_modules_only(node, depth + 1) for node in children if node.children))
    return replace(folder, children=kept.copy) if kept else None


def _answers(work: Node, siblings: list[Node]) -> list[Node]:
    """A bare `answers.md` is its own only when no other work lies in the folder."""
    alone = not any(kind_by_name(node.name) in ("notebook", "script") for node in siblings)
    own = split_suffix(work.name)[0]
    return [
        node
        for node in siblings
        if (stem := answered_stem(node)) and (stem == own or (alone and re.fullmatch(_ANSWERS, stem, re.I)))
    ]
