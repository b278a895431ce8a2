import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from grader.errors import InputError
from grader.intake import limits
from grader.intake.discussions import find_answers
from grader.intake.model import HandIn, Image, Student, Topic
from grader.intake.opening import open_submission
from grader.intake.programs import read_program

ROOT = Path(__file__).parents[1]
HANDOUT = (ROOT / "assignments/sgd/handout.md").read_text(encoding="utf-8")
STARTER = (ROOT / "assignments/sgd/starter.py").read_text(encoding="utf-8")
SOLUTION = (ROOT / "reference/solutions/sgd.py").read_text(encoding="utf-8")
TOPICS = [
    Topic(f"ex{number}", title, *body.split("### Discussion"))
    for number, title, body in re.findall(r"^## Exercise (\d): (.*?)\n(.*?)(?=^## |\Z)", HANDOUT, re.S | re.M)
]
CODE = [
    "for batch in (1, 10, 50, 200):\n    losses, path = train(x, y, batch, epochs, shuffle=True)\n"
    "plot(path, label='parameter path, mean squared error of the straight line')",
    "gradients = [gradient(fixed_point, draw(size, replace=False)) for k in range(100)]\n"
    "variance = compute_variance(gradients)\nplot(sizes, variance)",
    "noise = normal(0, sqrt(sigma2))\npaths = noisy_descent(valley_function, step, noise)\ncontour(grid, levels=30)",
    "table = read_csv('insurance.csv')\nfeatures = standardise(table[['age', 'bmi', 'children']])\n"
    "target = table.charges\nprint(final_parameters, norm)",
]
OTHER = "u, s, vt = svd(image)\nfor rank in (1, 5):\n    imshow(u[:, :rank] @ vt[:rank])"
ANSWERS = [
    "GD moves smoothly because it is exact, and it is slow as one step reads all the rows in an epoch.",
    "The variance is smaller for a larger batch because errors cancel, at a higher cost in computation.",
    "Noise can push a run off the saddle or out of a shallow minimum, but too much keeps it from converging.",
    "All runs head for the same parameters since the insurance loss is convex, though the SGD curves oscillate.",
]


class Text(str):
    """A Markdown cell."""


def notebook(*cells, **extra):
    made = [{"cell_type": "markdown" if isinstance(cell, Text) else "code", "source": cell, **extra} for cell in cells]
    return json.dumps({"cells": made, "nbformat": 4, "nbformat_minor": 5, "metadata": {}}, indent=1)


def opened(files):
    encoded = {name: content.encode() if isinstance(content, str) else content for name, content in files.items()}
    return open_submission(HandIn(Student("s01", "s01"), encoded), TOPICS)


def running(files):
    submission = opened(files)
    assert submission.problem is None
    return [program.file for program in submission.programs]


def answers(files):
    return {exercise: answer.text for exercise, answer in find_answers(opened(files), TOPICS).items()}


def pdf(*lines):
    from matplotlib.figure import Figure

    figure, buffer = Figure(figsize=(14, 4)), io.BytesIO()
    for number, line in enumerate(lines):
        figure.text(0.02, 0.9 - number / 10, line, font="DejaVu Sans Mono")
    figure.savefig(buffer, format="pdf")
    return buffer.getvalue().replace(b"%\xac\xdc \xab\xba", b"%text ")  # without the mark of a saved figure


WHOLE = notebook(*CODE)


@pytest.mark.parametrize("name", ["hw (1) [è].ipynb", "HW.IPYNB", "hw.ipynb.txt", "hw", "hw.json", "hw.py"])
def test_a_notebook_is_known_by_its_content(name):
    (program,) = opened({name: "\ufeff" + WHOLE.replace("\n", "\r\n")}).programs
    assert (program.kind, [cell.source for cell in program.cells]) == ("notebook", CODE)


