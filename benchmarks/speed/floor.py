"""The floor: the students' code alone, in children forked from a warm parent, with figures neither laid out nor drawn.

Usage: python floor.py WORKERS FOLDER, which holds a folder with `work.ipynb` for each student. A student whose code
raised gets a file `error` there. It imports nothing of the grader.
"""

import builtins
import gc
import importlib
import json
import os
import re
import sys
import traceback
import warnings
from contextlib import suppress
from pathlib import Path

import matplotlib.pyplot as plt
from matplotlib.figure import Figure

LIBRARY = re.compile(r"\b(?:import|from) ((?:pandas|scipy|sklearn|skimage|seaborn|statsmodels|tqdm)[\w.]*)")


def warm_up(folder: Path) -> None:
    code = "".join(path.read_text() for pattern in ("*/*.ipynb", "*/**/*.py") for path in folder.glob(pattern))
    for library in sorted(set(LIBRARY.findall(code))):
        with suppress(ImportError):
            importlib.import_module(library)
    warnings.simplefilter("ignore")
    plt.switch_backend("agg")
    for name in ("tight_layout", "savefig"):
        setattr(Figure, name, lambda *_, **__: None)
    vars(plt)["show"] = lambda *_, **__: plt.close("all")
    vars(builtins)["display"] = print
    plt.plot([1, 2], label="line")
    plt.scatter([1], [2])
    plt.contour([[0, 1], [1, 2]])
    plt.legend()
    plt.show()
    gc.freeze()


def execute(notebook: Path) -> None:
    """As in Jupyter, an error loses the rest of its cell."""
    os.chdir(notebook.parent)
    sys.path.insert(0, str(notebook.parent))
    namespace = {"__name__": "__main__"}
    for cell in json.loads(notebook.read_bytes())["cells"]:
        try:
            if cell["cell_type"] == "code":
                exec(re.sub(r"(?m)^[%!].*", "", "".join(cell["source"])), namespace)
        except (Exception, SystemExit):
            notebook.with_name("error").write_text(traceback.format_exc())
        plt.close("all")


def main(workers: str, folder: str) -> None:
    warm_up(Path(folder))
    notebooks = sorted(Path(folder).glob("*/work.ipynb"))
    for started, notebook in enumerate(notebooks):
        if started >= int(workers):
            os.wait()
        if not os.fork():
            execute(notebook)
            os._exit(0)
    for _ in notebooks[: int(workers)]:
        os.wait()


if __name__ == "__main__":
    main(*sys.argv[1:])
    os._exit(0)  # unloading the libraries is no part of the floor
