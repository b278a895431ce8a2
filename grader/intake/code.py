"""Facts about a program's code. Patterns serve better than a parser here, as cells hold magics and syntax errors."""

import re
import warnings

from grader.intake.model import Program

_IMPORT = re.compile(r"^[ \t]*(?:import[ \t]+([^#;\n]+)|from[ \t]+([\w.]+)[ \t]+import[ \t]+([^#;\n]+))", re.M)
_RUN = re.compile(r"^[ \t]*(?:%run|!.{0,80}?(?:python[\d.]*|executable\}))[ \t]+([^#;\n]+)", re.M)
_GUARD = re.compile(r"^if\b.{0,20}__main__", re.M)
_FILLER = re.compile(r"(import|from) |[%!]|(pass|\.\.\.|raise NotImplementedError.*|[\w, ]+= *(\.\.\.|None))$")
_DEFINITION = re.compile(r"\s|def |class |@|import |from |#|[\w, ]+=|[)\]}\"']")
_PYTHON2 = re.compile(r"(^|:)[ \t]*print[ \t]+[\w\"'>]|^[ \t]*except [\w.]+, *\w+:", re.M)


def code_of(program: Program) -> str:
    return "\n".join(cell.source for cell in program.cells if cell.kind == "code")


def prose_of(program: Program) -> str:
    return "\n\n".join(cell.source for cell in program.cells if cell.kind == "markdown")


def imported_names(code: str) -> set[str]:
    """Every name in an import statement or a `%run`: a module beside the code is used only if it is among them."""
    words = " ".join(part for match in _IMPORT.findall(code) for part in match)
    return set(re.findall(r"\w+", re.sub(r"\bas \w+", "", words))) | run_names(code)


def run_names(code: str) -> set[str]:
    """The words after `%run` or `!python`."""
    return set(re.findall(r"\w+", " ".join(_RUN.findall(code))))


def has_main_guard(code: str) -> bool:
    return bool(_GUARD.search(code))


def only_defines(code: str) -> bool:
    return all(_DEFINITION.match(line) for line in code.split("\n") if line)


def working_lines(code: str) -> list[str]:
    """The lines that do something, without comments, imports, magics or a starter's placeholders."""
    lines = (line.partition("  #")[0].strip() for line in code.split("\n"))
    return [line for line in lines if line and not line.startswith(("#", "get_ipython")) and not _FILLER.match(line)]


def is_python2(program: Program) -> bool:
    """Whether Python 2 syntax stops nine tenths of the code from compiling."""
    sources = [cell.source for cell in program.cells if cell.kind == "code"]
    stopped = sum(len(working_lines(source)) for source in sources if _PYTHON2.search(source) and _is_rejected(source))
    return stopped > 0 and stopped >= 0.9 * sum(len(working_lines(source)) for source in sources)


def _is_rejected(source: str) -> bool:
    """The pattern also matches inside strings, so the compiler has to stop at such a line."""
    plain = re.sub(r"^[%!].*", "", source, flags=re.M)
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(plain, "<cell>", "exec", dont_inherit=True)
    except SyntaxError as error:
        return bool(_PYTHON2.search(error.text or ""))
    except (ValueError, RecursionError, MemoryError):
        return False
    return False


def runnable_code(programs: list[Program], files: dict[str, bytes]) -> str:
    """All that may run, as one text to search: the programs, and the modules beside them."""
    names = sorted(files.keys() - {program.file for program in programs})
    modules = [files[name].decode(errors="replace") for name in names if name.endswith(".py")]
    return "\n".join(["", *map(code_of, programs), *modules, ""])