def test_saved_outputs_are_kept():
    outputs = [
        {"output_type": "display_data", "data": {"image/png": ["AAAA\n", "BB=="], "application/json": float("nan")}},
        {"output_type": "error", "ename": "NameError", "evalue": "x \ud83d"},
    ]
    (cell,) = read_program("a.ipynb", notebook("x", outputs=outputs).encode()).cells
    assert (cell.executed, cell.saved_error) == (True, "NameError: x ?")
    assert cell.saved_images == [Image("image/png", "AAAABB==")]


def test_version_3_is_upgraded():
    outputs = [{"output_type": "display_data", "png": "AAAA"}]
    cells = [
        {"cell_type": "heading", "level": 2, "source": ["Exercise 1"]},
        {"cell_type": "code", "input": ["a = 1\n", "b = 2"], "prompt_number": 1, "outputs": outputs},
    ]
    content = json.dumps({"nbformat": 3, "metadata": {}, "worksheets": [{"cells": cells}]}).encode()
    heading, code = read_program("old.ipynb", content).cells
    assert (heading.source, code.source, len(code.saved_images)) == ("## Exercise 1", "a = 1\nb = 2", 1)


def test_percent_scripts_have_cells_and_line_numbers():
    text = "import os\r\n# %% [markdown]\r\n# # Title\r\n#%% fit\r\n# %%time\r\nif os:\r\n# %%\r\n    x = 1\r\n"
    cells = read_program("a.py", text.encode()).cells
    assert [(cell.kind, cell.first_line) for cell in cells] == [("code", 1), ("markdown", 3), ("code", 5)]
    assert cells[1].source == "# Title"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"hw.ipynb": WHOLE[:-90]}, "truncated"),
        ({"hw.ipynb": WHOLE[:-90], "helpers.py": "def f():\n    return 1"}, "truncated"),
        ({"hw.ipynb": WHOLE[:-20], "svd.ipynb": notebook(OTHER)}, "truncated"),
        ({"hw.ipynb": WHOLE.replace("\n", "\n<<<<<<< HEAD\n=======\n>>>>>>> main\n", 1)}, "merge-conflict"),
        ({"hw.ipynb": ""}, "empty"),
        ({"hw.ipynb": "<!DOCTYPE html><html>"}, "web page"),
        ({"hw.ipynb": "[" * 100_000}, "not a Jupyter notebook"),
        ({"hw.py": "x = 1\nprint 'x is', x\n"}, "Python 2"),
        ({"hw.ipynb": notebook("import os", "x = 1\nprint x")}, "Python 2"),
        ({"hw.rar": "Rar!"}, "hw.rar"),
        ({}, "empty"),
    ],
)
def test_the_cause_of_a_problem_is_named(files, cause):
    submission = opened(files)
    assert cause in submission.problem
    assert submission.programs == []


@pytest.mark.parametrize(
    "cells", [[], [Text("words")], [OTHER], [*CODE, "print 'old'"], ['"""\nprint this page\n"""'], ["x = ("]]
)
def test_any_lone_notebook_runs(cells):
    assert running({"hw.ipynb": notebook(*cells)}) == ["hw.ipynb"]


def test_a_program_beyond_the_limit_is_refused():
    with pytest.raises(InputError, match="characters"):
        read_program("a.py", b"#" * (limits.SOURCE_CHARACTERS + 1))


@pytest.mark.parametrize(
    "beside",
    [
        {"svd.ipynb": notebook(OTHER), "tools/convert.py": OTHER},
        {"hw1.ipynb": notebook(CODE[0], CODE[2], OTHER)},
        {"draft.ipynb": notebook(Text(HANDOUT), CODE[0])},
        {"hw2 (1).ipynb": WHOLE},
        {"hw2.py": "\n\n# In[1]:\n\n".join(CODE)},
        {"handout.md": HANDOUT, "starter.py": STARTER},
        {"Untitled.ipynb": "", "Untitled1.ipynb": notebook("")},
    ],
)
def test_the_work_is_told_from_what_lies_beside_it(beside):
    files = {"hw2.ipynb": WHOLE} | beside
    assert running(files) == ["hw2.ipynb"]
    assert opened(files).documents == []


