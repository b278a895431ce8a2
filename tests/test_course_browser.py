"""A term in a real browser: an instructor's whole journey, and the pages as they show and print."""

import io
import subprocess
import zipfile
from pathlib import Path

import pytest
from pypdf import PdfReader
from submissions.building import COMMAND, grader
from term import DUE, LATE, ON_TIME, RIGHT, course_file, download, made_up_term, sample, table
from test_journey import CHROMIUM, follow, playwright, save

from grader.course.pages import TermPages
from grader.results.store import Store

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")
A, B, C = (f"{user}@example.org" for user in "abc")


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])


def grades(name):
    return {id: float(row["Grade"]) for id, row in table(f"filled/{name}.csv", "Email address").items() if row["Grade"]}


def mark_everything(page, home, assignment, keys):
    page.goto(home)
    follow(page, f"#homeworks a[href='{assignment}/']")
    while page.locator("#discussions .primary").count():
        follow(page, "#discussions .primary")
        while page.locator("[name=points]").count():
            save(page, keys)


def test_from_moodle_downloads_to_the_totals_in_the_worksheets(tmp_path, stand_in, browser, request, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Two namesakes, whose numbers swap from one assignment to the next. Only A does sgd.
    rows = {
        name: [
            (101 + (turn + k) % 2, "Student One", user, ON_TIME, {"hw.ipynb": sample(name)})
            for k, user in enumerate("a" if name == "sgd" else "ab")
        ]
        for turn, name in enumerate(RIGHT)
    }
    course_file(tmp_path, stand_in, sgd="weight = 2", perceptron=f"{DUE}\nlate_penalty = 10")

    def grade_and_export():
        for name, own in rows.items():
            download(tmp_path, name, own)
        assert grader("course", "course.toml", "--out", "term") == 0
        export()

    def export():
        assert grader("export", "moodle", "term", "--out", "filled", "--feedback", "filled") == 0

    grade_and_export()
    assert grades("perceptron") == {}
    app = subprocess.Popen([*COMMAND, "review", "term"], stdout=subprocess.PIPE, text=True)
    request.addfinalizer(lambda: (app.terminate(), app.communicate()))
    page = browser.new_page()
    page.goto(app.stdout.readline().split()[-1])
    home, percent = page.url, {}
    for name in RIGHT:
        mark_everything(page, home, name, "0.5")
        result = next(Store(Path("term", name)).results())
        answers = sum(check.manual and check.pending > 0 for part in result.exercises for check in part.checks)
        percent[name] = 100 * (result.score + answers / 2) / result.max_score
    total = (sum(percent.values()) + percent["sgd"]) / 5
    term = table("term/grades.csv")
    assert (float(term[A]["total"]), term[A]["provisional"]) == (pytest.approx(total, abs=1e-3), "false")
    assert term[B]["reason"] == "sgd: not handed in."
    page.goto(home)
    assert page.locator("#homeworks a[href$=similar]").all_inner_texts() == ["Similar work: 1 pair"] * 3

    # B hands in the perceptron again, and C for the first time, two days late.
    rows["perceptron"][1][4]["hw.ipynb"] += b"\n"
    rows["perceptron"].append((103, "Student Three", "c", LATE, {"hw.ipynb": sample("perceptron")}))
    grade_and_export()
    assert list(grades("perceptron")) == [A]
    mark_everything(page, home, "perceptron", "0.5")
    export()
    for name in RIGHT:
        shares = {"sgd": {A: 1}, "perceptron": {A: 1, B: 1, C: 0.8}}.get(name, {A: 1, B: 1})
        assert grades(name) == pytest.approx({id: share * percent[name] for id, share in shares.items()}, abs=0.006)
    assert "(late: 20% off)" in table("filled/perceptron.csv", "Email address")[C]["Feedback comments"]
    assert len(zipfile.ZipFile("filled/perceptron.zip").namelist()) == 3

    # The homework's own folder is no way round the penalty, and a second export renews our comment.
    assert grader("export", "moodle", "term/perceptron", "filled/perceptron.csv", "--out", "filled/again.csv") == 0
    assert Path("filled/again.csv").read_bytes() == Path("filled/perceptron.csv").read_bytes()

    page.goto(home)
    page.get_by_label("Find a student").fill("three")
    follow(page, "#grades tbody tr:visible a")
    assert "2 days late, 20% off" in page.inner_text("main")


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    folder = made_up_term(tmp_path_factory.mktemp("term"), 8)
    TermPages(folder).write()
    return folder.root


@pytest.mark.parametrize("name", ["index.html", "oral/s02@example.org.html"])
def test_pages_fit_a_phone_and_load_nothing(browser, term, name):
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.goto((term / name).as_uri())
    assert page.evaluate("[document.documentElement.scrollWidth, performance.getEntriesByType('resource')]") == [
        360,
        [],
    ]


def test_totals_sort_with_empty_ones_last(browser, term):
    page = browser.new_page()
    page.goto((term / "index.html").as_uri())
    page.get_by_role("button", name="Total").click()
    totals = [row["total"] for row in table(term / "grades.csv").values()]
    expected = [f"{total:.2f}".rstrip("0").rstrip(".") for total in sorted(map(float, filter(None, totals)))]
    assert page.locator("#grades tbody td:nth-child(2)").all_inner_texts() == expected + ["-"] * totals.count("")


def test_an_oral_sheet_has_the_costliest_points_first_and_prints_on_one_page(browser, term):
    page = browser.new_page()
    page.goto((term / "oral" / "s06@example.org.html").as_uri())
    lost = [float(text[1:]) for text in page.locator(".topic .number").all_inner_texts()]
    assert lost == sorted(lost, reverse=True) and lost[0] > lost[-1]
    assert len(PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages) == 1
