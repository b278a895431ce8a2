"""Clears away the folder that a run worked in, whatever the run made of it."""

import itertools
import os
import stat
from contextlib import suppress
from pathlib import Path


def remove_tree(root: Path) -> None:
    """Unlike `shutil.rmtree`, this copes with any depth and with locked folders: each is first moved to the top."""
    names = (root / f"removed-{number}" for number in itertools.count())
    pending = [root]
    while pending:
        folder = pending.pop()
        with suppress(OSError):
            for entry in list(os.scandir(folder)):
                with suppress(OSError):
                    if entry.is_dir(follow_symlinks=False):
                        Path(entry).chmod(stat.S_IRWXU)
                        pending.append(Path(entry).rename(next(names)))
                    else:
                        Path(entry).unlink()
            if folder != root:
                folder.rmdir()
    with suppress(OSError):
        root.rmdir()
