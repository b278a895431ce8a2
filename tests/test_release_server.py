"""A release that asks a server. test_serve.py runs its workflow."""

import shutil
import subprocess

import pytest
from submissions.building import TINY, grader

LINK = "https://check.example.org/0123abcd/"
WORKFLOW = ".github/workflows/self-check.yml"


def test_it_holds_the_link_and_no_checks(tmp_path):
    assert grader("release", TINY, "--out", tmp_path, "--server", LINK.rstrip("/")) == 0
    files = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    assert files == {".released.json", WORKFLOW, "README.md", "handout.md", "points.csv"}
    assert f"<{LINK}>" in (readme := (tmp_path / "README.md").read_text()) and "pip" not in readme
    assert f'LINK: "{LINK}"' in (tmp_path / WORKFLOW).read_text()
    if shutil.which("actionlint"):
        subprocess.run(["actionlint", tmp_path / WORKFLOW], check=True)


@pytest.mark.parametrize(
    "link", ["", "example.org/a", "https://example.org", f'{LINK}"', LINK + "${{ x }}", "file:///a"]
)
def test_what_is_no_link_is_refused(tmp_path, capsys, link):
    assert grader("release", TINY, "--out", tmp_path, "--server", link) == 2
    assert "--server needs the link" in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_a_new_link_replaces_the_old_but_no_other_release(tmp_path, capsys):
    assert grader("release", TINY, "--out", tmp_path, "--server", LINK) == 0
    assert grader("release", TINY, "--out", tmp_path, "--server", f"{LINK}new/") == 0
    assert f"{LINK}new/" in (tmp_path / WORKFLOW).read_text()
    assert grader("release", "perceptron", "--out", tmp_path, "--server", LINK) == 2
    assert "other homework" in capsys.readouterr().err
    assert grader("release", TINY, "--out", tmp_path) == 0
    assert grader("release", TINY, "--out", tmp_path, "--server", LINK) == 2
    assert "a release with checks" in capsys.readouterr().err
