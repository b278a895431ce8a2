"""Everything that a run is told. It is plain data, and holds nothing of the reference."""

import errno
import re
from pathlib import Path
from typing import Any

from msgspec import Struct, json

from grader.intake.model import Program

PROBING = -1  # stands for a statement's number while probes run
OUT_OF_MEMORY = 77  # the exit code of a run whose variables hold all its memory
WRITE_FAILED = 78  # and of one that could not write its evidence
FAILED_WRITES = (errno.ENOSPC, errno.EDQUOT, errno.EIO)  # the machine's doing, whoever was writing


class Limits(Struct, frozen=True):
    cell_seconds: float = 180  # of CPU time; several million single-sample steps fit
    memory: int = 4 * 2**30
    disk: int = 2**30
    processes: int = 64

    @property
    def cell_wall_seconds(self) -> float:
        """A backstop for code that waits without computing. Generous, so that a busy machine changes no grade."""
        return 3 * self.cell_seconds + 2

    @property
    def run_wall_seconds(self) -> float:
        return 5 * self.cell_wall_seconds


class Probe(Struct, frozen=True):
    """Arguments for functions that the student never called, by a pattern for the parameter's name.

    Lists arrive as NumPy arrays. Parameters that match no pattern are tried with the arrays in each order.
    """

    arguments: dict[str, Any]


class Job(Struct, kw_only=True):
    programs: list[Program]
    scratch: str = ""  # holds the student's files in `work/`, and the served data in `data/`
    evidence: str = ""
    data_name: str | None = None
    shared_data: str | None = None  # the file that a large one is a link to
    stands_for: list[str] = []  # other files, folders (ending in /) and addresses that mean the data
    handed_in: list[str] = []
    seed: int = 0
    reseed: int = 0  # added to the student's own seeds, to test a solution on many
    probes: list[Probe] = []
    skip: list[int] = []  # statements that killed an earlier attempt
    recorded: int = 0  # how many statements those attempts have on record
    withheld: list[str] = []  # packages that hold the answers
    limits: Limits = Limits()
    imports: list[str] = []  # worth loading before the fork


class Ticket(Struct):
    """All that the parent learns of a job. Every later child inherits its memory, so only the child reads the rest."""

    file: str
    imports: list[str]
    shared_data: str | None

    @classmethod
    def of(cls, job: Job) -> "Ticket":
        """The job waits beside its evidence, where no confined run can read it."""
        file = Path(job.evidence).with_name("job")
        file.write_bytes(json.encode(job))
        return cls(str(file), job.imports, job.shared_data)

    def job(self) -> Job:
        return json.decode(Path(self.file).read_bytes(), type=Job)


def names_data(name: str, data_name: str) -> bool:
    """As it is, in another case, numbered as a second download is, or packed."""
    stem, _, suffix = map(re.escape, data_name.rpartition(".") if "." in data_name else (data_name, "", ""))
    return bool(re.fullmatch(rf"{stem}( ?\(\d+\))*(\.?{suffix}(\.zip|\.gz)?|\.zip)", name, re.I))
