"""`grader course`: every homework of a term."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.grade import progress
from grader.cli.options import PATH, cell_timeout_option, worker_options

if TYPE_CHECKING:
    from grader.batch.request import Request
    from grader.batch.workers import Workers


@click.command()
@click.argument("file", type=PATH)
@click.option("--out", type=PATH, required=True, metavar="DIR", help="The term's folder.")
@cell_timeout_option
@worker_options
def course(
    file: Path, out: Path, cell_timeout: float | None, jobs: int | None, unconfined: bool, scheduler: str | None
) -> None:
    """Grade every homework that a course FILE lists, and give each student a total."""
    from grader.runner.nursery import open_nursery

    nursery = None if scheduler else click.get_current_context().with_resource(open_nursery())

    from grader.batch.classroom import refuse_unjudged
    from grader.batch.workers import LocalWorkers, default_jobs, must_confine
    from grader.course.file import read_course
    from grader.course.grading import TermGrading
    from grader.course.terminal import print_term

    def hire(requests: list["Request"]) -> list["Workers"]:
        if scheduler:
            from grader.batch.cluster import ClusterWorkers

            return [ClusterWorkers(request, scheduler, unconfined=unconfined) for request in requests]
        return [*LocalWorkers.sharing(requests, jobs or default_jobs(), nursery)]

    confined = True if scheduler else must_confine(unconfined)
    grading = TermGrading(read_course(file), out, confined=confined, cell_timeout=cell_timeout)
    unjudged = grading.run(hire, progress)
    print_term(grading.pages.read())
    refuse_unjudged(unjudged)