@pytest.mark.parametrize(
    "names",
    [
        ["ex1.py", "ex2.py", "ex3.py", "ex10.py"],
        ["es_2_1.ipynb", "es_2_2.ipynb", "es_2_3.ipynb", "es_2_4.ipynb"],
        ["a_line.py", "b_spread.py", "c_valley.ipynb", "d_costs.py"],
        ["fit.ipynb", "scatter.ipynb", "valley.ipynb", "with_data.ipynb"],
        [f"exercise{number}/main.py" for number in range(1, 5)],
    ],
)
def test_one_file_per_exercise_runs_in_order(names):
    files = {name: code if name.endswith(".py") else notebook(code) for name, code in zip(names, CODE, strict=True)}
    assert running(dict(reversed(files.items()))) == names


def test_a_part_is_kept_although_a_later_one_has_all_its_vocabulary():
    later = CODE[0].replace("train", "fit").replace("plot(", "draw(") + "\n" + CODE[3]
    assert running({"a.ipynb": notebook(CODE[0]), "b.ipynb": notebook(later)}) == ["a.ipynb", "b.ipynb"]


def test_helpers_run_only_if_they_have_a_main_guard():
    files = {
        "hw.ipynb": notebook("import helpers\nfrom valley import descend", CODE[0]),
        "helpers.py": "def train():\n    return 1",
        "valley.py": "def descend():\n    return 1\nif __name__ == '__main__':\n    descend()",
    }
    assert running(files) == ["hw.ipynb", "valley.py"]


def test_an_ordinary_notebook_needs_no_heavy_import():
    check = (
        "import sys, grader.intake.listing, grader.intake.opening, grader.intake.discussions, grader.intake.tables\n"
        "grader.intake.programs.read_program('a.ipynb', sys.stdin.buffer.read())\n"
        "print({'nbformat', 'pandas', 'pypdf', 'docx'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", check], input=WHOLE, text=True, cwd=ROOT) == "set()\n"


def test_pdf_and_word_reach_a_person_with_their_text():
    from docx import Document

    word, buffer = Document(), io.BytesIO()
    word.add_heading("Esercizio 3")
    word.add_table(1, 1).cell(0, 0).text = ANSWERS[2]
    word.save(buffer)
    submission = opened({"a.pdf": pdf("Exercise 2", ANSWERS[1]), "b.docx": buffer.getvalue()})
    assert "no notebook or script" in submission.problem
    assert [document.pages for document in submission.documents] == [1, None]
    assert {key: one.text for key, one in find_answers(submission, TOPICS).items()} == {
        "ex2": ANSWERS[1],
        "ex3": ANSWERS[2],
    }


def test_a_document_that_cannot_be_read_in_time_may_hold_any_answer(monkeypatch):
    monkeypatch.setattr(limits, "DOCUMENT_SECONDS", 0.01)
    found = answers({"hw.ipynb": WHOLE, "scan.pdf": b"%PDF-1.7"})
    assert len(found) == 4
    assert "scan.pdf" in found["ex1"]


EXPECTED = {f"ex{number}": answer for number, answer in enumerate(ANSWERS, 1)}


@pytest.mark.parametrize(
    "heading",
    [
        "## Exercise {}",
        "# Esercizio {}: prove",
        "# Exercise 2.{}",
        "**Ex. {}**",
        "# Ejercicio {}",
        "## Aufgabe {}",
        "<h2>Part {}</h2>",
        "",
    ],
)
@pytest.mark.parametrize("order", [(0, 1, 2, 3), (3, 1, 0, 2)])
def test_answers_are_placed_by_heading_or_position(heading, order):
    intro = Text("We now plot the loss for larger batch sizes.")
    cells = [cell for n in order for cell in (Text(heading.format(n + 1)), intro, CODE[n], Text(ANSWERS[n]))]
    assert answers({"hw.ipynb": notebook(*cells)}) == EXPECTED


