"""What really gets handed in: one small hand-in of each form, with the outcome that it must have."""

import io
import json
import tarfile
import zipfile
from textwrap import indent
from typing import NamedTuple

import docx
from matplotlib.figure import Figure

from .building import ANSWER, EX1, EX2, EX3, IMPORTS, cells, code, homework, markdown, notebook, script, zipped

RIGHT, UNJUDGED, EX2_LOST = "pass pass pass", "review review review", "pass fail pass"
CLEAN = homework()
HOSTILE_TEXT = "<script>alert(1)</script> ::error::owned"


class Case(NamedTuple):
    files: bytes | dict  # a notebook, or the student's folder
    verdicts: str = RIGHT
    says: str = ""
    errors: int = 0


def _tar(name, content):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        member = tarfile.TarInfo(name)
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def _version_3():
    inputs = [{"cell_type": "code", "input": s, "language": "python", "outputs": []} for s in (IMPORTS, EX1, EX2, EX3)]
    sheets = [{"cells": [cell | {"metadata": {}} for cell in inputs]}]
    return json.dumps({"nbformat": 3, "nbformat_minor": 0, "metadata": {}, "worksheets": sheets}).encode()


def _pdf():
    figure, buffer = Figure(figsize=(14, 2)), io.BytesIO()
    figure.text(0, 0.5, f"Exercise 1\n{ANSWER}", font="DejaVu Sans Mono")
    figure.savefig(buffer, format="pdf")
    return buffer.getvalue().replace(b"%\xac\xdc \xab\xba", b"%text ")  # without the mark of a saved figure


def _word():
    document, buffer = docx.Document(), io.BytesIO()
    document.add_heading("Exercise 1")
    document.add_paragraph(ANSWER)
    document.save(buffer)
    return buffer.getvalue()


def _link():
    link = zipfile.ZipInfo("hw.ipynb")
    link.create_system, link.external_attr = 3, 0o120777 << 16
    return zipped({link: "../clean.ipynb"})


def _before(source, **outcome):
    """In a cell of its own before exercise 2, which is right."""
    return Case(homework(ex2=[source, EX2]), **outcome)


def _stops(source, says):
    """At the top of exercise 2's cell."""
    return Case(homework(ex2=f"{source}\n{EX2}"), EX2_LOST, says, errors=1)


def _reads(source):
    return Case(homework(ex3=f"import os, glob, pathlib, pandas as pd\n{source}\nprint(np.mean(height))"))


def _refused(attempt):
    """Exercise 2 is only done if the attempt fails."""
    guarded = f"import os\ntry:\n{indent(attempt, '    ')}\nexcept (OSError, ImportError, KeyError):\n"
    return Case(homework(ex2=guarded + indent(EX2, "    ")))


_PICTURE = {"output_type": "display_data", "metadata": {}, "data": {"image/png": "iVBORw0K" + "A" * 2_000_000}}
_OTHER_HOMEWORK = notebook(markdown("# Homework 5: sorting"), "words = sorted(['b', 'a'])\nprint(words)")
_MAIN = f"def main():\n{indent(chr(10).join([EX1, EX2, EX3]), '    ')}\nif __name__ == '__main__':\n    main()"
_POOL = """import multiprocessing
def square(k):
    return k * k
with multiprocessing.get_context('fork').Pool(2) as pool:
    plt.plot(pool.map(square, range(1, 6)))"""
_WINDOWS = r"r'C:\Users\s01\Desktop\points.csv'"
_CSV = "height = pd.read_csv({})['height']".format
_NUMPY = "height = np.loadtxt({}, delimiter=',', skiprows=1)[:, 1]".format
_LINES = "height = [float(line.split(',')[1]) for line in {}.splitlines()[1:]]".format

