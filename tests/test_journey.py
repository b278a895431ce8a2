"""An instructor's whole journey, with the real commands and a real browser."""

import csv
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest

from reference.datasets import insurance_stand_in

playwright = pytest.importorskip("playwright.sync_api")
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")

GRADER = [sys.executable, "-c", "from grader.cli.main import main; main()"]
SAMPLE = Path(__file__).parent.parent / "student_submissions" / "sgd" / "s01_tidy_functions.ipynb"
WORKSHEET = """Identifier,Full name,Grade,Maximum grade,Feedback comments
Participant 102,Student One,,100.00,
Participant 101,Student One,,100.00,
Participant 103,Student Three,,100.00,
"""


class Instructor:
    def __init__(self, folder):
        self.folder = folder
        (folder / "insurance.csv").write_text(insurance_stand_in())
        (folder / "worksheet.csv").write_text(WORKSHEET, encoding="utf-8-sig")

    def run(self, command):
        run = subprocess.run([*GRADER, *command.split()], cwd=self.folder, capture_output=True, text=True, timeout=300)
        assert run.returncode == 0, run.stderr

    def grade(self, notebooks):
        with zipfile.ZipFile(self.folder / "download.zip", "w") as archive:
            for id, notebook in notebooks.items():
                archive.writestr(f"Student One_{id}_assignsubmission_file/hw2.ipynb", notebook)
        self.run("grade sgd download.zip --out results --data insurance.csv")
        results = [json.loads(path.read_bytes()) for path in self.folder.glob("results/students/*/result.json")]
        return {int(result["lms_id"]): result for result in results}

    def export(self):
        self.run("export moodle results worksheet.csv --out filled.csv --feedback feedback.zip")
        rows = csv.DictReader((self.folder / "filled.csv").read_text("utf-8-sig").splitlines())
        return {int(row["Identifier"].split()[1]): float(row["Grade"]) for row in rows if row["Grade"]}

    def marks(self):
        return {
            path.stem: json.loads(path.read_bytes())["history"] for path in self.folder.glob("results/marks/*.json")
        }

    def open_review(self, page, request):
        app = subprocess.Popen([*GRADER, "review", "results"], cwd=self.folder, stdout=subprocess.PIPE, text=True)
        request.addfinalizer(lambda: (app.terminate(), app.communicate()))
        page.goto(app.stdout.readline().split()[-1])
        return page.url


@pytest.fixture
def page():
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])
        yield browser.new_page()
        browser.close()


def save(page, keys=""):
    page.keyboard.type(keys)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def follow(page, selector):
    with page.expect_navigation():
        page.locator(selector).first.click()


def resubmission():
    """With a saved output that would show if anything in it ran or loaded."""
    html = "<b>Second try</b><script>document.body.textContent = 'ran'</script><img src='/pixel.png'>"
    notebook = nbformat.read(SAMPLE, 4)
    output = nbformat.v4.new_output("display_data", {"text/html": html})
    notebook.cells.append(nbformat.v4.new_code_cell("pass", execution_count=99, outputs=[output]))
    return nbformat.writes(notebook)


def test_from_a_moodle_zip_to_a_filled_worksheet(tmp_path, page, request):
    instructor, requested = Instructor(tmp_path), []
    page.on("request", lambda sent: requested.append(sent.url))
    automatic = instructor.grade({101: SAMPLE.read_bytes(), 102: SAMPLE.read_bytes()})[101]
    checks = [check for exercise in automatic["exercises"] for check in exercise["checks"]]
    questions = sum(check["manual"] for check in checks)
    assert instructor.export() == {}

    # Each discussion across the class: a new comment for 101, and that comment with other points for 102.
    home = instructor.open_review(page, request)
    for _ in range(questions):
        follow(page, "#discussions .primary")
        save(page, "1cSays why.")
        save(page, "a0.5")
    follow(page, "#students a:has-text('102')")
    follow(page, f"#ex1 a:text-is('{checks[0]['title']}')")
    save(page, "0cNot explained at the oral.")
    totals = {
        101: automatic["score"] + questions,
        102: automatic["score"] + questions / 2 - checks[0]["points"],
    }
    expected = {id: pytest.approx(100 * total / automatic["max_score"], abs=0.006) for id, total in totals.items()}
    assert instructor.export() == expected

    # 102 hands in again: every mark stays, and theirs wait to be confirmed.
    marks = instructor.marks()
    instructor.grade({101: SAMPLE.read_bytes(), 102: resubmission()})
    assert instructor.marks() == marks
    assert instructor.export() == {101: expected[101]}

    page.goto(home)
    follow(page, "#checks a")
    assert "The work has changed" in page.inner_text("main")
    save(page)
    for _ in range(questions):
        follow(page, "#discussions .primary")
        save(page)
    assert "Everything is marked" in page.inner_text("main")
    follow(page, "#students a:has-text('102')")
    playwright.expect(page.frame_locator("iframe").get_by_text("Second try")).to_be_attached()

    assert instructor.export() == expected
    assert all(instructor.marks()[student][: len(history)] == history for student, history in marks.items())
    with zipfile.ZipFile(tmp_path / "feedback.zip") as feedback:
        report = feedback.read("Student One_102_assignsubmission_file_/feedback.html").decode()
    assert "Says why." in report and "Not explained at the oral." in report
    assert [url for url in requested[1:] if not url.startswith((home, "data:"))] == []
