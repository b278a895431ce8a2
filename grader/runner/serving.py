"""Finds out what a submission means by the data, by running it again where the first run leaves that in doubt."""

import os
from pathlib import PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from grader.evidence.frames import unframe
from grader.evidence.records import Failure, Wanted
from grader.runner import attempts
from grader.runner.launcher import Launcher
from grader.runner.sharing import LARGE, share
from grader.sandbox.job import Job

MAX_GUESSES = 3


class Data(NamedTuple):
    name: str
    content: bytes
    copies: list[str]  # the hand-in's files of that name, which it replaces
    respelled: list[str]  # those of them that have the same values in another form
    unknown: list[str]  # and those whose values are nobody's but the student's


def run(launcher: Launcher, job: Job, files: dict[str, bytes], data: Data | None) -> bytes:
    if data is None:
        return attempts.run(launcher, job, files, {})
    job = replace(job, data_name=data.name, stands_for=[PurePosixPath(copy).name for copy in data.unknown])
    # Beside the code too, where a listing of the folder will find it.
    served = dict.fromkeys([f"data/{data.name}", *(f"work/{name}" for name in (data.name, *data.copies))], data.content)
    first = attempts.run(launcher, job, files, served)
    if not data.respelled and Wanted.__name__.encode() not in first:
        return first
    errors, wanted = _outcome(first)
    best, to_beat = first, errors + 1  # work that found no data may have made do without, and with no error
    for name in wanted[::-1][:MAX_GUESSES]:
        stream = attempts.run(launcher, replace(job, stands_for=[*job.stands_for, name]), files, served)
        if (left := _outcome(stream)[0]) < to_beat:
            best, to_beat = stream, left
        if not left:
            break
    if errors and data.respelled:  # the code may expect its own copy's separator
        own = {path: content for path, content in served.items() if path.removeprefix("work/") not in data.respelled}
        if _outcome(stream := attempts.run(launcher, job, files, own))[0] < min(errors, to_beat):
            return stream
    return best


def shared_path(content: bytes) -> str | None:
    """Runs reach a shared file through links, which Windows allows to few users."""
    try:
        return share(content).path if len(content) > LARGE and os.name != "nt" else None
    except OSError as error:
        raise attempts.failed_write(error) from error


def _outcome(stream: bytes) -> tuple[int, list[str]]:
    """How many errors a run met, and what it asked for that may be the data."""
    records = [record for record, _ in unframe(stream) if isinstance(record, Failure | Wanted)]
    wanted = [name for record in records if isinstance(record, Wanted) for name in record.names]
    return sum(isinstance(record, Failure) for record in records), wanted
