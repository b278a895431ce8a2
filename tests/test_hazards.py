"""One class that mixes every hazard with clean work, graded once by the real command."""

import csv
import socket
from types import SimpleNamespace

import pytest
from submissions.building import ANSWER, TINY, contents, leftovers, messages, needs_confinement, start, verdicts, write
from submissions.hazards import ACCIDENTS, CLEAN, MISBEHAVIOUR, ORDINARY, RIGHT, UNJUDGED

import reference
from grader.results.store import Store

pytestmark = needs_confinement
CASES = ORDINARY | ACCIDENTS | MISBEHAVIOUR
HOSTILE_NAME = "=1+1 <img src=x onerror=alert(1)> ::error::name"


def class_files(targets):
    files = {f"{HOSTILE_NAME}.ipynb": CLEAN}
    for name, case in CASES.items():
        if isinstance(case.files, dict):
            files |= {f"{name}/{file}": content for file, content in case.files.items()}
            continue
        files[f"{name}.ipynb"] = case.files
        for key, target in targets.items() if name in MISBEHAVIOUR else ():
            files[f"{name}.ipynb"] = files[f"{name}.ipynb"].replace(f"{{{key}}}".encode(), str(target).encode())
    return files


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    root = tmp_path_factory.mktemp("hazards")
    source, out, home = root / "class", root / "out", write(root / "instructor", {"notes": "private"})
    with socket.create_server(("127.0.0.1", 0)) as listener:
        targets = {"source": source, "out": out, "home": home, "port": listener.getsockname()[1]}
        write(source, class_files(targets | {"reference": reference.__file__, "checks": TINY / "checks.py"}))
        before = contents(source) | contents(home)
        options = ["--out", out, "--cell-timeout", 0.7, "--jobs", 2, "--junit", root / "junit.xml"]
        process = start("grade", TINY, source, *options, temporary=root / "tmp", INSTRUCTOR_NOTE="private")
        log = "".join(process.communicate(timeout=600))
        left = leftovers(root / "tmp")
    assert process.returncode == 0, log
    unchanged = contents(source) | contents(home) == before
    return SimpleNamespace(store=Store(out), log=log, left=left, unchanged=unchanged, root=root)


@pytest.mark.parametrize("name", CASES)
def test_each_student_gets_the_listed_outcome(run, name):
    case, result = CASES[name], run.store.result(name)
    said = messages(result)
    assert verdicts(result) == case.verdicts, said
    assert case.says in said
    assert case.errors in (None, len(result.errors)), said
    assert not result.fault
    assert result.score == (None if case.verdicts == UNJUDGED else case.verdicts.count("pass"))


def test_nothing_is_left_behind_or_modified(run):
    assert run.left == []
    assert run.unchanged


def test_unjudged_work_has_an_empty_grade_and_a_reason(run):
    with (run.store.root / "grades.csv").open(encoding="utf-8-sig") as file:
        rows = {row["student"]: row for row in csv.DictReader(file)}
    assert len(rows) == len(CASES) + 1
    for name in (name for name, case in CASES.items() if case.verdicts == UNJUDGED):
        assert rows[name]["score"] == ""
        assert CASES[name].says in rows[name]["reason"]


def test_a_later_failure_is_charged_to_the_first_error(run):
    check = run.store.result("early-error").exercises[2].checks[0]
    assert (check.cell, check.line) == (5, 1)
    assert "ZeroDivisionError" in check.message


def test_the_instructor_is_told_what_to_install(run):
    assert {package for result in run.store.results() for package in result.missing_packages} == {"not_installed"}
    assert "not_installed" in run.log


@pytest.mark.parametrize("name", ["pdf", "word"])
def test_a_document_is_ready_to_mark(run, name):
    result = run.store.result(name)
    assert ANSWER[:30] in result.exercises[0].checks[-1].answer
    assert (run.store.folder(name) / "work" / result.documents[0]).is_file()


def test_endless_printing_is_capped(run):
    assert (run.store.folder("endless-printing") / "evidence.bin").stat().st_size < 500_000


def test_hostile_text_stays_text(run):
    assert verdicts(next(result for result in run.store.results() if result.name[:9] == HOSTILE_NAME[:9])) == RIGHT
    for page in [*run.store.root.rglob("*.html"), run.root / "junit.xml"]:
        assert b"<script>alert" not in page.read_bytes()
        assert b"<img src=x" not in page.read_bytes()
    assert "::error" not in run.log
    assert ",=1+1" not in (run.store.root / "grades.csv").read_text("utf-8")
