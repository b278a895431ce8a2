"""One upload, and its folder: the files until they are checked, and then the result in each form."""

import secrets
import time
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import NamedTuple

WORK, RESULT, REPORT, TEXT = "work", "result.json", "report.html", "report.txt"


class Sender(NamedTuple):
    browser: str  # the secret in its cookie
    address: str


class Outcome(NamedTuple):
    summary: str  # the score, or why there is no result
    status: int = 200  # of HTTP; any other means that there is no result
    passed: bool = False
    size: int = 0  # of the files that hold the result


@dataclass(eq=False)
class Upload:
    sender: Sender
    homework: int  # its place among those that are offered
    names: list[str]  # the files are stored by number, so a student's text never becomes a path here
    size: int
    spool: Path
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    arrived: float = field(default_factory=time.time)
    is_long: bool = False
    outcome: Outcome | None = None
    ended: Event = field(default_factory=Event)

    @property
    def folder(self) -> Path:
        return self.spool / self.id
