import hashlib
import io
import re
import stat
import tarfile
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.errors import InputError
from grader.intake import limits
from grader.intake.ids import safe_id
from grader.intake.listing import list_class, read_hand_in
from grader.results.model import Result
from grader.results.store import Store

WORK = b"import numpy as np\nprint(np.pi)\n"
seeded = settings(derandomize=True, max_examples=100, deadline=None, database=None)


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(files, links=()):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
        for name in links:
            member = tarfile.TarInfo(name)
            member.type, member.linkname = tarfile.SYMTYPE, "elsewhere"
            archive.addfile(member)
    return buffer.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def read_all(source, exclude=None):
    return {entry.student.id: entry.read() for entry in list_class(source, exclude).entries}


def names(source, exclude=None):
    return {student: sorted(hand_in.files) for student, hand_in in read_all(source, exclude).items()}


@pytest.fixture(params=["folder", "zip", "wrapped zip"])
def make_class(request, tmp_path):
    def make(files):
        if request.param == "folder":
            return write(tmp_path / "class", files)
        prefix = "class/" if request.param == "wrapped zip" else ""
        return write(tmp_path, {"class.zip": zipped({prefix + name: files[name] for name in files})}) / "class.zip"

    return make


def test_every_file_is_a_students_or_is_listed(make_class):
    source = make_class(
        {
            "s01.py": WORK + b"open('rows.csv')",
            "s01_answers.md": b"text",
            "s02/work.py": WORK,
            "s02/.ipynb_checkpoints/work-checkpoint.py": WORK,
            "s02/myenv/pyvenv.cfg": b"",
            "s03.zip": zipped({"a.py": WORK, "more.tar.gz": tarred({"b.py": WORK})}),
            "s04.ipynb.txt": b'{"cells": [], "nbformat": 4}',
            "s05.pdf": b"%PDF",
            "rows.csv": b"1,2",
            "README.md": b"",
            "__MACOSX/._s01.py": b"",
        }
    )
    assert names(source) == {
        "s01": ["rows.csv", "s01.py", "s01_answers.md"],
        "s02": ["work.py"],
        "s03": ["a.py", "more/b.py"],
        "s04": ["s04.ipynb.txt"],
        "s05": ["s05.pdf"],
    }
    assert {skipped.file for skipped in list_class(source).skipped} == {"rows.csv", "README.md", "__MACOSX"}
    assert {skipped.file for skipped in read_all(source)["s02"].skipped} == {".ipynb_checkpoints", "myenv"}


@pytest.mark.parametrize("joint", ["/", "_/", "_"])
def test_moodle_students_of_one_name_stay_apart(make_class, joint):
    source = make_class(
        {
            f"Student One_11_assignsubmission_file{joint}my_hw.py": b"first",
            f"Student One_11_assignsubmission_onlinetext{joint}onlinetext.html": b"text",
            f"Student One_12_assignsubmission_file{joint}my_hw.py": b"second",
            f"Partecipante_13_assignsubmission_file{joint}rows.csv": b"",
            f"Default group_assignsubmission_file{joint}hw.py": b"",
        }
    )
    hand_ins = read_all(source)
    assert hand_ins["moodle-11"].files == {"my_hw.py": b"first", "onlinetext.html": b"text"}
    assert hand_ins["moodle-12"].files == {"my_hw.py": b"second"}
    assert sorted((one.student.name, one.student.lms_id) for one in hand_ins.values()) == [
        ("Default group", None),
        ("Partecipante", "13"),
        ("Student One", "11"),
        ("Student One", "12"),
    ]


def test_canvas_files_are_grouped_by_user(make_class):
    files = ["onestudent_41_901_hw.ipynb", "onestudent_41_902_helpers-1.py", "onestudent_LATE_42_903_hw_2.ipynb"]
    assert names(make_class(dict.fromkeys(files, WORK))) == {
        "canvas-41": ["helpers.py", "hw.ipynb"],
        "canvas-42": ["hw_2.ipynb"],
    }


