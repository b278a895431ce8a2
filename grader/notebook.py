"""The check, inside a notebook: `import grader.notebook; grader.notebook.check("sgd")`.

A graded notebook imports this module too, where most of the grader is unreadable. So it imports the rest late.
"""

import builtins
import html
import io
import json
import re
import sys
import time
from collections import Counter
from contextlib import redirect_stdout
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from grader.errors import InputError

if TYPE_CHECKING:
    from grader.intake.model import HandIn
    from grader.results.model import Result

_OWN_LINE = "grader.notebook"
_PATH_NAMES = ("__vsc_ipynb_file__", "__session__", "__file__")  # set by VS Code, by Jupyter, and in a script
_SHARED_WORDS = 0.6  # of two versions of one cell
_FRAME = "width: 100%; height: 640px; resize: vertical; border: 1px solid #8886; border-radius: 8px"


def check(assignment: str, path: str | Path | None = None, *, data: str | Path | None = None) -> None:
    """Show the report on this notebook, or on the work at `path`. Does nothing while the work is being graded."""
    if hasattr(builtins, "__grader_value__"):
        return
    from grader.batch.single import check_one

    try:
        work = Path(path).expanduser() if path else _from_colab() if "google.colab" in sys.modules else _saved_file()
        result = check_one(assignment, work, data=Path(data).expanduser() if data else None)
    except (InputError, OSError) as error:
        # An exception would stop "Run all", and be saved in the notebook as an error.
        print(f"Not checked. {error}", file=sys.stderr)
        return
    _show(result, _freshness(work) if isinstance(work, Path) else "Checked this notebook as it is in the editor.")


def _saved_file() -> Path:
    namespace = vars(sys.modules["__main__"])
    for named in (Path(namespace[name]) for name in _PATH_NAMES if isinstance(namespace.get(name), str)):
        # Jupyter's may be relative to the server's folder, and is not updated when the notebook is renamed.
        if found := next((path for path in (named, Path(named.name)) if path.is_file()), None):
            return found
    calling = [path for path in sorted(Path().glob("*.ipynb")) if _OWN_LINE.encode() in path.read_bytes()]
    if len(calling) == 1:
        return calling[0]
    cause = (
        f"This could be {' or '.join(map(str, calling))}:" if calling else "This notebook was not found: save it, or"
    )
    raise InputError(f'{cause} give its path, as in check(..., "homework.ipynb").')


def _from_colab() -> "HandIn":
    """Colab keeps no file on the machine that runs the code, but its editor answers with the notebook."""
    from google.colab import _message

    from grader.intake.gathering import gather
    from grader.intake.model import Student
    from grader.intake.siblings import own_files
    from grader.intake.tree import Node, disk_node

    reply = _message.blocking_request("get_ipynb", timeout_sec=60)
    if not reply or "ipynb" not in reply:
        raise InputError('Colab did not send the notebook: give the path of a copy, as in check(..., "hw.ipynb").')
    content = json.dumps(reply["ipynb"]).encode()
    work = Node("notebook.ipynb", size=len(content), read=lambda: content)
    beside = own_files(work, [disk_node(path) for path in sorted(Path.cwd().iterdir())])
    return gather(Student("notebook", "Your notebook"), [work, Node("", children=beside.copy)])


def _freshness(work: Path) -> str:
    from grader.reports.wording import count

    if work.is_dir():
        return f"Checked the saved files in {work.resolve().name}. Unsaved changes are not included."
    seconds = max(0, int(time.time() - work.stat().st_mtime))
    age = count(seconds, "second") if seconds < 120 else count(seconds // 60, "minute")
    checked = f"Checked {work.name} as it was saved {age} earlier."
    if _is_behind(work):
        return f"{checked} That file is not what you last ran. Run any cell that you changed, save, and check again."
    return f"{checked} If you have changed or run anything since, save and check again."


def _is_behind(work: Path) -> bool:
    """The kernel also remembers deleted cells and earlier versions, so only runs of the saved cells tell."""
    from IPython import get_ipython

    from grader.intake.programs import read_program

    if not get_ipython() or work.suffix.casefold() != ".ipynb":
        return False
    try:
        cells = read_program(work.name, work.read_bytes()).cells
    except InputError:  # the report names the damage
        return False
    ran = {count: source.strip() for count, source in enumerate(get_ipython().history_manager.input_hist_raw)}
    saved = [(cell.count or 0, cell.source.strip()) for cell in cells if cell.kind == "code" and cell.source.strip()]
    agreeing = {count for count, source in saved if ran.get(count) == source}
    own = [(count, source) for count, source in saved if _OWN_LINE not in source]
    # A restarted kernel gives the same numbers again, to whatever the cells now hold.
    rewritten = any(
        _is_version(ran[count], source) or (following == count + 1 and following in agreeing)
        for (count, source), (following, _) in pairwise([*saved, (0, "")])
        if count and count in ran and count not in agreeing and _OWN_LINE not in source
    )
    since = {source for count, source in ran.items() if count > max(agreeing, default=0) and _OWN_LINE not in source}
    return rewritten or any(_is_version(one, source) for one in since for _, source in own)


def _is_version(one: str, other: str) -> bool:
    first, second = _words(one), _words(other)
    return 2 * (first & second).total() > _SHARED_WORDS * (first.total() + second.total())


@lru_cache(maxsize=1024)
def _words(source: str) -> Counter[str]:
    return Counter(re.findall(r"\w+", source))


def _show(result: "Result", freshness: str) -> None:
    from IPython import get_ipython
    from IPython.display import display

    from grader.reports.terminal import print_result

    with redirect_stdout(io.StringIO()) as text:
        print_result(result)
        print(freshness)
    if get_ipython():
        # Never an image, which would count as a saved plot.
        display({"text/html": _framed(result, freshness), "text/plain": text.getvalue()}, raw=True)
    else:
        print(text.getvalue(), end="")


def _framed(result: "Result", freshness: str) -> str:
    """A frame keeps the report's styles off the notebook. The text above it stays where a viewer drops frames."""
    from grader.reports.student import student_report
    from grader.reports.wording import score
    from grader.results.marks import Marks, total

    summary = f"Score: {score(total(result, Marks()))}. {'Ready' if result.ready else 'Not ready'} for the exam."
    # In such a frame a bare `#` link leads to the notebook's own address.
    report = student_report(result).replace('<a href="#', '<a href="about:srcdoc#')
    return (
        f"<p><b>{html.escape(summary)}</b><br>{html.escape(freshness)}</p>"
        f'<iframe title="Self-check report" sandbox style="{_FRAME}" srcdoc="{html.escape(report)}"></iframe>'
    )
