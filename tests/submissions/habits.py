"""Right work that leans on the student's own machine. `make portability` grades it on other systems too."""

from textwrap import indent

from .building import EX2, EX3, IMPORTS, homework, notebook, script

WHOLE = script().decode()
HELPER = "def total():\n    return 7381 / 2520"


def first(source):
    """An error here would take the imports, and so everything, with it."""
    return homework(top=f"import os, sys\n{source}\n{IMPORTS}")


def own_module(file, source):
    return {"hw.ipynb": homework(ex1=f"{source}\nprint(total())"), file: HELPER}


AS_ELSEWHERE = {
    "colab-guard": first("if 'google.colab' in sys.modules:\n    raise SystemExit('only on Colab')"),
    "colab-tried": first("try:\n    from google.colab import output\n    output.anything()\nexcept ImportError: pass"),
    "colab-members": first(
        "from google.colab.patches import cv2_imshow\nimport google.colab.auth as auth\nimport google.colab\n"
        "auth.authenticate_user()\nos.environ['KEY'] = google.colab.userdata.get('key')"
    ),
    "chdir-drive": first(
        "from google.colab import drive\ndrive.mount('/content/drive')\nos.chdir('/content/drive/hw')"
    ),
    "chdir-magic": first("%cd /content/drive/MyDrive/hw"),
    "chdir-relative": first("os.chdir('course/week 2')"),
    "saved-in-tmp": first("open('/tmp/no-such-log.txt', 'w').write('a')\nassert open('/tmp/no-such-log.txt').read()"),
    "saved-in-absent-folder": first("import pandas as pd\npd.Series([1]).to_csv('out/a.csv')\nos.mkdir('out')"),
    "own-file-on-drive": {"hw.ipynb": first("assert open('/content/drive/hw/n.json').read()"), "n.json": "1"},
    "own-file-flattened": {"hw.ipynb": first(r"assert open('input\\n.json').read()"), "n.json": "1"},
    "own-file-in-other-case": {"hw.ipynb": first("assert open('N.JSON').read()"), "n.json": "1"},
    "module-grader": own_module("grader.py", "import grader.notebook\nfrom grader import total"),
    "package-msgspec": own_module("msgspec/__init__.py", "import msgspec as own\ntotal = own.total"),
    "module-platform": own_module("platform.py", "from platform import total, system"),
    "python-written": notebook(f"%%writefile hw.py\n{WHOLE}", "!python hw.py"),
    "python-arguments": {
        "hw.ipynb": notebook("import sys\n!cd src && {sys.executable} -u main.py 'a b'\nassert not sys.argv[1:]"),
        "src/main.py": f"import sys\nassert sys.argv[1] == 'a b'\nif __name__ == '__main__':\n{indent(WHOLE, ' ')}",
    },
    "python-in-bash": notebook(f"%%writefile work.py\n{WHOLE}\nraise SystemExit", "%%bash\necho a\npython3 -m work"),
    "python-leaves-names-alone": notebook("%%writefile a.py\nx = 2", f"x = 1\n!python a.py\nassert x == 1\n{WHOLE}"),
    "run-arguments": {"hw.ipynb": notebook("%run a.py 3"), "a.py": f"import sys\nassert sys.argv[1] == '3'\n{WHOLE}"},
}


_PATHS = {
    "relative": "'../data/points.csv'",
    "windows": r"r'C:\Users\s01\points.csv'",
    "colab": "'/content/drive/MyDrive/points.csv'",
    "renamed": "'D:/sets/mine.csv'",
}
_EXISTS = "import os, pathlib\nassert os.path.exists({0}) and os.path.isfile({0}) and pathlib.Path({0}).is_file()\n"
_WALK = "import os, pathlib\n(top, _, names), = os.walk('/kaggle/input')\nassert os.path.isdir(top)\n"

AS_ELSEWHERE |= {
    **{f"exists-{name}": homework(ex3=_EXISTS.format(p) + EX3.replace("'points.csv'", p)) for name, p in _PATHS.items()},
    "walked": homework(ex3=_WALK + EX3.replace("'points.csv'", "next(pathlib.Path(top).glob('*.csv'))")),
    "downloaded": homework(ex3=EX3.replace("'points.csv'", "'https://data.invalid/points.csv'")),
}
# Each system stops these in its own way.
STOPPED = {
    "endless": homework(ex2=f"{EX2}\nwhile True: pass"),
    "crash": homework(ex2=f"import os; os._exit(3)\n{EX2}"),
}
