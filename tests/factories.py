"""Builders of realistic results, for tests of whatever reads them. Every keyword overrides a field."""

import base64
import io
import math
import random

from grader.intake.model import Image, Skipped
from grader.results.marks import Mark
from grader.results.model import (
    Chart,
    CheckResult,
    Course,
    Discussion,
    ExerciseResult,
    Question,
    Result,
    RunError,
    Trace,
)
from grader.results.store import Store

TITLE = "Stochastic gradient descent"
# Each exercise is worth 7.5: two automatic checks of 3 and a discussion of 1.5.
EXERCISES = {
    "ex1": ("GD and SGD on a straight line", {"loss": "Loss and gradient", "curves": "Loss curves"}),
    "ex2": ("The variance of a batch gradient", {"variance": "Variance by batch size", "plot": "Variance plot"}),
    "ex3": ("Noisy descent on a non-convex function", {"noise": "Noisy paths", "levels": "Level sets"}),
    "ex4": ("Predicting insurance charges", {"data": "Standardised data", "norms": "Gradient norms"}),
}
MISTAKES = {
    "loss": "loss-halved",
    "curves": "batch-ignored",
    "variance": "variance-summed",
    "noise": "variance-as-deviation",
    "data": "target-not-standardised",
    "norms": "norm-squared",
}
ANSWER = (
    "A batch gradient is a mean of $B$ terms, so its variance falls as $\\sigma^2 / B$:\n\n"
    "$$V = \\frac{1}{K}\\sum_{k=1}^{K} \\lVert g_k - \\bar g \\rVert^2$$\n\n"
    "- **Small batches** are cheap and noisy.\n- With `B = N` the noise is gone, and each step reads all the data."
)


def make_chart(points=100, wrong=False):
    """Loss curves at four batch sizes, over a band for batch 1 and the reference for the others."""
    noise = random.Random(0)
    epochs = [float(epoch) for epoch in range(points)]
    traces = []
    for batch, speed in [(1, 60), (10, 22), (50, 9), (200, 3)]:
        label = f"batch {batch}"
        loss = [0.01 + 4 * math.exp(-speed * epoch / points) for epoch in epochs]
        own = [value * (0.5 if wrong else 1) * (1 + noise.random() * 0.3 / batch) for value in loss]
        traces.append(Trace(label, "student", epochs, own))
        if batch == 1:
            traces.append(Trace(label, "band", epochs, [0.9 * v for v in loss], [1.5 * v for v in loss]))
        else:
            traces.append(Trace(label, "reference", epochs, loss))
    return Chart("Loss by epoch", "epoch", "mean squared error", traces, log_y=True)


def make_variance_chart(wrong=False):
    batches = [1.0, 5.0, 20.0, 200.0]
    expected = [7.2, 1.41, 0.326, 0.0]
    own = [value * (100 if wrong else 1.05) for value in expected]
    traces = [
        Trace("variance", "student", batches, own, points=True),
        Trace("variance", "reference", batches, expected),
    ]
    return Chart("Variance by batch size", "batch size", "variance", traces, log_x=True, log_y=True)


def make_check(id="variance", status="pass", **fields):
    max_points = fields.get("max_points", 3.0)
    by_status = {
        "pass": {"points": max_points, "message": "Agrees with the reference.", "method": "replay"},
        "fail": {
            "points": max_points / 3,
            "message": "Your values are 100 times the expected ones: look at what you divide by.",
            "mistake": MISTAKES.get(id),
            "observed": "720, 141, 32.6",
            "expected": "7.2, 1.41, 0.326",
            "method": "exact",
        },
        "missing": {"message": "No such plot or values were found.", "file": None, "cell": None},
        "review": {"message": "There are values that the grader cannot explain."},
    }
    common = {"title": id.capitalize(), "points": 0.0, "max_points": max_points, "file": "homework.ipynb", "cell": 4}
    return CheckResult(id=id, status=status, **(common | by_status[status] | fields))


def make_discussion(answer=ANSWER, **fields):
    status, message = ("review", "A person will mark this.") if answer else ("missing", "No answer was found.")
    defaults = {"manual": True, "max_points": 1.5, "answer": answer, "message": message}
    return make_check("discussion", status, **(defaults | fields))


def make_exercise(id="ex1", checks=None, title=None):
    checks = [make_check(), make_discussion()] if checks is None else checks
    automatic = {check.status for check in checks if not check.manual}
    status = next((status for status in ("fail", "missing", "review") if status in automatic), "pass")
    return ExerciseResult(id, title or EXERCISES.get(id, [id])[0], status, checks)


