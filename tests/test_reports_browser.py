"""The pages as Chromium shows and prints them."""

import io
import shutil

import pytest
from factories import make_check, make_class, make_course, make_exercise, make_image, make_result, make_store
from pypdf import PdfReader

from grader.reports.class_files import write_class_files
from grader.reports.oral import oral_sheet
from grader.reports.student_files import write_student_files
from grader.results.model import Question, RunError

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
ACCENTED = "Łatwy Øving"  # "easy exercise"
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")


@pytest.fixture(scope="module")
def page():
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM).new_page(viewport={"width": 360, "height": 740})


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    long = "unbroken" * 20
    results = [*make_class(5), make_result("s10", {"loss": "fail"}, name=long, not_ready=[long], graded_files=[long])]
    results.append(make_result("s11", name=ACCENTED, lms_id="4711"))
    store = make_store(tmp_path_factory.mktemp("class"), results)
    for result in results:
        write_student_files(store, store.course(), result, [make_image()] * 3)
    write_class_files(store)
    return store.root


def test_grades_sort_with_empty_ones_last_and_can_be_searched(page, folder):
    page.goto((folder / "index.html").as_uri())
    scores = page.locator("#grades tbody tr:visible td:nth-child(2)")
    for order in ["12", "14", "19", "22", "24", "24", "-"], ["24", "24", "22", "19", "14", "12", "-"]:
        page.get_by_role("button", name="Score").click()
        assert scores.all_inner_texts() == order
    page.get_by_label("Find a student").fill("S02")
    assert scores.all_inner_texts() == ["14"]


@pytest.mark.parametrize(
    "name", ["index.html", "students/s02/report.html", "students/s10/report.html", "oral/s10.html"]
)
def test_pages_fit_a_phone_and_load_nothing(page, folder, name):
    page.goto((folder / name).as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.evaluate("performance.getEntriesByType('resource').length") == 0


@pytest.mark.parametrize(("exercises", "mistakes"), [(4, 9), (4, 2), (1, 40), (12, 3)])
def test_a_crowded_oral_sheet_prints_on_one_a4_page(page, exercises, mistakes):
    prose = "The variance of the batch gradient falls as the batch grows. "
    facts = {f"setting {number}": prose for number in range(12)}
    checks = [make_check(f"c{n}", "fail", mistake=f"m{n}", observed=prose * 9, facts=facts) for n in range(mistakes)]
    result = make_result(
        name=prose * 3,
        not_ready=[prose] * 9,
        errors=[RunError("homework.ipynb", 3, 1, prose * 9)] * 2,
        exercises=[make_exercise(f"ex{number}", checks, prose * 3) for number in range(exercises)],
    )
    course = make_course(mistake_questions={f"m{n}": Question(f"{n} {prose}", prose * 4) for n in range(mistakes)})
    page.set_content(oral_sheet(result, course, []))
    (sheet,) = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert (sheet.mediabox.width, sheet.mediabox.height) == pytest.approx((595, 842), abs=1)


@pytest.mark.parametrize(("plots", "pages"), [(3, 1), (18, 2)])
def test_plots_go_overleaf_rather_than_shrink(page, plots, pages):
    page.set_content(oral_sheet(make_result(), make_course(), [make_image()] * (plots - 1) + [make_image(1500, 400)]))
    assert len(PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages) == pages
    page.set_viewport_size({"width": 1366, "height": 650})
    widths = page.evaluate("[...document.images].map(image => image.width * 25.4 / 96)")
    page.set_viewport_size({"width": 360, "height": 740})
    assert len(widths) == plots and min(widths) > 60 and widths[-1] > 180


@pytest.mark.parametrize("wanted", ["latwy", "Oving, Latwy", "ŁATWY  øving", "4711", "s11"])
def test_a_student_is_found_by_any_spelling_or_id(page, folder, wanted):
    page.goto((folder / "index.html").as_uri())
    page.get_by_label("Find a student").fill(wanted)
    assert page.locator("#grades tbody tr:visible td:first-child").all_inner_texts() == [ACCENTED]


def test_the_sort_and_the_filter_are_kept_on_the_way_back(page, folder):
    page.goto("about:blank")
    page.goto((folder / "index.html").as_uri())
    page.get_by_role("button", name="Score").dblclick()
    page.get_by_label("Find a student").fill("s0")
    page.locator("#grades tbody tr:visible a").first.click()
    page.wait_for_url("**/report.html")
    page.go_back()
    assert page.locator("#grades tbody tr:visible td:nth-child(2)").all_inner_texts() == ["24", "19", "14", "12", "-"]
