"""Read one student's files into memory, within the limits."""

from collections.abc import Iterable
from dataclasses import replace

from grader.errors import InputError
from grader.intake import limits
from grader.intake.kinds import clutter, is_archive, kind_by_name, split_suffix
from grader.intake.model import HandIn, Skipped, Student
from grader.intake.tree import READ_ERRORS, Allowance, Node, archive_nodes


def gather(student: Student, roots: Iterable[Node]) -> HandIn:
    """The contents of each root that is a folder or an archive, and each other root itself. Never raises."""
    basket = _Basket()
    try:
        for root in roots:
            basket.add_root(root)
    except InputError as error:
        return HandIn(student, {}, basket.skipped, problem=f"The hand-in was refused. {error}")
    return HandIn(student, basket.files, basket.skipped)


class _Basket:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.skipped: list[Skipped] = []
        self._taken: set[str] = set()
        self._room = limits.HAND_IN_BYTES
        self._allowance = Allowance()
        self._nodes = 0

    def add_root(self, node: Node) -> None:
        if node.unsafe:
            raise InputError(f"{node.name} {node.unsafe}.")
        try:
            inner = node.children() if node.children else self._unpack(node, "", 0) if is_archive(node.name) else None
            if inner is None:
                self._add_file(node, "")
        except READ_ERRORS as error:
            self._unreadable(node.name, error)
            return
        for child in inner or []:
            self._add(child, "", archives=0 if node.children else 1)

    def _add(self, node: Node, folder: str, archives: int) -> None:
        path = folder + node.name
        self._count(path)
        try:
            if reason := clutter(node):
                self.skipped.append(Skipped(path, reason))
            elif node.unsafe and node.packed:
                raise InputError(f"{path} {node.unsafe}.")
            elif node.unsafe:
                self.skipped.append(Skipped(path, node.unsafe))
            elif node.children:
                self._add_folder(node.children(), folder + node.name, archives)
            elif is_archive(node.name):
                self._add_archive(node, folder, archives)
            else:
                self._add_file(node, folder)
        except READ_ERRORS as error:
            self._unreadable(path, error)

    def _add_folder(self, children: list[Node], path: str, archives: int) -> None:
        folder = self._claim(path, "") + "/"
        for child in children:
            self._add(child, folder, archives)

    def _add_archive(self, node: Node, folder: str, archives: int) -> None:
        """Like a desktop: a lone folder comes out in place, and anything else in a folder named after the archive."""
        children = self._unpack(node, folder, archives)
        kept = [child for child in children if not clutter(child)]
        if len(kept) == 1 and kept[0].children:
            for child in children:
                self._add(child, folder, archives + 1)
        else:
            self._add_folder(children, folder + (split_suffix(node.name)[0].strip(".") or "archive"), archives + 1)

    def _unpack(self, node: Node, folder: str, archives: int) -> list[Node]:
        if archives >= limits.ARCHIVE_NESTING:
            raise InputError(f"{folder}{node.name} lies inside more than {limits.ARCHIVE_NESTING - 1} other archives.")
        content = self._read(replace(node, name=folder + node.name), limits.HAND_IN_BYTES)
        return archive_nodes(content, self._allowance)

    def _add_file(self, node: Node, folder: str) -> None:
        path = folder + node.name
        if node.size > limits.FILE_BYTES and not node.packed and kind_by_name(path) == "other":
            self.skipped.append(Skipped(path, f"larger than {limits.FILE_BYTES // limits.MB} MB"))
            return
        content = self._read(replace(node, name=path), limits.FILE_BYTES)
        stem, suffix = split_suffix(node.name)
        self.files[self._claim(folder + stem, node.name[len(stem) :] if suffix else "")] = content

    def _read(self, node: Node, limit: int) -> bytes:
        if node.size > limit:
            raise InputError(f"{node.name} is larger than {limit // limits.MB} MB.")
        self._room -= max(node.size, 0)
        if self._room < 0:
            raise InputError(f"Its files come to more than {limits.HAND_IN_BYTES // limits.MB} MB.")
        return node.read()

    def _count(self, path: str) -> None:
        self._nodes += 1
        if self._nodes > limits.HAND_IN_FILES:
            raise InputError(f"It has more than {limits.HAND_IN_FILES:,} files and folders.")
        if path.count("/") > limits.FOLDER_NESTING:
            raise InputError(f"It has folders nested more than {limits.FOLDER_NESTING} deep.")

    def _claim(self, stem: str, suffix: str) -> str:
        """A path that can be written beside the others, on a case-insensitive file system too."""
        folder, slash, name = stem.rpartition("/")
        if len((name + suffix).encode()) > limits.NAME_BYTES:
            name = name.encode()[: limits.NAME_BYTES - 30].decode(errors="ignore")
        path = folder + slash + name + suffix
        copy = 1
        while path.casefold() in self._taken:
            copy += 1
            path = f"{folder}{slash}{name[:50]} ({copy}){suffix}"
        self._taken.add(path.casefold())
        return path

    def _unreadable(self, path: str, error: Exception) -> None:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else "damaged or cut short"
        if kind_by_name(path) in ("notebook", "script"):
            raise InputError(f"{path} cannot be read ({cause}).")
        self.skipped.append(Skipped(path, f"cannot be read ({cause})"))