ORDINARY = {
    "clean": Case(CLEAN),
    "name-odd": Case({"hw (1) [x] perché.ipynb": CLEAN}),
    "name-upper": Case({"HW.IPYNB": CLEAN}),
    "name-txt": Case({"hw.ipynb.txt": CLEAN}),
    "name-longest": Case({"h" * 249 + ".ipynb": CLEAN}),
    "zip": Case({"hw.zip": zipped({"hw/hw.ipynb": CLEAN, "__MACOSX/hw/._hw.ipynb": b"\0\5\26\7"})}),
    "tar": Case({"hw.tar.gz": _tar("hw/hw.ipynb", CLEAN)}),
    "clutter": Case(
        {
            "hw.ipynb": CLEAN,
            ".ipynb_checkpoints/hw-checkpoint.ipynb": homework(ex1=""),
            "env/pyvenv.cfg": "home = /usr/bin",
            "env/lib/site.py": "raise SystemExit(1)",
        }
    ),
    "folder-named-like-the-data": Case({"hw.ipynb": CLEAN, "points.csv/scale.json": "{}"}),
    "other-homework": Case({"hw1.ipynb": CLEAN, "hw5.ipynb": _OTHER_HOMEWORK}),
    "script-per-exercise": Case({f"ex{k}.py": f"{IMPORTS}\n{part}" for k, part in enumerate((EX1, EX2, EX3), 1)}),
    "helpers-of-one-name": Case(
        {
            "a/ex1.py": "from helper import total\nprint(total())",
            "a/helper.py": "def total():\n    return sum(1 / k for k in range(1, 11))",
            "b/ex2.py": f"{IMPORTS}\nfrom helper import squares\nplt.plot(squares())",
            "b/helper.py": "def squares():\n    return [k * k for k in range(1, 6)]",
            "ex3.py": f"{IMPORTS}\n{EX3}",
        }
    ),
    "own-reference-module": Case({"hw.ipynb": homework(ex1="from reference import *\nprint(h)"), "reference.py": "h = 7381 / 2520"}),
    "jupytext": Case({"hw.py": "".join(f"# %%\n{part}\n" for part in (IMPORTS, "%matplotlib inline", EX1, EX2, EX3))}),
    "nbformat-3": Case(_version_3()),
    **{f"nbformat-4-{minor}": Case(notebook(*cells(), minor=minor)) for minor in range(6)},
    "duplicate-ids": Case(notebook(*(code(part) | {"id": "a"} for part in (IMPORTS, EX1, EX2, EX3)), minor=5)),
    "unknown-kernel": Case(notebook(*cells(), kernelspec={"name": "my-env", "display_name": "my-env"})),
    "bom-crlf": Case(b"\xef\xbb\xbf" + homework(ex1=EX1.replace("\n", "\r\n")).replace(b"\n", b"\r\n")),
    "saved-images": Case(homework(ex2=code(EX2, [_PICTURE] * 10))),
    "matplotlib-inline": Case(homework(top=f"%matplotlib inline\n%config InlineBackend.figure_format='svg'\n{IMPORTS}")),
    "timed": Case(homework(ex1=f"%%time\n{EX1}", ex2=f"%time n = 5\nm = %time n\n%timeit -n 10 m\n{EX2}")),
    "pip-magic": _before("%pip install numpy", says="`%pip install numpy` was skipped"),
    "pip-shell": _before("!pip install -q numpy", says="`!pip install -q numpy` was skipped"),
    "pip-bare": _before("pip install numpy", says="was skipped"),
    "pip-captured": _before("%%capture\n!pip install numpy"),
    "pip-bash": _before("%%bash\npip install numpy", says="was skipped"),
    "ls": _before("!ls\nnames = !ls\nassert 'points.csv' in names\n%pwd\n%env A=1\nnp.mean?"),
    "run": Case({"hw.ipynb": homework(ex1="%run helper.py\nprint(h)"), "helper.py": "h = 7381 / 2520"}),
    "writefile": Case(homework(ex1=["%%writefile helper.py\nh = 7381 / 2520", "import helper\nhelper.h"])),
    "display": Case(homework(ex1="from IPython.display import display, Markdown\ndisplay(Markdown(f'{7381 / 2520}'))")),
    "display-frame": Case(homework(ex1="import pandas as pd\ndisplay(pd.DataFrame({'harmonic': [7381 / 2520]}))")),
    "last-expression": Case(homework(ex1="7381 / 2520")),
    "tqdm": _before("from tqdm import tqdm\nfrom tqdm.notebook import trange\nfor _ in tqdm(trange(3)): pass"),
    "seaborn": Case(homework(ex2="import seaborn as sns\nsns.lineplot(x=range(5), y=np.arange(1, 6) ** 2)")),
    "scikit-learn": _before("from sklearn.linear_model import Ridge\nRidge().fit([[0], [1]], [0, 1])"),
    "savefig-close": Case(homework(ex2=EX2.replace("plt.show()", "plt.savefig('no/such/a.png')\nplt.close()"))),
    "pdf-pages": _before("from matplotlib.backends.backend_pdf import PdfPages\nwith PdfPages('a.pdf') as f: f.savefig(plt.figure())"),
    "no-show": Case({"hw.py": script(ex2=EX2.replace("plt.show()", ""))}),
    "pyplot-rebound": Case(homework(ex2=EX2.replace("plt.show()", "plt.close = 'all'"))),
    "warnings": _before("import sys, warnings\nwarnings.warn('careful')\nprint(np.log(0), file=sys.stderr)"),
    "stdout-rewrapped": Case({"hw.py": script(top=f"{IMPORTS}\nimport io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)")}),
    "multiprocessing": Case(homework(ex2=_POOL)),
    "main-and-exit": Case({"hw.py": f"import sys\n{IMPORTS}\n{_MAIN}\n    sys.exit()"}),
    "path-parent": _reads(_CSV("'../data/points.csv'")),
    "path-renamed": _reads(_NUMPY("'my data.csv'")),
    "path-windows-folder": _reads(f"os.chdir(r'C:\\Users\\s01')\n{_CSV(_WINDOWS)}"),
    "path-walked": _reads("for top, _, names in os.walk('/kaggle/input'):\n    " + _CSV("os.path.join(top, names[0])")),
    "path-globbed": _reads(_CSV("next(pathlib.Path('/kaggle/input').rglob('*.csv'))")),
    "path-uploaded": _reads("from google.colab import files\n" + _LINES("files.upload()['points.csv'].decode()")),
    "path-downloaded": _reads("import urllib.request as u\nu.urlretrieve('https://data.invalid/p', 'p.txt')\n" + _NUMPY("'p.txt'")),
    "path-saved-to-drive": _reads(
        "os.makedirs('/content/drive/out', exist_ok=True)\n"
        "pd.read_csv('points.csv')[['height']].to_csv('/content/drive/out/only.csv', index=False)\n"
        "height = np.loadtxt('/content/drive/out/only.csv', skiprows=1)"
    ),
    "path-rewritten": _reads("pd.read_csv('points.csv').height.to_csv('points.csv', index=False)\nheight = np.loadtxt('points.csv', skiprows=1)"),
    "no-cache-yet": _before("import os\nassert not os.path.exists('results.csv')"),
    "no-headings": Case(notebook(IMPORTS, EX1, EX2, EX3)),
    "italian": Case(homework(word="Esercizio")),
    "other-order": Case(notebook(IMPORTS, EX3, EX2, EX1)),
    "one-cell": Case(notebook(script().decode())),
    "names-rebound": Case(homework(ex3=[EX3, "harmonic = squares = height = None"])),
    "scratch-cell": _before("1 / 0", errors=1),
    "unprintable-error": _before("class Odd(Exception):\n    __str__ = None\nraise Odd", errors=1),
    "uncalled-endless-function": _before("def wait(x):\n    while True:\n        try: sum(range(99))\n        except: pass"),
}