def make_result(student="s01", statuses=None, exercises=None, **fields):
    """Scores 24 of 30, with 6 pending, unless `statuses` (by check id) or `exercises` say otherwise."""
    if exercises is None:
        exercises = [_sgd_exercise(id, statuses or {}) for id in EXERCISES]
    checks = [check for exercise in exercises for check in exercise.checks]
    defaults = {
        "assignment": "sgd",
        "title": TITLE,
        "name": student,
        "score": sum(check.points for check in checks),
        "pending": sum(check.pending for check in checks),
        "max_score": sum(check.max_points for check in checks),
        "ready": not fields.get("not_ready"),
        "graded_files": ["homework.ipynb"],
        "work_digest": "work-1",
    }
    return Result(student=student, exercises=exercises, **(defaults | fields))


def make_flawed_result(student="s02", **fields):
    defaults = {
        "statuses": {"curves": "fail", "variance": "fail", "levels": "missing", "norms": "review"},
        "errors": [RunError("homework.ipynb", 11, 3, "NameError: name 'grid' is not defined")],
        "not_ready": ["The 12th cell raises an error on a fresh run.", "Two cells were never run."],
        "attached_files": ["insurance.csv"],
        "skipped": [Skipped("homework-old.ipynb", "another notebook matches the assignment better")],
    }
    return make_result(student, **(defaults | fields))


def make_unjudged_result(student="s03", problem="homework.pdf is a PDF, which a person has to mark.", **fields):
    def unread(id, **more):
        return make_check(id, "review", message=problem, file=None, cell=None, **more)

    exercises = [
        make_exercise(
            id,
            [unread(check, title=title) for check, title in checks.items()]
            + [unread("discussion", manual=True, max_points=1.5)],
        )
        for id, (_, checks) in EXERCISES.items()
    ]
    defaults = {"score": None, "graded_files": [], "documents": ["homework.pdf"], "not_ready": ["No notebook."]}
    return make_result(student, exercises=exercises, problem=problem, **(defaults | fields))


def make_class(size=8):
    """Yields a right, a flawed and an unjudged result, then a repeatable mixture."""
    yield from [make_result(), make_flawed_result(), make_unjudged_result()][:size]
    for number in range(4, size + 1):
        chance = random.Random(number)
        statuses = {
            check: chance.choices(["pass", "fail", "missing", "review"], [70, 20, 9, 1])[0]
            for _, checks in EXERCISES.values()
            for check in checks
        }
        yield make_result(f"s{number:02}", statuses)


def make_mark(exercise="ex1", check="discussion", points=1.0, **fields):
    defaults = {
        "max_points": 1.5 if check == "discussion" else 3.0,
        "time": "2025-01-15T10:00:00Z",
        "work_digest": "work-1",
    }
    return Mark(exercise=exercise, check=check, points=points, **(defaults | fields))


def make_course(students=("s01",), **fields):
    defaults = {
        "assignment": "sgd",
        "title": TITLE,
        "discussions": [
            Discussion(
                id, "Why does a larger batch give less noise?", "A mean of $B$ terms has variance $\\sigma^2/B$."
            )
            for id in EXERCISES
        ],
        "exercise_questions": {
            id: [
                Question(
                    f"What would change in {id} if you doubled the batch size?",
                    "The variance of the gradient, $\\sigma^2/B$, would halve, and a step would cost twice as much. "
                    "An epoch would hold half as many steps.",
                ),
                Question("Why did you choose this rate?", "It must stay below $2/\\lambda_{max}$, or GD diverges."),
            ]
            for id in EXERCISES
        },
        "mistake_questions": {
            mistake: Question(f"How would you notice {mistake} in your plot?", "The values are off by a fixed factor.")
            for mistake in MISTAKES.values()
        },
    }
    return Course(students=list(students), **(defaults | fields))


def make_store(root, results, **course_fields):
    """A results folder that holds course.json and each result.json."""
    store = Store(root)
    students = []
    for result in results:
        store.save_result(result)
        students.append(result.student)
    store.save_course(make_course(students, **course_fields))
    return store


def make_image(width=640, height=480):
    """A PNG of a falling curve, as a notebook saves it."""
    from PIL import Image as Bitmap
    from PIL import ImageDraw

    bitmap = Bitmap.new("P", (width, height), "white")
    pen = ImageDraw.Draw(bitmap)
    pen.rectangle((20, 20, width - 20, height - 20), outline="black", width=2)
    pen.line([(x, height - 30 - (height - 60) * math.exp((30 - x) / 90)) for x in range(30, width - 30)], "blue", 4)
    content = io.BytesIO()
    bitmap.save(content, "PNG")
    return Image("image/png", base64.b64encode(content.getvalue()).decode())


def _sgd_exercise(id, statuses):
    checks = []
    for check, title in EXERCISES[id][1].items():
        status = statuses.get(check, "pass")
        chart = {"curves": make_chart, "norms": make_chart, "variance": make_variance_chart}.get(check)
        charts = [chart(wrong=status == "fail")] if chart and status != "missing" else []
        facts = {"learning rate": "0.05", "epochs": "100"} if not checks else {}
        checks.append(make_check(check, status, title=title, charts=charts, facts=facts))
    return make_exercise(id, [*checks, make_discussion()])