@pytest.mark.parametrize(
    "files",
    [
        {"hw.ipynb": notebook(*CODE, Text("\n\n".join(ANSWERS)))},
        {"hw.ipynb": notebook(Text("# Exercise 4"), CODE[3], Text("# Conclusions\n" + "\n\n".join(ANSWERS)))},
        {"hw.ipynb": WHOLE, "notes.md": "\n\n".join(reversed(ANSWERS))},
        {"hw.ipynb": WHOLE, "answers.ipynb": notebook(*map(Text, ANSWERS))},
        {"hw.ipynb": WHOLE, "onlinetext.html": "".join(f"<p>Ex {n + 1}: {ANSWERS[n]}</p>" for n in range(4))},
        {"hw.py": "".join(f"# --- Exercise {n + 1} ---\n{CODE[n]}\n# {ANSWERS[n]}\n\n" for n in range(4))},
        {f"ex{n + 1}.py": f'"""\nDiscussion\n\n{ANSWERS[n]}\n"""\n{CODE[n]}' for n in range(4)},
    ],
)
def test_no_answer_is_lost(files):
    found = answers(files)
    assert [exercise for exercise, answer in EXPECTED.items() if answer not in found.get(exercise, "")] == []


@pytest.mark.parametrize(
    "text",
    [
        "### Discussion\nIt averages more rows.",
        "**Your answer:** It averages more rows.",
        "### Discussion\nTODO: write your answer here\nIt averages more rows.",
        "1. Why does a larger batch have a smaller variance? It averages more rows.",
        "**Why the variance decreases**\nIt averages more rows.",
        "Why the variance decreases: It averages more rows.",
        "Come si vede dal grafico, la varianza diminuisce. It averages more rows.",
    ],
)
def test_short_answers_count(text):
    found = answers({"hw.ipynb": notebook(Text("# Exercise 2"), CODE[1], Text(text), Text("# Exercise 3"), CODE[2])})
    assert list(found) == ["ex2"]
    assert "It averages more rows." in found["ex2"]
    assert "Why does" not in found["ex2"]


def test_a_shared_heading_answers_each_of_its_exercises():
    cells = [Text("# Exercise 2"), CODE[1], Text("# Discussion of exercises 1 and 2\nIt averages more rows.")]
    assert list(answers({"hw.ipynb": notebook(*cells, Text("# Exercise 3"), CODE[2])})) == ["ex1", "ex2"]


@pytest.mark.parametrize(
    "files",
    [
        {"starter.py": STARTER},
        {"hw.ipynb": notebook(Text(HANDOUT), *CODE)},
        {"hw.ipynb": notebook(*(cell for n in range(4) for cell in (CODE[n], Text(TOPICS[n].question))))},
        {"hw.ipynb": notebook(CODE[1], Text("Comment:\n- Why the variance falls,\n- The trade-off between a and b."))},
        {"hw.ipynb": WHOLE, "README.md": "# My homework\n\nRun the notebook on SGD with Jupyter. It needs NumPy."},
        {"hw.py": 'def step():\n    """Return the gradient of a larger or smaller batch, with noise added."""'},
    ],
)
def test_questions_placeholders_and_descriptions_are_not_answers(files):
    assert answers(files) == {}


def test_answers_typed_into_the_handout_are_found():
    filled = HANDOUT.replace("## Exercise 3", ANSWERS[1] + "\n\n## Exercise 3")
    assert answers({"hw.ipynb": WHOLE, "handout.md": filled}) == {"ex2": ANSWERS[1]}


def test_model_answers_come_out_whole():
    sections = re.findall(r"### Discussion\n(.*?)(?=^# %%|\Z)", SOLUTION, re.S | re.M)
    expected = [re.sub(r"^#", "", section, flags=re.M).split() for section in sections]
    assert [text.split() for text in answers({"sgd.py": SOLUTION}).values()] == expected
