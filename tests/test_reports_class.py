"""grades.csv and the class page."""

import csv
import tracemalloc

import pytest
from bs4 import BeautifulSoup
from factories import make_class, make_course, make_mark, make_result, make_store

from grader.reports.class_files import write_class_files


def grades(store):
    write_class_files(store)
    with (store.root / "grades.csv").open(encoding="utf-8", newline="") as sheet:
        return {row["student"]: row for row in csv.DictReader(sheet)}


def index(store):
    write_class_files(store)
    return BeautifulSoup((store.root / "index.html").read_bytes(), "html.parser")


def test_grades_hold_totals_with_marks_and_no_zero_for_unjudged_work(tmp_path):
    store = make_store(tmp_path, make_class(3))
    for exercise in ("ex1", "ex2", "ex3", "ex4"):
        store.add_mark("s01", make_mark(exercise))
    rows = grades(store)
    assert ",".join(rows["s01"]) == "student,name,score,pending,max_score,provisional,ex1,ex2,ex3,ex4,reason"
    assert ",".join(rows["s01"].values()) == "s01,s01,28,0,30,false,7,7,7,7,"
    assert ",".join(rows["s02"].values()) == "s02,s02,14,9,30,true,4,4,3,3,To review: ex4 Gradient norms."
    assert ",".join(rows["s03"].values()).startswith("s03,s03,,30,30,true,,,,,homework.pdf is a PDF")


@pytest.mark.parametrize(
    ("content", "reason"), [(None, "Not graded yet"), ("{", "damaged"), ('{"format": 99}', "newer")]
)
def test_an_unreadable_result_costs_one_grade_and_says_why(tmp_path, content, reason):
    store = make_store(tmp_path, make_class(2))
    path = store.folder("s01") / "result.json"
    path.unlink() if content is None else path.write_text(content)
    rows = grades(store)
    assert (rows["s01"]["score"], rows["s02"]["score"]) == ("", "14")
    assert reason in rows["s01"]["reason"]


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("\t@SUM(A1)", "'@SUM(A1)"), ("a;-1", "a;'-1"), ('Zoë, "O\'Neil-B"', 'Zoë, "O\'Neil-B"')],
)
def test_a_name_is_never_a_formula(tmp_path, name, cell):
    assert grades(make_store(tmp_path, [make_result(name=name)]))["s01"]["name"] == cell


def test_the_page_counts_passes_and_mistakes_among_judged_work_after_overrides(tmp_path):
    store = make_store(tmp_path, make_class(3))
    store.add_mark("s02", make_mark("ex1", "curves", 3))
    rates = {rate.span.text: rate.select_one(".number").text for rate in index(store).select(".rate .spread")}
    assert (rates["Loss curves"], rates["Variance by batch size"]) == ("100%", "50%")
    assert rates["variance summed"] == "1 student"
    assert "batch ignored" not in rates


def test_a_common_mistake_comes_with_its_meaning_and_who_made_it(tmp_path):
    page = index(
        make_store(tmp_path, [make_result(id, {"loss": "fail"}) for id in ("s01", "s02")] + [make_result("s03")])
    )
    (mistake,) = page.select(".mistake")
    assert "look at what you divide by" in mistake.summary.text
    assert [link["href"] for link in mistake("a")] == ["students/s01/report.html", "students/s02/report.html"]


def test_unjudged_work_and_stale_marks_need_a_person(tmp_path):
    store = make_store(tmp_path, make_class(3))
    store.add_mark("s01", make_mark(work_digest="older"))
    items = index(store).select_one(".list")("li")
    assert [item.a.text for item in items] == ["s03", "s01", "s02"]
    assert "changed after 1 mark" in items[1].text


def test_names_are_escaped_and_links_quoted(tmp_path):
    page = index(make_store(tmp_path, [make_result("a #1", name="<img src=x>")]))
    assert [link["href"] for link in page.tbody("a")] == ["students/a%20%231/report.html", "oral/a%20%231.html"]
    assert not page("img")


def test_an_empty_class_has_a_page(tmp_path):
    assert "0 students" in index(make_store(tmp_path, [])).text


def test_results_are_not_kept_in_memory(tmp_path):
    store = make_store(tmp_path, [make_result()])
    store.save_course(make_course(["s01"] * 300))
    write_class_files(store)
    tracemalloc.start()
    write_class_files(store)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak / 300 < 4_000 < (store.folder("s01") / "result.json").stat().st_size / 5


def test_students_of_one_name_are_told_apart_by_id(tmp_path):
    names = {"a1": "Student One", "a2": "Student One", "b1": "Student Two"}
    page = index(make_store(tmp_path, [make_result(id, name=name) for id, name in names.items()]))
    assert [" ".join(row.td.text.split()) for row in page.tbody("tr")] == [
        "Student One a1",
        "Student One a2",
        "Student Two",
    ]
