"""What runs under the runner computes what it would in Jupyter, every time and on every start method."""

from pathlib import Path

import nbformat
import pytest
from msgspec.structs import replace
from nbconvert.preprocessors import ExecutePreprocessor
from submissions.building import EX2, EX3, TINY, homework, messages, needs_confinement, notebook, script, verdicts

from grader.assignment import data as data_module
from grader.assignment.loading import load_assignment
from grader.batch.preparation import completed, outline
from grader.batch.step import Grader
from grader.evidence.reader import read_evidence
from grader.intake.listing import read_hand_in
from grader.intake.model import HandIn, Student
from grader.sandbox import server
from grader.sandbox.confinement.policy import unavailable
from grader.sandbox.job import Limits
from grader.sandbox.scratch import remove_tree

SAMPLES = Path(__file__).parents[1] / "student_submissions" / "sgd"
SEEDS = "np.random.seed(3); random.seed(4); rng = np.random.default_rng(5); own = random.Random(6)"
UNSEEDED = "rng = np.random.default_rng(); own = random.Random()"
DRAWS = [
    "print(np.random.randn(3), np.random.rand(), np.random.randint(9, size=4), np.random.normal(1, 2, 2))",
    "print(np.random.choice(9, 3, replace=False), np.random.choice([.5, 1.5, 2.5], 2), np.random.permutation(5))",
    "print(rng.normal(size=2), rng.integers(0, 9, 3), rng.choice(np.eye(3), 2), rng.permutation(np.eye(3)))",
    "print(random.random(), random.randint(0, 99), random.gauss(0, 1), random.sample('abcdef', 3), own.random())",
    "words = list('abcdef')\nfor shuffle in (random.shuffle, np.random.shuffle, rng.shuffle, own.shuffle):\n"
    "    shuffle(words)\n    print(words)",
    "table = np.arange(12.).reshape(6, 2)\nnp.random.shuffle(table)\nrng.shuffle(table)\nrng.shuffle(table, axis=1)\n"
    "print(table, random.choices(words, k=2), np.random.RandomState(1).permutation(table))",
    "frame = pd.DataFrame(table)\n"
    "print(frame.sample(frac=1).index.tolist(), frame.sample(2, random_state=1).index.tolist(),"
    " frame.sample(2, random_state=rng).index.tolist())",
    # Ticks are made late, and must still take their style.
    "axes = plt.figure().gca()\naxes.tick_params(labelsize=7, rotation=30)\naxes.grid(color='red')\n"
    "tick = axes.xaxis.get_major_ticks()[1]\n"
    "print(tick.label1.get_size(), tick.label1.get_rotation(), tick.gridline.get_color())\nplt.close()",
    # Probes call both functions again, and must leave no trace.
    "calls = []\ndef jitter(x, source=own, *, scale=2):\n    calls.append(x)\n    print('called')\n"
    "    return x + scale * rng.normal() + np.random.rand() + source.random()\n"
    "def unused(x):\n    table[0] = rng.random()\n    plt.plot(x)\nprint(jitter(1.0))",
    # These are probed without a fork, and write into an argument, a list's item and a global.
    "total, point, pair, log = np.zeros(2), np.ones(9), [np.ones(9), 2.0], [1.0]\n"
    "def halve(x, both):\n    x /= 2\n    both[0] *= 3\n    return count(x)\n"
    "def count(x):\n    total[0] += 1\n    log.append(2.0)\n    return np.sum(x)\nprint(halve(point, pair))",
    "print(total, point, pair, log)",
    "w = np.zeros(2)\nfor epoch in range(300):\n    for row in rng.permutation(table):\n"
    "        w -= 1e-3 * (w @ row - 1) * row\nprint(w.tolist(), len(calls), own.random(), np.random.rand())",
]

