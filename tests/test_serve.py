"""`grader serve` as a class meets it: one real server for a course, on loopback."""

import json
import os
import shutil
import socket
import subprocess
import textwrap
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import product
from types import SimpleNamespace

import msgspec
import psutil
import pytest
from submissions.building import (
    EX2,
    TINY,
    eventually,
    grader,
    homework,
    messages,
    needs_confinement,
    script,
    verdicts,
    write,
    zipped,
)
from submissions.hazards import ACCIDENTS, CLEAN, MISBEHAVIOUR, RIGHT

import reference
from benchmarks.serving import client, rush, serving
from grader.batch.request import work_digest
from grader.intake.listing import read_hand_in
from grader.reports.student import student_report
from grader.results.model import Result

pytestmark = needs_confinement
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
WRONG = homework(ex2=EX2.replace("** 2", "** 3"))
DROP = """content => {
    const dataTransfer = new DataTransfer();
    const parts = content ? [content] : Array(51).fill(new Blob([new Uint8Array(2**20)]));
    dataTransfer.items.add(new File(parts, '<b>hw.ipynb'));
    dispatchEvent(new DragEvent('drop', {dataTransfer}));
}"""
# A few of each kind, to be quick. ALL_HAZARDS=1 uploads every one.
HAZARDS = os.environ.get("ALL_HAZARDS") or (
    "endless segfault empty reads-reference reads-checks reads-home reads-environment connects hostile-text "
    "archive-climbing"
)
CASES = {name: case for name, case in (ACCIDENTS | MISBEHAVIOUR).items() if HAZARDS == "1" or name in HAZARDS.split()}


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    root = tmp_path_factory.mktemp("serve")
    shutil.copytree(TINY, root / "week #2")
    course = f"""title = "Small <i>things</i>"
        homework = [{{assignment = "{TINY}"}}, {{assignment = "week #2", rubric = "points.toml"}}]"""
    files = {"course.toml": course, "points.toml": "points.ex1.harmonic = 5"}
    write(root, files | dict.fromkeys(["notes", "clean.ipynb", "course.json"], "private"))
    with serving(root, root / "course.toml", "--jobs", 1, "--cell-timeout", 0.7, INSTRUCTOR_NOTE="private") as server:
        yield SimpleNamespace(root=root, server=server, link=server.link, home=root / "descent-grader" / "serve")
        below = psutil.Process(server.process.pid).children(recursive=True)
    assert server.process.returncode == 0
    assert eventually(lambda: not any(map(is_alive, below)))
    assert not list(root.glob("descent-grader/serve/uploads-*"))
    assert server.link.split("/")[-2] not in (root / "log").read_text()


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@contextmanager
def paused_workers(term):
    workers = psutil.Process(term.server.process.pid).children()
    for worker in workers:
        worker.suspend()
    try:
        yield
    finally:
        for worker in workers:
            worker.resume()


def result_of(term, files, assignment="tiny"):
    reply = term.server.post(assignment, files)
    assert reply.status_code == 200, reply.text
    return msgspec.json.decode(reply.content, type=Result)


@pytest.mark.parametrize(
    "files",
    [{"hw (1) perché.ipynb": WRONG}, {"a.zip": zipped({"a/b.ipynb": CLEAN})}, {"b.py": script(), "a.md": b"Notes"}],
    ids=["notebook", "zip", "several"],
)
def test_the_result_and_the_report_are_those_of_check(term, grade, tmp_path, files):
    folder = write(tmp_path / "work", files)
    hand_in = read_hand_in(folder if len(files) > 1 else next(folder.iterdir()))
    expected = grade(str(TINY), hand_in, in_class=False)
    expected.work_digest = work_digest(hand_in)
    reply = term.server.post("tiny", files)
    assert reply.json() == json.loads(msgspec.json.encode(expected))
    report = term.link + reply.headers["Self-Check-Report"]
    assert client().get(report, cookies=reply.cookies).text == student_report(expected)
    assert client().get(report).status_code == 404
    assert not list(term.home.glob("uploads-*/*/work"))


def test_in_a_rush_everyone_gets_their_own_result(term):
    uploads = [{f"s{number:02}.ipynb": (CLEAN, WRONG)[number % 2]} for number in range(8)]
    answers = [reply.json() for reply in rush(term.server, "week #2", uploads, within=0).replies]
    assert [(one["name"], one["score"]) for one in answers] == [(f"s{k:02}", 7 - k % 2) for k in range(8)]


@pytest.mark.parametrize("name", CASES)
def test_a_hazard_gets_its_outcome_and_the_upload_beside_it_is_unharmed(term, name):
    case = CASES[name]
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as senders:
        targets = dict.fromkeys(["source", "out", "home"], term.root) | {"port": listener.getsockname()[1]}
        targets |= {"reference": reference.__file__, "checks": TINY / "checks.py"}
        files = case.files if isinstance(case.files, dict) else {f"{name}.ipynb": case.files}
        files = {file: content.encode() if isinstance(content, str) else content for file, content in files.items()}
        for (key, target), file in product(targets.items(), files if isinstance(case.files, bytes) else ()):
            files[file] = files[file].replace(f"{{{key}}}".encode(), str(target).encode())
        result, neighbour = senders.map(lambda sent: result_of(term, sent), [files, {"s01.ipynb": CLEAN}])
    assert (verdicts(result), verdicts(neighbour)) == (case.verdicts, RIGHT), messages(result)
    assert case.says in messages(result)


