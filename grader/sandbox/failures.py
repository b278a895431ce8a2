"""An exception in the student's code, as a record."""

import traceback

from grader.evidence.records import Failure, Place
from grader.sandbox.job import FAILED_WRITES, Job
from grader.sandbox.recorder import clean
from grader.sandbox.sources import places
from grader.sandbox.timer import CellTimeout

_NAMESPACES = ("", "google", "mpl_toolkits")  # whose members are installed separately


def failure_of(error: BaseException, place: Place, job: Job) -> Failure:
    origin = _origin(error) or place
    if isinstance(error, CellTimeout):
        return Failure("timeout", place, origin, f"stopped at the time limit of {job.limits.cell_seconds:g} s")
    if isinstance(error, OSError) and error.errno in FAILED_WRITES:
        return Failure("fault", place, origin, f"a write to the temporary folder failed ({error.strerror})")
    # The scratch folder's name differs from run to run, and a result must not.
    message = clean(f"{type(error).__name__}: {_text(error)}".replace(job.scratch, "~"))
    if package := _absent_package(error):
        return Failure("package", place, origin, message, clean(package))
    undefined = error.name if isinstance(error, NameError) else None
    return Failure("error", place, origin, message, clean(undefined) if undefined else None)


def _origin(error: BaseException) -> Place | None:
    """The deepest line that is the student's."""
    lines = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        lines.append((error.filename or "", error.lineno or 1))
    own = (Place(places[name].file, places[name].cell, line) for name, line in reversed(lines) if name in places)
    return next(own, None)


def _text(error: BaseException) -> str:
    if isinstance(error, MemoryError):
        return "it used more memory than is allowed"
    try:
        return str(error.msg if isinstance(error, SyntaxError) else error)
    except Exception:
        return "(its message cannot be shown)"


def _absent_package(error: BaseException | None) -> str | None:
    """Also one that a library needs, as pandas needs tabulate. A module that an installed package lacks is not one."""
    if isinstance(error, ImportError) and not isinstance(error, ModuleNotFoundError):
        error = error.__cause__ or error.__context__
    if isinstance(error, ModuleNotFoundError) and error.name and error.name.rpartition(".")[0] in _NAMESPACES:
        return error.name
    return None
