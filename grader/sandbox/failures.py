"""An exception in the student's code, as a record."""

import linecache
import traceback
from urllib.error import URLError

from grader.evidence.records import Failure, Place
from grader.sandbox.downloads import NO_NETWORK
from grader.sandbox.job import FAILED_WRITES, Job
from grader.sandbox.recorder import clean
from grader.sandbox.sources import places
from grader.sandbox.timer import CellTimeout

_ARGUMENT_PARSERS = {"argparse", "click", "typer", "fire"}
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
    if _meets_our_bounds(error):
        return Failure("environment", place, origin, message)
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


def _meets_our_bounds(error: BaseException) -> bool:
    """No network, no right to the rest of the machine, and no arguments on the command line."""
    if isinstance(error, SystemExit):
        frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
        packages = {str(frame.f_globals.get("__name__")).partition(".")[0] for frame in frames}
        sources = ("".join(linecache.getlines(frame.f_code.co_filename)) for frame in frames[-1:])
        return bool(packages & _ARGUMENT_PARSERS) or any("argv" in source for source in sources)
    if isinstance(error, IndexError | ValueError) and error.__traceback__:
        return "argv" in (traceback.extract_tb(error.__traceback__)[-1].line or "")
    causes = (error, error.__cause__, error.__context__)
    return any(
        isinstance(one, PermissionError | ConnectionError | URLError) or NO_NETWORK in _text(one)
        for one in causes
        if one
    )


def _absent_package(error: BaseException | None) -> str | None:
    """Also one that a library needs, as pandas needs tabulate. A module that an installed package lacks is not one."""
    if isinstance(error, ImportError) and not isinstance(error, ModuleNotFoundError):
        error = error.__cause__ or error.__context__
    if isinstance(error, ModuleNotFoundError) and error.name and error.name.rpartition(".")[0] in _NAMESPACES:
        return error.name
    return None