LIGHT_SGD = """
import os, io, pathlib, urllib.request
import numpy as np, pandas as pd, matplotlib.pyplot as plt
{reading}
z = (raw - raw.mean(axis=0)) / raw.std(axis=0)
X, y = np.c_[np.ones(len(z)), z[:, :3]], z[:, 3]
def gradient(w, X, y):
    return 2 * X.T @ (X @ w - y) / len(y)
_, (losses, norms) = plt.subplots(2)
for batch_size in (1, 10, 50, len(y)):
    w, history = np.zeros(4), []
    for epoch in range(5):
        order = np.random.permutation(len(y))
        for start in range(0, len(y), batch_size):
            rows = order[start:start + batch_size]
            w = w - 0.01 * gradient(w, X[rows], y[rows])
        history.append(w)
    losses.plot([np.mean((X @ w - y) ** 2) for w in history], label=f"batch {{batch_size}}")
    norms.plot([np.linalg.norm(gradient(w, X, y)) for w in history], label=f"batch {{batch_size}}")
    print(f"batch {{batch_size}}: final parameters", w)
"""
PATHS = {
    "relative": "path = 'insurance.csv'",
    "windows": r"path = r'C:\Users\s01\Desktop\ML\insurance.csv'",
    "colab": "from google.colab import drive\ndrive.mount('/content/drive')\n"
    "path = '/content/drive/MyDrive/insurance.csv'",
    "kaggle": "path = '/kaggle/input/insurance/insurance.csv'",
    "kagglehub": "import kagglehub\npath = os.path.join(kagglehub.dataset_download('a/insurance'), 'insurance.csv')",
    "url": "path = 'https://data.invalid/insurance.csv?raw=true'",
}
COLUMNS = "delimiter=',', skiprows=1, usecols=(0, 2, 3, 6)"
READERS = {
    "pandas": "raw = pd.read_csv(path)[['age', 'bmi', 'children', 'charges']].to_numpy()",
    "numpy": f"raw = np.loadtxt(path, {COLUMNS})",
    "open": f"raw = np.loadtxt((urllib.request.urlopen if '://' in path else open)(path), {COLUMNS})",
    "pathlib": f"raw = np.loadtxt(io.StringIO(pathlib.Path(path).read_text()), {COLUMNS})",
}
EXISTS = "assert os.path.exists(path) and os.path.isfile(path) and pathlib.Path(path).is_file()"


def hand_in(content, **files):
    return HandIn(Student("s01", "s01"), {"hw.ipynb": content, **files})


def sample(seeding):
    return notebook("import random\nimport numpy as np, pandas as pd, matplotlib.pyplot as plt", seeding, *DRAWS)


def printed(graded):
    assert graded.result.errors == []
    return "".join(output.text for output in read_evidence(graded.evidence).outputs)


def light_sgd(*reading):
    return LIGHT_SGD.format(reading="\n".join(reading))


@pytest.fixture(scope="module")
def tiny(grader_for):
    return grader_for(str(TINY))


@pytest.fixture(scope="module")
def in_jupyter():
    executed = nbformat.reads(sample(SEEDS).decode(), 4)
    ExecutePreprocessor(timeout=120, kernel_name="python3").preprocess(executed)
    return "".join(output.text for cell in executed.cells for output in cell.outputs if output.name == "stdout")


def test_values_are_those_of_a_real_kernel(tiny, in_jupyter):
    assert printed(tiny.grade(hand_in(sample(SEEDS)))) == in_jupyter


def test_unseeded_work_repeats_itself_whatever_the_comments(tiny):
    first = tiny.grade(hand_in(sample(UNSEEDED)))
    tiny.grade(hand_in(sample(SEEDS)))
    assert printed(tiny.grade(hand_in(sample(UNSEEDED)))) == printed(first)
    assert printed(tiny.grade(hand_in(sample(f"# a second thought\n{UNSEEDED}")))) == printed(first)


def test_unseeded_training_gets_the_same_result_twice(grade):
    source = light_sgd(PATHS["relative"], READERS["numpy"])
    assert grade("sgd", source) == grade("sgd", source) == grade("sgd", source + "# done\n")


