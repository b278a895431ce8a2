"""The Landlock ruleset: read what is listed, less what is hidden, and write only to scratch."""

import os
from collections.abc import Iterator
from glob import escape
from pathlib import Path

import py_landlock as landlock
from py_landlock import AccessFs
from py_landlock.abi import get_supported_fs, get_supported_net, get_supported_scope

READ_FILE = AccessFs.READ_FILE | AccessFs.EXECUTE
READ_TREE = READ_FILE | AccessFs.READ_DIR
DISCARD = AccessFs.READ_FILE | AccessFs.WRITE_FILE
NEVER_IN_SCRATCH = AccessFs.EXECUTE | AccessFs.MAKE_CHAR | AccessFs.MAKE_BLOCK | AccessFs.MAKE_SOCK


class FileRules:
    """The rules are worked out once. Each child needs its own ruleset, since each has its own scratch folder."""

    def __init__(self, readable: list[Path], hidden: list[Path], abi: landlock.ABIVersion) -> None:
        handled = get_supported_fs(abi)
        self._handled = landlock.RulesetAttr(handled, get_supported_net(abi), get_supported_scope(abi))
        self._scratch_access = int(handled & ~NEVER_IN_SCRATCH)
        secrets = {copy for path in hidden for copy in _with_bytecode(path.resolve())}
        self._grants = {
            os.fsencode(path): int(access)
            for root in _outermost(readable, secrets)
            for path, access in _grants_around(root, secrets)
        }
        self._grants[os.fsencode(os.devnull)] = int(DISCARD)

    def enforce(self, scratch: Path, shared: str | None) -> None:
        ruleset = landlock.create_ruleset(self._handled)
        for path, access in self._grants.items():
            try:
                _grant(ruleset, path, access)
            except (FileNotFoundError, PermissionError):
                continue  # Gone since, or closed to this user anyway.
        _grant(ruleset, b"/proc/%d" % os.getpid(), int(AccessFs.READ_FILE | AccessFs.READ_DIR))
        _grant(ruleset, os.fsencode(scratch.resolve()), self._scratch_access)
        if shared:
            _grant(ruleset, os.fsencode(shared), int(AccessFs.READ_FILE))
        landlock.restrict_self(ruleset, None)
        os.close(ruleset)


def _grant(ruleset: landlock.RulesetFd, path: bytes, access: int) -> None:
    descriptor = os.open(path, os.O_PATH | os.O_NOFOLLOW)
    landlock.add_rule(ruleset, landlock.PathBeneathAttr(access, descriptor))
    os.close(descriptor)


def _with_bytecode(path: Path) -> list[Path]:
    """A hidden module's compiled copy lies beside it, not under it."""
    if path.suffix != ".py":
        return [path]
    return [path, *path.parent.glob(f"__pycache__/{escape(path.stem)}.*.pyc")]


def _outermost(readable: list[Path], hidden: set[Path]) -> list[Path]:
    """Roots that no other covers. One inside a hidden folder is kept: a class folder may hold the environment."""
    roots = {path.resolve() for path in readable if os.access(path, os.F_OK)}

    def covered(root: Path) -> bool:
        nearest = next((folder for folder in root.parents if folder in roots or folder in hidden), None)
        return nearest is not None and nearest not in hidden

    return sorted(root for root in roots if not covered(root))


def _grants_around(path: Path, hidden: set[Path]) -> Iterator[tuple[Path, AccessFs]]:
    """Landlock can only grant, so a tree with something hidden in it is granted entry by entry."""
    if path in hidden or path.is_symlink():
        return
    if not path.is_dir():
        yield path, READ_FILE
    elif not any(secret.is_relative_to(path) for secret in hidden):
        yield path, READ_TREE
    else:
        yield path, AccessFs.READ_DIR  # Imports list the folder. This shows the hidden names too, but no contents.
        for entry in path.iterdir():
            yield from _grants_around(entry, hidden)
