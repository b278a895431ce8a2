"""Runs on Gradescope: checks the submission and writes results.json. Its argument is the autograder's folder."""

import json
import subprocess
import sys
from pathlib import Path

import msgspec

from grader.reports.wording import details
from grader.results.marks import Line, Marks, total
from grader.results.model import Result
from grader.results.store import write_atomically

LABELS = {"pass": "", "fail": "", "missing": " (not found)", "review": " (awaits your instructor)"}


def gradescope_results(result: Result) -> dict[str, object]:
    automatic = total(result, Marks())
    if automatic.score is None:
        return not_judged(result.problem or "")
    summary = [f"{automatic.score:g} of {automatic.max_score:g} points so far."]
    if automatic.pending:
        summary.append(f"{automatic.pending:g} more await marking by your instructor.")
    summary.append("Ready for the exam." if result.ready else "Not ready for the exam:")
    summary += [*(f"- {reason}" for reason in result.not_ready), *result.notes]
    tests = [
        _test(f"{number}.{position}", exercise.title, line)
        for number, exercise in enumerate(result.exercises, 1)
        for position, line in enumerate((line for line in automatic.lines if line.exercise == exercise.id), 1)
        if not line.check.manual
    ]
    return {"score": automatic.score, "output": "\n".join(summary), "output_format": "text", "tests": tests}


def not_judged(reason: str) -> dict[str, object]:
    """Gradescope has no empty score."""
    output = f"This work could not be judged automatically, so this 0 is not a grade. {reason}"
    return {"score": 0, "output": output, "output_format": "text", "tests": []}


def _test(number: str, exercise: str, line: Line) -> dict[str, object]:
    check = line.check
    output = [check.message, *(f"{label}: {value}" for label, value in details(check).items()), *check.notes]
    return {
        "name": f"{exercise}: {check.title}{LABELS[check.status]}",
        "number": number,
        "score": line.points,
        "max_score": check.max_points,
        "status": "passed" if check.status == "pass" else "failed",
        "output": "\n".join(output).strip(),
        "output_format": "text",
        "visibility": "visible",
    }


def check_submission(root: Path) -> dict[str, object]:
    source = root / "source"
    settings = json.loads((source / "settings.json").read_bytes())
    command = ["grader", "check", settings["assignment"], root / "submission", "--json"]
    command += ["--hide", source / "wheel", "--hide", root / "results"]
    if settings["data"]:
        command += ["--data", source / settings["data"]]
    if (source / "rubric.toml").is_file():
        command += ["--rubric", source / "rubric.toml"]
    run = subprocess.run(command, capture_output=True, check=False)
    try:
        return gradescope_results(msgspec.json.decode(run.stdout, type=Result))
    except msgspec.DecodeError:
        errors = run.stderr.decode(errors="replace").strip()
        print(errors, file=sys.stderr)  # only the instructor sees the log
        return not_judged(errors if run.returncode == 2 else "The grader failed: tell your instructor.")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    write_atomically(folder / "results" / "results.json", msgspec.json.encode(check_submission(folder)))
