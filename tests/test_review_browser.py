"""Marking in Chromium: the keyboard, drafts, and what is in view on a small laptop."""

import shutil
import threading
from contextlib import contextmanager

import pytest
from factories import make_check, make_class, make_exercise, make_mark, make_result, make_store
from werkzeug.serving import make_server

from grader.results.model import Discussion
from grader.results.store import write_atomically
from grader.review.access import Access
from grader.review.app import create_app

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")
DISCUSSION = "students/s01/ex1/discussion"


@pytest.fixture(scope="module")
def browser_page():
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])
        page = browser.new_page(viewport={"width": 1366, "height": 650})
        page.on("dialog", lambda dialog: dialog.accept())
        yield page


@pytest.fixture
def store(tmp_path):
    model = Discussion("ex1", "Why? " * 60, "A mean of many terms varies less. " * 30)
    store = make_store(tmp_path, make_class(2), discussions=[model])
    store.add_mark("s02", make_mark(points=0.5, comment="Offered"))
    return store


@contextmanager
def launch(page, store, port=0):
    access = Access()
    server = make_server("127.0.0.1", port, access.entrance(create_app(store, access)), threaded=True)
    (serving := threading.Thread(target=server.serve_forever, args=[0.01], daemon=True)).start()
    page.goto(access.link(server.port))
    home = page.url
    page.goto(home + DISCUSSION)
    yield home, server.port
    server.shutdown()
    serving.join()  # only then is the port free


def typed(page):
    return page.input_value("#points"), page.input_value("textarea")


def test_keys_never_turn_words_into_another_mark(browser_page, store):
    page = browser_page
    with launch(page, store):
        for keys, expected in {
            "1 a clear case": ("1", "a clear case"),
            "1about right": ("1", "about right"),
            "1cSays why": ("1", "Says why"),
            "almost": ("", "almost"),
            "a fair try": ("", "a fair try"),
            "Correct": ("", "Correct"),
            "a": ("0.5", "Offered"),
            "a1": ("1", "Offered"),
        }.items():
            page.evaluate("localStorage.clear()")
            page.reload()
            page.keyboard.type(keys)
            assert typed(page) == expected, keys
        page.click("#answer p")
        page.keyboard.type(".5")
        assert typed(page)[0] == ".5"
        page.fill("textarea", "My words")
        page.click(".reuse button")
        assert typed(page) == ("0.5", "My words\nOffered")


def test_what_was_typed_comes_back_after_a_restart_until_it_is_saved(browser_page, store):
    page = browser_page
    with launch(page, store) as (_, port):
        page.keyboard.type("1,25 Not saved yet")
    with launch(page, store, port) as (home, _):
        assert typed(page) == ("1,25", "Not saved yet") and page.is_visible("#restored")
        with page.expect_navigation():
            page.keyboard.press("Enter")
        assert page.evaluate("localStorage.length") == 0
        page.goto(home + DISCUSSION)
        assert typed(page) == ("1.25", "Not saved yet") and not page.is_visible("#restored")


def test_the_model_answer_the_form_and_the_place_in_the_work_are_in_view(browser_page, store):
    page, expect = browser_page, pytest.importorskip("playwright.sync_api").expect
    check = make_check("plot", "review", file="hw.py", cell=None, line=200)
    store.save_result(make_result("s02", exercises=[make_exercise(checks=[check])], graded_files=["hw.py"]))
    write_atomically(store.folder("s02") / "work/hw.py", "x = 1\n" * 400)
    with launch(page, store) as (home, _):
        for part in ("#model", "#mark .primary", "#answer"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        page.goto(f"{home}students/s02/ex1/plot")
        expect(page.frame_locator("iframe").locator("#line-200")).to_be_in_viewport()
        expect(page.locator("#mark .primary")).to_be_in_viewport()
