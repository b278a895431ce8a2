"""A course of the four built-in assignments, as an instructor keeps it."""

import csv
import io
from datetime import datetime
from pathlib import Path

from factories import make_class, make_store
from submissions.building import write, zipped

from grader.course.folder import Delivery, Lateness, Part, Person, Term, TermFolder

SAMPLES = Path(__file__).parent.parent / "student_submissions"
RIGHT = {
    "logistic-regression": "s01_bias_column.ipynb",
    "sgd": "s01_tidy_functions.ipynb",
    "perceptron": "s01_one_trainer.ipynb",
    "logistic-data": "s01_scikit_learn.ipynb",
}
ON_TIME, LATE = "Monday, 1 February 2027, 11:59 PM", "Wednesday, 3 February 2027, 9:05 AM"
DUE = "due = 2027-02-01T23:59:00+01:00"
HEADER = "Identifier,Full name,Email address,Grade,Maximum grade,Last modified (submission),Feedback comments"


def sample(assignment, name=None):
    return (SAMPLES / assignment / (name or RIGHT[assignment])).read_bytes()


def worksheet(rows):
    """Each row is a number, a name, the start of an address, and a time."""
    text = io.StringIO()
    cells = [
        [f"Participant {n}", name, user and f"{user}@example.org", "", "100", at, ""] for n, name, user, at in rows
    ]
    csv.writer(text).writerows([HEADER.split(","), *cells])
    return text.getvalue()


def download(folder, stem, rows):
    """Moodle's zip and worksheet. After a row's four cells come its files."""
    files = {
        f"{name}_{number}_assignsubmission_file/{file}": content
        for number, name, _, _, own in rows
        for file, content in own.items()
    }
    write(folder, {f"{stem}.zip": zipped(files), f"{stem}.csv": worksheet([row[:4] for row in rows])})


def course_file(folder, stand_in, stem=None, **extra):
    """With a `stem`, every homework is in that one download."""
    blocks = [
        f'[[homework]]\nassignment = "{name}"\nsubmissions = "{stem or name}.zip"\nworksheet = "{stem or name}.csv"\n'
        + (f"data = '{stand_in}'\n" if name == "sgd" else "")
        + extra.get(name.replace("-", "_"), "")
        for name in RIGHT
    ]
    return write(folder, {"course.toml": "\n".join(['title = "Methods"', *blocks])}) / "course.toml"


def made_up_term(root, size):
    """A term's folder of results from the factories. Every third student lacks a homework, and every fifth is late."""
    folder, people = TermFolder(root), [Person(f"s{n:02}@example.org", f"Student {n:02}") for n in range(1, size + 1)]
    for number, name in enumerate(RIGHT):
        results = [
            one for k, one in enumerate(make_class(size + number), -number) if k >= 0 and (k % 3 or number < 3 or not k)
        ]
        make_store(root / name, results, assignment=name)
        for result in results:
            k = int(result.student[1:]) - 1 - number
            people[k].deliveries[name] = Delivery(result.student, Lateness(2, 20) if k % 5 == number == 1 else None)
    due = datetime(2027, 2, 1, 23, 59)
    parts = [
        Part(assignment=name, title=f"On {name}", max_score=30, due=due, download=k) for k, name in enumerate(RIGHT)
    ]
    folder.save(Term(title="Methods", parts=parts, people=people))
    return folder


def table(path, key="student"):
    return {row[key]: row for row in csv.DictReader(Path(path).read_text("utf-8-sig").splitlines())}