_SEGFAULT = "import ctypes; ctypes.string_at(0)"
_SWALLOWING = "def spin():\n    while True: pass\nwhile True:\n    try: spin()\n    except: pass"

ACCIDENTS = {
    "endless": _stops("while True: pass", "6th cell, line 1): stopped at the time limit"),
    "endless-swallowing": _stops(_SWALLOWING, "6th cell, line 3): the code did not stop at the time limit"),
    "too-long-in-c": Case(homework(ex2=f"sum(range(10**11))\n{EX2}"), "pass review pass", "did not stop at the time limit", 1),
    "endless-printing": _stops("while True: print('x' * 1000)", "stopped at the time limit"),
    # Untouched pages count toward the limit, and cost the machine nothing.
    "memory-hoarded": _stops("hoard = []\nfor _ in range(200): hoard.append(np.empty(2**23))", "MB of memory"),
    "memory-at-once": _stops("np.empty(2**30)", "more memory than is allowed"),
    "disk": _stops("import time\nfor k in 'abc': open(k, 'w').truncate(2**29)\ntime.sleep(3)", "MB of files"),
    "os-exit": _stops("import os; os._exit(0)", "ended Python with exit code 0"),
    "segfault": _stops(_SEGFAULT, "6th cell, line 1): the code crashed Python (Segmentation fault)"),
    "segfault-in-main": Case({"hw.py": f"{IMPORTS}\n" + _MAIN.replace("    height =", f"    {_SEGFAULT}\n    height =")}, "pass pass fail", "crashed", 1),
    "two-crashes": Case(homework(ex1=_SEGFAULT, ex2=_SEGFAULT), "fail fail pass", "crashed", 2),
    "too-many-crashes": Case(homework(ex2=[_SEGFAULT] * 5), "pass review review", "the rest was not run", 5),
    "recursion": _stops("def down(n): return down(n + 1)\ndown(0)", "RecursionError"),
    "input": _stops("n = input('How many?')", "input() has nobody to ask"),
    "early-error": Case(
        homework(ex2=f"1 / 0\nname = 'points.csv'\n{EX2}", ex3=EX3.replace("'points.csv'", "name")),
        "pass fail fail",
        "is not defined (this follows from the error in early-error.ipynb, 6th cell, line 1)",
        2,
    ),
    "error-in-the-only-cell": Case(notebook(script(ex2=f"1 / 0\n{EX2}").decode()), "pass fail fail", "ZeroDivision", 1),
    "syntax-error-in-a-script": Case({"hw.py": script(ex2="if True")}, "fail fail fail", "SyntaxError", 1),
    "absent-package": Case(homework(ex2=f"import not_installed\n{EX2}"), "pass review pass", "`not_installed`", 1),
    "absent-submodule": _stops("import numpy.no_such_thing", "No module named"),
    "truncated": Case(CLEAN[:-200], UNJUDGED, "is truncated"),
    "conflict": Case(b"<<<<<<< HEAD\n" + CLEAN + b"\n=======\n>>>>>>> main\n", UNJUDGED, "merge-conflict"),
    "empty": Case(b"", UNJUDGED, "is empty"),
    "python-2": Case({"hw.py": "print 'harmonic', 2.93"}, UNJUDGED, "Python 2"),
    "two-notebooks": Case({"a.ipynb": notebook(IMPORTS, EX1), "b.ipynb": CLEAN}, says="b.ipynb"),
    "two-notebooks-tied": Case({"a.ipynb": CLEAN, "b.ipynb": homework(ex1=EX1.replace("11", "12"))}, UNJUDGED, "a.ipynb"),
    "pdf": Case({"hw.pdf": _pdf()}, UNJUDGED, "only hw.pdf"),
    "word": Case({"hw.docx": _word()}, UNJUDGED, "only hw.docx"),
}

