"""The floor: the students' code alone, in children forked from a warm parent, with figures neither laid out nor drawn.

Usage: python floor.py WORKERS CLASS_FOLDER [DATA_FILE]. It imports nothing of the grader.
"""

import gc
import importlib
import json
import os
import shutil
import sys
import tempfile
import traceback
from pathlib import Path

import matplotlib.pyplot as plt
from matplotlib.figure import Figure


def warm_up(with_data: bool) -> None:
    if with_data:
        importlib.import_module("pandas")
    plt.switch_backend("agg")
    for name in ("tight_layout", "savefig"):
        setattr(Figure, name, lambda *_, **__: None)
    vars(plt)["show"] = lambda *_, **__: plt.close("all")
    plt.plot([1, 2], label="line")
    plt.scatter([1], [2])
    plt.contour([[0, 1], [1, 2]])
    plt.legend()
    plt.show()
    gc.freeze()


def execute(notebook: Path) -> int:
    namespace = {"__name__": "__main__"}
    try:
        for cell in json.loads(notebook.read_bytes())["cells"]:
            if cell["cell_type"] == "code":
                exec("".join(cell["source"]), namespace)
    except BaseException:
        traceback.print_exc()
        return 1
    return 0


def run_all(notebooks: list[Path], workers: int) -> bool:
    """Whether every notebook ran to its end."""
    statuses = []
    for started, notebook in enumerate(notebooks):
        if started >= workers:
            statuses.append(os.wait()[1])
        if not os.fork():
            os._exit(execute(notebook))
    statuses += [os.wait()[1] for _ in notebooks[:workers]]
    return not any(statuses)


def main(workers: str, folder: str, data: str | None = None) -> bool:
    warm_up(with_data=data is not None)
    with tempfile.TemporaryDirectory() as scratch:
        for place in ("work", "work/data", "data"):  # where notebooks look for their data
            Path(scratch, place).mkdir()
            if data:
                shutil.copy(data, Path(scratch, place))
        os.chdir(Path(scratch, "work"))
        return run_all(sorted(Path(folder).glob("*.ipynb")), int(workers))


if __name__ == "__main__":
    os._exit(0 if main(*sys.argv[1:]) else 1)  # unloading the libraries is no part of the floor
