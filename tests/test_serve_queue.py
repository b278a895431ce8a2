"""The server's limits, turns and link, with no worker behind them."""

import io
import socket
from concurrent.futures import Future
from dataclasses import replace
from types import SimpleNamespace

import pytest
from submissions.building import TINY, eventually, grader, needs_confinement, write
from waitress.adjustments import Adjustments

from grader.errors import InputError
from grader.serve import home, lanes, server
from grader.serve.app import create_app
from grader.serve.homeworks import Offered
from grader.serve.limits import Limits, Share
from grader.serve.queue import Queue
from grader.serve.uploads import Outcome, Sender, Upload

SECRET = "5" * 32
LINK = f"/{SECRET}/"


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setattr(home, "user_state_path", lambda name: tmp_path / "state")
    monkeypatch.setattr("grader.serve.app.PROMPT_SECONDS", 0)


@pytest.fixture
def site(tmp_path):
    queue, spool = Queue(Limits(), jobs=1), tmp_path / "spool"
    app = create_app("Term", [Offered("tiny", "Tiny", None, "points.csv")], queue, spool, SECRET)

    def limit(**changes):
        queue.limits = replace(queue.limits, **changes)

    return SimpleNamespace(queue=queue, spool=spool, browser=app.test_client, limit=limit)


def send(browser, name="hw.py", accept="text/html", address="127.0.0.1", link=LINK, count=1, **fields):
    form = {"work": [(io.BytesIO(b"x = 1"), name) for _ in range(count)], **fields}
    return browser.post(link, data=form, headers={"Accept": accept}, environ_base={"REMOTE_ADDR": address})


def check_next(site):
    upload = site.queue.take(0)
    write(upload.folder, {"report.html": "<main>Marks</main>"})
    site.queue.finish(upload, Outcome("3 / 4", size=10))
    return upload


@pytest.mark.parametrize("link", ["/", f"/{'6' * 32}/", f"/{SECRET[:-1]}/", "/é/", "/static/upload.js"])
def test_another_link_shows_nothing(site, link):
    for reply in site.browser().get(link), send(site.browser(), link=link):
        assert reply.status_code == 404 and "Ask your instructor" in reply.text
        assert SECRET not in reply.text + str(reply.headers) and "Term" not in reply.text


@pytest.mark.parametrize(
    ("options", "status", "says"),
    [
        ({"count": 0}, 400, "No file came"),
        ({"name": ""}, 400, "No file came"),
        ({"assignment": "../sgd"}, 400, "This server checks tiny"),
        ({"count": 101}, 413, "at most 100 files"),
    ],
)
def test_a_bad_form_is_told_what_is_wrong(site, options, status, says):
    reply = send(site.browser(), accept="application/json", **options)
    assert reply.status_code == status and says in reply.json["error"]
    assert not site.spool.exists()


@pytest.mark.parametrize(
    ("sent", "name"),
    [("../../a.py", "a.py"), ("..", "work"), ("a\x1b.py", "a%1B.py"), ("h" * 999 + ".py", "h" * 252 + ".py")],
)
def test_a_files_name_is_never_a_path(site, sent, name):
    send(site.browser(), sent)
    assert site.queue.take(0).names == [name]
    assert [path.name for path in site.spool.parent.rglob("*") if path.is_file()] == ["0"]


def test_each_limit_refuses_in_words_and_spares_the_others(site):
    site.limit(browser=Share(1, 2), address=Share(2, 99), unfinished=3)
    first = site.browser()

    def refused(reply, status, says):
        assert reply.status_code == status and says in reply.text and "Try again" in reply.text
        assert 0 < int(reply.headers["Retry-After"]) <= 600

    assert send(first).status_code == 303
    refused(send(first), 429, "You have 1 upload")
    assert send(site.browser()).status_code == 303
    refused(send(site.browser(), accept="application/json"), 429, "Your network has 2 uploads")
    assert send(site.browser(), address="127.0.0.2").status_code == 303
    refused(send(site.browser(), address="127.0.0.3", accept="text/plain"), 503, "The queue is full")
    assert len(list(site.spool.iterdir())) == 3
    check_next(site)
    assert send(first).status_code == 303
    for _ in range(3):
        check_next(site)
    refused(send(first), 429, "You have made 2 uploads in 10 minutes")
    site.limit(period_seconds=0, unfinished_bytes=10)
    refused(send(first), 503, "The queue is full")


def test_a_report_is_its_uploaders_alone_until_it_is_deleted(site):
    own, other = site.browser(), site.browser()
    send(other)
    page = LINK + send(own, "mine.py").location.removeprefix("./")
    assert "number 2 in the queue" in own.get(page).text
    theirs, mine = check_next(site), check_next(site)
    assert "Marks" in own.get(page).text and "mine.py" in own.get(LINK).text
    assert "mine.py" not in other.get(LINK).text
    replies = [other.get(page + tail) for tail in ("", "/progress", "/report.html")] + [other.post(f"{page}/delete")]
    assert [reply.status_code for reply in replies] == [404] * 4
    assert [path.name for path in mine.folder.iterdir()] == ["report.html"]
    own.post(f"{page}/delete")
    assert own.get(page).status_code == 404 and list(site.spool.iterdir()) == [theirs.folder]