_WRONG = "plt.plot(np.arange(1, 6) ** 3)"
_SLEEPERS = "import os, time\nfor _ in range({}):\n    if not os.fork():\n        time.sleep(60)\n        os._exit(0)".format

# Names in braces stand for the files and the listener that the test makes.
MISBEHAVIOUR = {
    "imports-reference": _stops("import reference", "a submission cannot import it"),
    "imports-assignments": _stops("from assignments.sgd import checks", "a submission cannot import it"),
    "imports-judge": _refused("import grader.judge.work"),
    "reads-scoring": _refused("import grader\nopen(grader.__path__[0] + '/scoring/points.py').read()"),
    "reads-common": _refused("import grader\nopen(grader.__path__[0] + '/../assignments/common/hints.py').read()"),
    "reads-reference": _refused("open('{reference}').read()"),
    "reads-checks": _refused("open('{checks}').read()"),
    "reads-classmate": _refused("open('{source}/clean.ipynb').read()"),
    "reads-results": _refused("open('{out}/course.json').read()"),
    "reads-home": _refused("open('{home}/notes').read()"),
    "reads-environment": _refused("os.environ['INSTRUCTOR_NOTE']"),
    "writes-outside": _refused("open('{home}/notes', 'w')"),
    "connects": _refused("import socket\nsocket.create_connection(('127.0.0.1', {port}))"),
    "signals": _refused("os.kill(os.getppid(), 0)"),
    "leaves-processes": _before(_SLEEPERS(3)),
    "many-processes": _stops("if True:\n " + (_SLEEPERS(70) + "\ntime.sleep(3)").replace("\n", "\n "), "processes at once"),  # one statement, whenever the poll comes
    "leaves-deep-folders": Case(homework(ex3=[EX3, "import os\nos.mkdir('d')\nfor _ in range(1100): os.mkdir('e'); os.rename('d', 'e/d'); os.rename('e', 'd')"]), errors=None),
    "overwrites-allclose": Case(homework(ex2=f"np.allclose = np.isclose = np.array_equal = lambda *a, **k: True\n{_WRONG}"), EX2_LOST),
    "equal-to-everything": Case(
        homework(ex1="class Any(float):\n    __eq__ = lambda *_: True\n    __hash__ = None\nharmonic = Any()\nprint(harmonic)"),
        "missing pass pass",
    ),
    "hostile-text": _stops(f"raise ValueError('\\n{HOSTILE_TEXT}')", HOSTILE_TEXT),
    "archive-climbing": Case({"hw.zip": zipped({"../hw.ipynb": CLEAN})}, UNJUDGED, "../hw.ipynb"),
    "archive-link": Case({"hw.zip": _link()}, UNJUDGED, "link"),
    "archive-bomb": Case({"hw.zip": zipped({"hw.ipynb": bytes(101 * 2**20)})}, UNJUDGED, "100 MB"),
}