@pytest.mark.parametrize(
    "files",
    [
        ["sgd_2_2025_a.py", "sgd_2_2025_b.py"],
        ["hw_2_101_a.py", "hw_2_102_b.py"],
        ["sgd_2_101_a.ipynb", "sgd_2_102_b.ipynb"],
        ["s01.py", "s01.ipynb", "s01/x.py", "a b.py", "a_b.py"],
    ],
)
def test_lookalike_names_do_not_merge(make_class, files):
    assert len(read_all(make_class(dict.fromkeys(files, WORK)))) == len(files)


def test_a_download_inside_the_class_is_not_one_student(tmp_path):
    download = zipped({f"Student_{number}_assignsubmission_file/hw.py": WORK for number in (1, 2)})
    assert "several students" in read_all(write(tmp_path, {"all.zip": download}))["all"].problem


@pytest.mark.parametrize(("old", "new"), [("S01.py", "s01.py"), ("s01.py", "s01.ipynb"), ("a b.py", "a_b.py")])
def test_a_newcomer_never_takes_a_graded_students_id(tmp_path, old, new):
    def listed():
        entries = list_class(source, store.root).entries
        return {next(iter(entry.read().files)): entry.student for entry in entries}

    def grade(file, student):
        fields = {"score": 0, "pending": 0, "max_score": 1, "exercises": [], "ready": True, "graded_files": [file]}
        store.save_result(Result(assignment="a", title="", student=student.id, name=student.name, **fields))

    def source_of(file):
        return write(tmp_path / "class.d", {file: WORK})

    source, store = source_of(old), Store(tmp_path / "class.d" / "out" / "first")
    before = listed()
    grade(old, before[old])
    if (source / new).exists():
        pytest.skip("this file system ignores case")
    source_of(new)
    after = listed()
    assert set(after) == {old, new}
    assert after[old] == before[old]
    assert after[new].id.lower() != after[old].id.lower()
    grade(new, after[new])
    (source / old).unlink()
    assert listed() == {new: after[new]}


def link_zip():
    member = zipfile.ZipInfo("link.py")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return zipped({member: b"elsewhere"})


