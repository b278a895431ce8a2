"""Who is in the class, and which files are whose."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import partial
from pathlib import Path

from grader.errors import InputError
from grader.intake import limits
from grader.intake.gathering import gather
from grader.intake.ids import Owner, identify, safe_id
from grader.intake.kinds import clutter, is_archive, kind_by_name, kind_of, split_suffix
from grader.intake.lms import Label, canvas_labels, moodle_label
from grader.intake.model import ClassList, Entry, HandIn, Skipped, Student
from grader.intake.siblings import DATA_FOLDERS, answered_stem, named_data, own_files, source_of
from grader.intake.tree import READ_ERRORS, Node, disk_node, zip_nodes

_DATA_SUFFIX = re.compile(r"\.(csv|tsv|dat|data|xlsx?|ods|np[yz]|parquet|pkl|toml|ya?ml|cfg|ini|log|xml|sh|png|svg)")
_COURSE_FILE = re.compile(r"readme([._-].*)?|leggimi|licen[cs]e|makefile|handout|starter|requirements", re.I)


def list_class(source: Path, exclude: Path | None = None) -> ClassList:
    """The students of a folder, a zip, or a Moodle or Canvas download. `exclude` is the results folder."""
    results = exclude.resolve() if exclude else None
    try:
        nodes, skipped = _top_level(source, results)
    except READ_ERRORS as error:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else "it is not a folder or a sound zip"
        raise InputError(f"Cannot read the class in {source}: {cause}.") from None
    owners, strays = _owners(nodes)
    skipped += [Skipped(node.name, "not a student's work") for node in strays]
    if not owners:
        raise InputError(f"{source} holds no submissions: expected one file or folder for each student.")
    entries = [
        Entry(student, partial(_read, student, owner, strays))
        for student, owner in zip(identify(owners, results), owners, strict=True)
    ]
    return ClassList(sorted(entries, key=lambda entry: (entry.student.name.casefold(), entry.student.id)), skipped)


def read_hand_in(path: Path) -> HandIn:
    """One student's folder, archive or file. A notebook or script brings what it needs from beside it."""
    try:
        real = path.resolve(strict=True)
    except (OSError, RuntimeError):
        raise InputError(f"{path} does not exist.") from None
    work = disk_node(real)
    name = work.name if work.children else split_suffix(work.name)[0]
    student = Student(safe_id(name), name)
    if work.children or is_archive(work.name):
        return gather(student, [work])
    try:
        extras = own_files(work, [disk_node(sibling) for sibling in sorted(real.parent.iterdir())])
    except OSError:  # a file can be readable in a folder that cannot be listed
        extras = []
    return gather(student, [work, Node("", children=extras.copy)])


def _top_level(source: Path, results: Path | None) -> tuple[list[Node], list[Skipped]]:
    real = source.resolve(strict=True)
    if real == results:
        raise InputError(f"The results cannot go straight into {source}: name a folder of their own.")
    folder = disk_node(real, results)
    nodes = folder.children() if folder.children else zip_nodes(real)
    skipped: list[Skipped] = []
    for _ in range(limits.FOLDER_NESTING):
        nodes = _without_clutter(nodes, skipped)
        work = [node for node in nodes if not _is_stray(node)]
        if len(work) != 1 or not work[0].children or not _is_wrapper(work[0], folder):
            break
        nodes = [node for node in nodes if node is not work[0]] + work[0].children()
        folder = work[0]
    return nodes, skipped


def _without_clutter(nodes: list[Node], skipped: list[Skipped]) -> list[Node]:
    kept = []
    for node in nodes:
        try:
            reason = node.unsafe if "/" in node.name or node.name == ".." else clutter(node)
        except OSError:  # the student is listed, and reading their folder gives the reason
            reason = None
        if reason:
            skipped.append(Skipped(node.name, reason))
        else:
            kept.append(node)
    return kept


def _is_wrapper(folder: Node, parent: Node) -> bool:
    """A lone folder is one student unless it is all of a zip, is `class/class`, or holds an LMS download."""
    if moodle_label(folder.name) or not folder.children:
        return False
    if not parent.children or folder.name == parent.name:
        return True
    return _is_download([node.name for node in folder.children()])


def _is_download(names: list[str]) -> bool:
    moodle = {label.id for label in map(moodle_label, names) if label}
    canvas = {label.name for label in canvas_labels([name for name in names if name.endswith(".ipynb")]).values()}
    return len(moodle) > 1 or len(canvas) > 1


def _labels(nodes: list[Node]) -> dict[str, Label]:
    moodle = {node.name: label for node in nodes if (label := moodle_label(node.name))}
    return canvas_labels([node.name for node in nodes if not node.children]) | moodle


def _owners(nodes: list[Node]) -> tuple[list[Owner], list[Node]]:
    """The students, and what belongs to none of them."""
    labels = _labels(nodes)
    enrolled: dict[tuple[str, str | None, str], Owner] = {}
    for node in nodes:
        if label := labels.get(node.name):
            owner = enrolled.setdefault(label[:3], Owner(label.name, [], label.lms, label.id))
            owner.roots.append(replace(node, name=label.file if label.file.strip(".") else node.name))
    owners, strays = _plain_owners([node for node in nodes if node.name not in labels])
    return [*enrolled.values(), *owners], strays


def _plain_owners(nodes: list[Node]) -> tuple[list[Owner], list[Node]]:
    by_name: dict[str, list[Owner]] = defaultdict(list)
    strays = []
    # Documents come last, so that `s01.pdf` finds the owner of `s01.ipynb`.
    for node in sorted(nodes, key=lambda node: (answered_stem(node) is not None, len(node.name))):
        name = node.name if node.children else split_suffix(node.name)[0]
        authors = by_name.get(answered_stem(node) or "", [])
        if len(authors) == 1 and not (node.name.lower().endswith(".txt") and _holds_code(node)):
            authors[0].roots.append(node)
        elif _is_stray(node):
            strays.append(node)
        else:
            by_name[name].append(Owner(name, [node]))
    return [owner for owners in by_name.values() for owner in owners], strays


def _is_stray(node: Node) -> bool:
    if node.children:
        return node.name.lower() in DATA_FOLDERS and not any(
            kind_by_name(child.name) in ("notebook", "script") for child in node.children()
        )
    stem, suffix = split_suffix(node.name)
    if _COURSE_FILE.fullmatch(stem) or _DATA_SUFFIX.fullmatch(suffix) or node.name == "index.html":
        return not _labels([node])
    return suffix in (".txt", ".json") and not _holds_code(node)


def _holds_code(node: Node) -> bool:
    try:
        content = node.read() if node.size <= limits.FILE_BYTES and not node.unsafe else b""
    except READ_ERRORS:
        return False
    return kind_of(node.name, content) in ("notebook", "script")


def _read(student: Student, owner: Owner, strays: list[Node]) -> HandIn:
    roots = owner.roots
    if strays and not owner.lms and not roots[0].children:
        try:  # only what belongs to nobody can be shared, so a classmate's file never comes along
            roots = [*roots, Node("", children=named_data(source_of(roots[0]), strays).copy)]
        except OSError:
            roots = owner.roots
    hand_in = gather(student, roots)
    if _is_download(sorted({part for path in hand_in.files for part in path.split("/")})):
        return HandIn(student, {}, problem="This is a download of several students: grade it as a class.")
    return hand_in