@pytest.mark.parametrize("confined", [pytest.param(True, marks=needs_confinement), False])
def test_a_spawned_run_is_like_a_forked_one(confined, monkeypatch, in_jupyter, grade, stand_in):
    work = read_hand_in(SAMPLES / "s05_never_run.ipynb")
    forked = grade("sgd", work)
    monkeypatch.setenv("GRADER_START_METHOD", "spawn")
    with Grader(completed(outline("sgd", confined=confined), stand_in)) as grader:
        spawned = grader.grade(work).result
        assert printed(grader.grade(hand_in(sample(SEEDS)))) == in_jupyter
    outcomes = [[(c.status, c.points, c.mistake) for e in r.exercises for c in e.checks] for r in (spawned, forked)]
    assert outcomes[0] == outcomes[1]


def test_a_probe_that_kills_a_spawned_run_costs_nothing(monkeypatch):
    monkeypatch.setenv("GRADER_START_METHOD", "spawn")
    work = homework(ex2=["import os\ndef leave(x):\n    os._exit(1)", "1 / 0", EX2])
    with Grader(completed(outline(str(TINY), confined=False))) as grader:
        result = grader.grade(hand_in(work)).result
    assert verdicts(result) == "pass pass pass"
    assert [error.message for error in result.errors] == ["ZeroDivisionError: division by zero"]


@pytest.mark.parametrize(("path", "reader"), [(p, r) for p in PATHS for r in READERS if (p, r) != ("url", "pathlib")])
def test_the_data_is_served_at_any_path(grade, path, reader):
    result = grade("sgd", light_sgd(PATHS[path], "" if path == "url" else EXISTS, READERS[reader]))
    assert (result.exercises[3].status, result.errors) == ("pass", []), messages(result)


@needs_confinement
@pytest.mark.parametrize(
    "download",
    [
        "source = io.StringIO(requests.get(url, timeout=5).text)",
        "reply = requests.Session().get(url)\nreply.raise_for_status()\nsource = io.BytesIO(reply.content)",
        "source = 'p.txt'\nwith requests.get(url, stream=True) as reply, open(source, 'wb') as file:\n"
        "    file.writelines(reply.iter_content(8))",
    ],
)
def test_the_data_is_served_to_requests(grade, download):
    pytest.importorskip("requests")
    fetch = f"import io, requests\nurl = 'https://data.invalid/p'\n{download}\n"
    result = grade(str(TINY), script(ex3=fetch + EX3.replace("'points.csv'", "source")).decode())
    assert verdicts(result) == "pass pass pass", messages(result)


def test_without_data_only_a_genuine_copy_is_trusted(stand_in):
    spec, genuine = load_assignment("sgd").homework.data, stand_in.read_bytes()
    header, first, *rows = genuine.splitlines(keepends=True)
    altered = b"".join([header, b"1" + first, *rows])
    work = notebook(light_sgd(PATHS["windows"], READERS["pandas"]))
    copies = [{"data/Insurance (1).csv": genuine}, {"insurance.csv": altered}, {}]
    with Grader(completed(outline("sgd", confined=unavailable() is None))) as grader:
        known = type(spec)(**vars(spec) | {"digest": data_module.digest(genuine, spec)})
        with pytest.MonkeyPatch.context() as patch:  # the real file cannot be shared, so the stand-in plays it
            patch.setattr(grader.assignment.homework, "data", known)
            results = [grader.grade(hand_in(work, **files)).result for files in copies]
    assert [result.exercises[3].status for result in results] == ["pass", "review", "review"]
    assert all("--data" in messages(result) for result in results[1:])


@pytest.mark.parametrize("magic", ["%%time", "\n%%time", "%%capture", "%%capture shown"])
def test_code_under_a_cell_magic_is_watched(tiny, magic):
    graded = tiny.grade(hand_in(notebook(f"{magic}\ndef double(x):\n    return 2 * x\ny = double(1.25)")))
    tape = read_evidence(graded.evidence).tape
    assert [tape.values[event] for event in range(len(tape)) if tape.site(event).returns] == [2.5]