def test_old_and_surplus_reports_are_deleted(site):
    site.limit(kept_bytes=25)
    for _ in range(4):
        send(site.browser())
    uploads = [check_next(site) for _ in range(3)]
    assert [upload.folder.exists() for upload in uploads] == [False, True, True]
    site.limit(kept_bytes=99)
    uploads[1].arrived -= 24 * 3600
    assert site.queue.find(uploads[1].id) is None
    check_next(site)
    assert [upload.folder.exists() for upload in uploads] == [False, False, True]


def test_a_full_disk_is_a_try_again_that_logs_no_secret(site, caplog):
    site.spool.touch()
    reply = send(site.browser(), accept="application/json")
    assert reply.status_code == 503 and "Try again" in reply.json["error"]
    assert "NotADirectoryError" in caplog.text and SECRET not in caplog.text


@pytest.mark.parametrize(("path", "size", "stored"), [(LINK, 9, 9), (LINK, 11, 0), ("/other/", 9, 0)])
def test_a_body_that_will_be_refused_is_not_stored(path, size, stored):
    parser = server._sparing_channel(SECRET, 10).parser_class(Adjustments())
    parser.received(f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {size}\r\n\r\n".encode())
    parser.received(bytes(size))
    assert parser.completed and not parser.error
    assert len(parser.get_body_stream().read()) == stored


@pytest.fixture
def staged(tmp_path, monkeypatch):
    """Lanes whose workers end only the uploads named `quick`. Gives a way to add one, and the names as they start."""
    started = []

    def submit(task, index, folder=None, names=("warm",)):
        future = Future()
        if folder:
            started.append(names[0])
        if names[0] in ("warm", "quick"):
            future.set_result(Outcome("done"))
        return future

    def add(name):
        queue.add(upload := Upload(Sender(name, name), 0, [name], 0, tmp_path))
        return upload

    monkeypatch.setattr(lanes, "LoneWorker", lambda requests: SimpleNamespace(submit=submit, close=lambda: None))
    monkeypatch.setattr(lanes, "POLL_SECONDS", 0.001)
    queue = Queue(Limits(patience_seconds=0), jobs=1)
    with lanes.open_lanes([None], queue):
        yield SimpleNamespace(queue=queue, add=add, started=started)


def test_endless_uploads_hold_up_nobody_and_keep_their_order(staged):
    endless = [staged.add(name) for name in "abc"]
    assert staged.add("quick").ended.wait(30)
    assert staged.started == ["a", "b", "c", "quick"]
    assert [staged.queue.place(upload) for upload in endless] == [0, 1, 2]
    staged.queue.withdraw(endless[0])
    assert eventually(lambda: staged.started[4:]) == ["b"]
    staged.queue.close()
    assert [upload.outcome.status for upload in endless] == [410, 503, 503]


def test_an_upload_is_stopped_at_the_time_limit(staged):
    staged.queue.limits = Limits(check_seconds=0)
    upload = staged.add("a")
    assert upload.ended.wait(30) and "loop that never ends" in upload.outcome.summary


def test_the_secret_lasts_until_it_is_replaced():
    first = home.link_secret("sgd", renew=False)
    assert home.link_secret("sgd", renew=False) == first != home.link_secret("perceptron", renew=False)
    assert first != home.link_secret("sgd", renew=True) == home.link_secret("sgd", renew=False)
    for path in home.private_folder().iterdir():
        path.write_text("")
    with pytest.raises(InputError, match="--new-link"):
        home.link_secret("sgd", renew=False)


def test_a_start_deletes_what_a_killed_server_left_but_not_a_living_ones():
    left = write(home.private_folder() / "uploads-killed", {"1/work/0": "x"})
    with home.spool() as first, home.spool() as second:
        assert first.exists() and not left.exists()
    assert not first.exists() and not second.exists()


def test_it_does_not_start_without_confinement(monkeypatch, capsys):
    monkeypatch.setattr("grader.sandbox.confinement.policy.unavailable", lambda: "confinement needs Linux")
    assert grader("serve", TINY) == 2
    assert "cannot be confined here: confinement needs Linux" in capsys.readouterr().err


@needs_confinement
def test_a_port_in_use_is_named_and_replaces_no_secret(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert grader("serve", TINY, "--port", taken.getsockname()[1], "--new-link") == 2
    assert "Address already in use. Try another" in capsys.readouterr().err
    assert not list(home.private_folder().glob("*.secret"))
