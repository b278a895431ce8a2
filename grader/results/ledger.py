"""What we last wrote into a folder, so that a file which a person has edited since is known."""

import hashlib
import logging
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec

from grader.reports.text import plain
from grader.results.store import write_atomically


class Ledger:
    def __init__(self, folder: Path, name: str = ".written.json") -> None:
        self._folder, self._path = folder, folder / name
        self.digests: dict[str, list[str]] = {}  # by relative path
        with suppress(FileNotFoundError, msgspec.DecodeError):
            self.digests = msgspec.json.decode(self._path.read_bytes(), type=dict[str, list[str]])

    def is_as_written(self, name: str) -> bool:
        return _digest((self._folder / name).read_bytes()) in self.digests.get(name, [])

    def expect(self, contents: dict[str, bytes]) -> None:
        """Call it before writing. Each file's present version stays known, in case the write does not happen."""
        before = dict(self.digests)
        for name, content in contents.items():
            present = [(self._folder / name).read_bytes()] if (self._folder / name).is_file() else []
            if present != [content] or not self.is_as_written(name):
                self.digests[name] = [_digest(version) for version in (*present, content)]
        if self.digests != before:
            write_atomically(self._path, msgspec.json.encode(self.digests))

    def spare_edits(self, name: str) -> None:
        """Moves the file aside if it has been edited."""
        path = self._folder / name
        if name in self.digests and path.is_file() and not self.is_as_written(name):
            aside = next(free for n in count(1) if not (free := path.with_stem(f"{path.stem}-edited-{n}")).exists())
            path.rename(aside)
            logging.getLogger(__name__).warning(plain(f"{path} was edited: your version is now {aside.name}."))

    def write(self, name: str, content: bytes) -> None:
        self.spare_edits(name)
        self.expect({name: content})
        write_atomically(self._folder / name, content)

    def remove(self, name: str) -> None:
        self.spare_edits(name)
        (self._folder / name).unlink(missing_ok=True)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