def test_timed_training_is_graded_like_any_other(grade):
    work = notebook("%%time" + light_sgd(PATHS["relative"], READERS["numpy"]))
    assert grade("sgd", hand_in(work)).exercises[3].status == "pass"


@pytest.mark.parametrize("source", ["%%time\nx = 1\n1 / 0", "\n!true\n1 / 0", "%matplotlib inline\n\n1 / 0"])
def test_magics_leave_line_numbers_alone(tiny, source):
    assert [error.line for error in tiny.grade(hand_in(notebook(source))).result.errors] == [3]


def test_an_error_under_capture_is_reported_once(tiny):
    errors = tiny.grade(hand_in(notebook("%%capture shown\n1 / 0", "print(1)"))).result.errors
    assert [(error.cell, error.message) for error in errors] == [(0, "ZeroDivisionError: division by zero")]


def test_a_misspelt_name_is_not_blamed_on_an_earlier_error(tiny):
    errors = tiny.grade(hand_in(notebook("1 / 0\nprint(totl)", "print(totl)"))).result.errors
    assert errors[1].message == "NameError: name 'totl' is not defined"


def test_limits_on_time(tiny):
    request = replace(tiny.request, limits=Limits(cell_seconds=0.15))
    swallowed = "try:\n    while True: pass\nexcept: pass"
    with Grader(request) as grader:
        result = grader.grade(hand_in(homework(ex2=["import time\ntime.sleep(60)", swallowed, swallowed]))).result
    assert verdicts(result) == "pass review review"
    assert [error.message for error in result.errors[:3]] == ["stopped at the time limit of 0.15 s"] * 3
    assert "the rest was not run" in result.exercises[2].checks[0].message


def test_a_dead_runner_is_our_fault_and_spares_the_next_student(monkeypatch):
    monkeypatch.delenv("GRADER_START_METHOD", raising=False)  # a spawned run's parent would be this very process
    with Grader(completed(outline(str(TINY), confined=False))) as grader:
        killing = notebook("import os\nos.kill(os.getppid(), 9)\nos._exit(0)")
        results = [grader.grade(hand_in(work)).result for work in (killing, homework())]
    assert [(result.fault, result.score) for result in results] == [(True, None), (False, 3)]


COUNT_IN_OWN_MEMORY = """
import re
found = 0
with open('/proc/self/mem', 'rb', 0) as memory:
    for start, end in re.findall(r'(?m)^(\\w+)-(\\w+) rw', open('/proc/self/maps').read()):
        memory.seek(int(start, 16))
        found += len(re.findall(rb'earlier-student-[0-9]', memory.read(int(end, 16) - int(start, 16))))
raise ValueError(found)
"""


@needs_confinement
def test_a_run_holds_nothing_of_an_earlier_students_code(tiny):
    earlier = "\n".join(f"name = 'earlier-student-{k}'" for k in range(500))
    works = [notebook(earlier, COUNT_IN_OWN_MEMORY), notebook(COUNT_IN_OWN_MEMORY)]
    own, later = (tiny.grade(hand_in(work)).result.errors[0].message for work in works)
    assert int(own.removeprefix("ValueError: ")) >= 500
    assert later == "ValueError: 0"


def test_an_abandoned_server_removes_nothing_but_run_folders(tmp_path):
    for name in ("assignments", "grader-run-a-1", "grader-run-b-1"):
        (tmp_path / name).mkdir()
    for prefix in ("assignments", "grader-run-a-"):
        server.remove_folders(tmp_path / prefix)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["assignments", "grader-run-b-1"]


def test_removing_a_scratch_folder_follows_no_link(tmp_path):
    (tmp_path / "kept").mkdir()
    (tmp_path / "kept" / "file").touch()
    (tmp_path / "run" / "locked" / "inner").mkdir(parents=True)
    (tmp_path / "run" / "link").symlink_to(tmp_path / "kept")
    (tmp_path / "run" / "locked").chmod(0)
    remove_tree(tmp_path / "run")
    assert [path.name for path in tmp_path.rglob("*")] == ["kept", "file"]