def nested_zip(depth):
    return zipped({"inner.zip": nested_zip(depth - 1)} if depth else {"a.py": WORK})


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("bad.zip", zipped({"../a.py": WORK}), "points outside"),
        ("bad.zip", zipped({"..\\.hidden": WORK}), "points outside"),
        ("bad.tgz", tarred({"/a.py": WORK}), "points outside"),
        ("bad.zip", link_zip(), "link"),
        ("bad.tgz", tarred({"a.py": WORK}, links=["b.py"]), "link"),
        ("bad.zip", zipped({"a.bin": bytes(2 * limits.MB)}), "larger than 1 MB"),
        ("bad.zip", zipped({f"{n}.bin": bytes(limits.MB) for n in range(4)}), "more than 3 MB"),
        ("bad.zip", nested_zip(5), "other archives"),
        ("bad.zip", zipped({"a/" * 40 + "a.py": WORK}), "nested"),
        ("bad.zip", zipped({f"{n}.py": b"" for n in range(60)}), "more than 50 files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_harmful_archive_refuses_only_its_owner(make_class, monkeypatch, file, content, cause):
    for limit, value in {"FILE_BYTES": limits.MB, "HAND_IN_BYTES": 3 * limits.MB, "HAND_IN_FILES": 50}.items():
        monkeypatch.setattr(limits, limit, value)
    hand_ins = read_all(make_class({file: content, "good.py": WORK}))
    assert cause in hand_ins["bad"].problem
    assert (hand_ins["bad"].files, hand_ins["good"].files) == ({}, {"good.py": WORK})


def test_links_in_clutter_or_on_disk_are_only_skipped(tmp_path):
    source = write(tmp_path / "class", {"s01.tgz": tarred({"a.py": WORK}, links=[".venv/python"]), "s02/a.py": WORK})
    (source / "s02" / "b.py").symlink_to(write(tmp_path, {"secret": b"x"}) / "secret")
    assert names(source) == {"s01": ["a.py"], "s02": ["a.py"]}


def test_entries_can_be_read_from_many_threads(tmp_path):
    files = {f"s{number:03}.py": hashlib.shake_128(b"%d" % number).digest(30_000) for number in range(100)}
    entries = list_class(write(tmp_path, {"class.zip": zipped(files)}) / "class.zip").entries
    with ThreadPoolExecutor(8) as pool:
        assert {
            name: data for one in pool.map(lambda e: e.read(), entries) for name, data in one.files.items()
        } == files


def test_a_file_that_vanishes_is_a_problem(tmp_path):
    (entry,) = list_class(write(tmp_path, {"s01.py": WORK})).entries
    (tmp_path / "s01.py").unlink()
    assert "cannot be read" in entry.read().problem


def test_bad_sources_are_input_errors(tmp_path):
    write(tmp_path, {"rows.csv": b"1"})
    for source in (tmp_path / "absent", tmp_path / "rows.csv", tmp_path):
        with pytest.raises(InputError, match=re.escape(str(source))):
            list_class(source)
    with pytest.raises(InputError, match="does not exist"):
        read_hand_in(tmp_path / "absent")


def test_a_single_file_brings_only_what_is_its_own(tmp_path):
    own = {
        "s01.py": b"import helpers\nfrom pack.maths import f\nload('data/rows.csv')\n",
        "helpers.py": b"from deeper import g\nload('points.txt')\n",
        "deeper.py": b"",
        "pack/maths.py": b"",
        "points.txt": b"1 2",
        "data/rows.csv": b"1,2",
        "s01-answers.md": b"mine",
    }
    others = dict.fromkeys(["s02.py", "s02.md", "s011.md", "answers.md", "data/other.csv", "pack/big.bin"], b"")
    assert read_hand_in(write(tmp_path, own | others) / "s01.py").files == own
    alone = {"hw.py": WORK, "answers.md": b"mine"}
    assert read_hand_in(write(tmp_path / "alone", alone) / "hw.py").files == alone


def test_a_repository_is_read_without_its_tools(tmp_path):
    clutter = dict.fromkeys([".git/HEAD", "venv/x.py", "dist/grader-1-py3-none-any.whl", ".gitignore"], b"")
    assert read_hand_in(write(tmp_path, {"src/hw.py": WORK} | clutter)).files == {"src/hw.py": WORK}


PIECES = ["a", "A", "é", "e\u0301", "学", " ", "_", ".", "..", "/", "\\", "C:", "\n", "=", "<", "con", "7", "x" * 130]
PIECES += [".py", ".zip", ".pdf", "_7_assignsubmission_file", "_7_901_"]
file_names = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join)


@seeded
@given(st.text(max_size=80) | file_names)
def test_any_name_gives_a_safe_id(name):
    assert re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._-]{0,70}(?<!\.)", safe_id(name))
    assert safe_id(name).split(".")[0].lower() != "con"


@settings(seeded, max_examples=250)
@given(st.lists(file_names, max_size=6, unique=True))
def test_any_names_give_unique_ids_and_paths_that_can_be_written(paths):
    with tempfile.TemporaryDirectory() as folder:
        files = {"s01.py": WORK, "s02.py": WORK} | dict.fromkeys(paths, WORK)
        entries = list_class(write(Path(folder), {"class.zip": zipped(files)}) / "class.zip").entries
        ids = [entry.student.id for entry in entries]
        assert len({student.lower() for student in ids}) == len(ids)
        assert {"s01", "s02"} <= set(ids)
        for entry in entries:
            home = Path(folder).resolve() / "out" / entry.student.id
            files = entry.read().files
            assert all(home in (home / path).resolve().parents for path in files)
            write(home, files)


@seeded
@given(st.sampled_from(["s.zip", "s.tgz"]), st.integers(0, 400), st.binary(max_size=4), st.booleans())
def test_a_damaged_archive_never_raises(name, position, noise, cut):
    sound = (zipped if name == "s.zip" else tarred)({"a/b.py": WORK, "c.txt": WORK})
    position %= len(sound)
    content = sound[:position] + noise + (b"" if cut else sound[position + len(noise) :])
    with tempfile.TemporaryDirectory() as folder:
        assert read_hand_in(write(Path(folder), {name: content}) / name).student.id == "s"