def test_a_run_finds_nothing_of_earlier_uploads(term):
    earlier = term.server.post("tiny", {"s01.py": script(top="note = 'MARK-31415'")})
    stored = next(term.home.glob(f"uploads-*/{earlier.headers['Self-Check-Report']}"))
    looking = f"""
        import re
        own, found = 'MARK-2718', set()
        for path in {[str(stored), str(next(term.home.glob("*.secret")))]}:
            try: found.add(open(path).read())
            except PermissionError: pass
        with open('/proc/self/mem', 'rb', 0) as memory:
            for start, end in re.findall(r'(\\w+)-(\\w+) rw', open('/proc/self/maps').read()):
                memory.seek(int(start, 16))
                found.update(re.findall(rb'MARK-\\d+', memory.read(int(end, 16) - int(start, 16))))
        raise ValueError(sorted(found))
    """
    said = messages(result_of(term, {"s02.py": textwrap.dedent(looking).encode()}))
    assert "ValueError: [b'MARK-2718']" in said


def test_too_large_an_upload_is_refused_in_words(term):
    reply = term.server.post("tiny", {"hw.ipynb": bytes(52 * 2**20)})
    assert reply.status_code == 413 and "50 MB" in reply.json()["error"]


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("bash")), reason="needs curl and bash")
def test_the_released_workflow_asks_the_server(term, tmp_path):
    out, summary = tmp_path / "repository", tmp_path / "summary.md"
    assert grader("release", term.root / "course.toml", "--out", out, "--server", term.link) == 0
    workflow = (out / ".github/workflows/self-check.yml").read_text()
    step = textwrap.dedent(workflow.partition("run: |\n")[2].partition("      - uses")[0])
    assert f'LINK: "{term.link}"' in workflow
    variables = {"PATH": os.environ["PATH"], "LINK": term.link, "RUNNER_TEMP": tmp_path, "GITHUB_STEP_SUMMARY": summary}
    hostile = homework(ex2="raise ValueError('\\n::error::owned')")
    for first, code in [(hostile, 1), (CLEAN, 0)]:
        write(out, {"tiny/hw.ipynb": first, "week #2/hw.ipynb": CLEAN})
        run = subprocess.run(["bash", "-e", "-c", step], cwd=out, env=variables, capture_output=True, text=True)
        assert (run.returncode, run.stderr) == (code, "")
        assert f"Score: {3 - code} / 4" in run.stdout and "Score: 7 / 8" in run.stdout
        assert not [line for line in run.stdout.splitlines() if line.lstrip().startswith("::")]  # a log command
        assert summary.read_text().endswith(run.stdout)
    assert "The harmonic sum" in (tmp_path / "report-week #2.html").read_text()


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")
def test_a_student_on_a_phone_drops_a_notebook_waits_and_reads_the_report(term):
    api = pytest.importorskip("playwright.sync_api")
    with api.sync_playwright() as playwright, ThreadPoolExecutor() as others:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])
        page, complaints = browser.new_page(viewport={"width": 360, "height": 700}), []
        page.on("console", lambda message: complaints.append(message.text))

        def shows(text):
            api.expect(page.get_by_text(text).first).to_be_visible(timeout=60_000)
            assert page.evaluate("document.documentElement.scrollWidth") <= 360

        page.goto(term.link.rstrip("/"))
        shows("Small <i>things</i>")
        assert [cookie["path"] for cookie in page.context.cookies()] == ["/" + term.link.split("/")[-2]]
        page.evaluate(DROP)
        shows("at most 100 files and 50 MB")
        page.select_option("select", "week #2")
        page.evaluate(DROP, WRONG.decode())
        with paused_workers(term):
            others.submit(result_of, term, {"s02.ipynb": CLEAN})
            assert eventually(lambda: list(term.home.glob("uploads-*/*/work/0")))
            page.click("text=Check my work")
            shows("You are number 1 in the queue.")
        shows("These are not the squares.")
        assert browser.new_page().goto(page.url).status == 404
        with page.expect_download() as saved:
            page.click("text=Download this report")
        assert "These are not the squares." in saved.value.path().read_text()
        page.click("text=Check again")
        shows("<b>hw.ipynb")
        shows("week #2: 6 / 8")
        page.click("button:has-text('Delete')")
        api.expect(page.get_by_text("Your reports")).to_have_count(0)
        assert complaints == []


def test_a_worker_that_is_killed_costs_only_its_own_upload(term):
    def busy():
        """A worker always has a nursery, below which are a server, a warden and a run."""
        workers = psutil.Process(term.server.process.pid).children()
        return [worker for worker in workers if sum(map(is_alive, worker.children(recursive=True))) >= 4]

    with ThreadPoolExecutor() as senders:
        doomed = senders.submit(term.server.post, "tiny", {"s01.py": b"import time\ntime.sleep(60)"})
        eventually(busy)[0].kill()
        assert verdicts(result_of(term, {"s02.ipynb": CLEAN})) == RIGHT
    assert doomed.result().status_code == 500 and "Try again" in doomed.result().json()["error"]
