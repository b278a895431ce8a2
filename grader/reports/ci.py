"""What a CI job gets besides the exit code."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from grader.results.model import Result
from grader.results.store import write_atomically


def write_ci_outputs(results: Callable[[], Iterable[Result]], junit: Path | None) -> None:
    if junit:
        from grader.reports.junit import junit_xml

        write_atomically(junit, junit_xml(results()))
    if os.environ.get("GITHUB_STEP_SUMMARY"):
        from grader.reports.job_summary import append_job_summary

        append_job_summary(results())


def below(result: Result, percent: float) -> bool:
    """Discussions are left out, since no CI job can earn their points."""
    checks = [check for exercise in result.exercises for check in exercise.checks if not check.manual]
    return 100 * sum(check.points for check in checks) < percent * sum(check.max_points for check in checks) - 1e-6
