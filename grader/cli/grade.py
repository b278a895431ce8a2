"""`grader grade`: a class."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from grader.cli.options import PATH, Exit, grading_options, worker_options
from grader.overwriting import refuse_among_results, refuse_report_names


@click.command()
@click.argument("assignment")
@click.argument("source", type=PATH)
@click.option("--out", type=PATH, required=True, metavar="DIR", help="The results folder.")
@grading_options
@click.option("--default-rubric", is_flag=True, help="Drop the rubric that the results folder keeps from --rubric.")
@click.option("--lecture", type=PATH, multiple=True, help="Code that was given out, and so is not similar work.")
@worker_options
def grade(
    assignment: str,
    source: Path,
    out: Path,
    data: Path | None,
    rubric: Path | None,
    cell_timeout: float | None,
    junit: Path | None,
    fail_under: float | None,
    default_rubric: bool,
    lecture: tuple[Path, ...],
    jobs: int | None,
    unconfined: bool,
    scheduler: str | None,
) -> None:
    """Grade a class: a folder, a zip, or a Moodle or Canvas download."""
    from grader.runner.nursery import open_nursery

    nursery = None if scheduler else click.get_current_context().with_resource(open_nursery())

    from grader.batch.classroom import Classroom, refuse_unjudged
    from grader.batch.folder import refuse_foreign_folder
    from grader.batch.preparation import completed, outline
    from grader.batch.settings import with_kept_rubric
    from grader.batch.step import Grader
    from grader.batch.workers import LocalWorkers, Workers, default_jobs, must_confine
    from grader.intake.listing import list_class
    from grader.reports.ci import below, write_ci_outputs
    from grader.reports.terminal import print_class
    from grader.results.store import Store, exclusive
    from grader.similar.given import read_lectures

    refuse_foreign_folder(source, out)
    refuse_report_names([junit], [source, data, rubric])
    if junit:
        refuse_among_results(junit, coming=out)
    confined = True if scheduler else must_confine(unconfined)
    request = outline(assignment, confined=confined, cell_timeout=cell_timeout, hide=(source, out))
    request = completed(request, data, rubric)
    lectures = read_lectures(lecture)
    class_list = list_class(source, exclude=out)
    store = Store(out)
    with exclusive(out), _within_term(out):
        if not (rubric or default_rubric) and (request := with_kept_rubric(request, store)).rubric:
            click.echo("Grading by the rubric that this folder was last given. --default-rubric drops it.")
        workers: Workers
        if scheduler:
            from grader.batch.cluster import ClusterWorkers

            workers = ClusterWorkers(request, scheduler, unconfined=unconfined)
        else:
            workers = LocalWorkers(request, min(jobs or default_jobs(), max(len(class_list.entries), 1)), nursery)
        with closing(workers), progress(len(class_list.entries), "Grading") as advance:
            unjudged = Classroom(Grader(request), store, workers, advance).grade(class_list, lectures)
    print_class(store)
    write_ci_outputs(store.results, junit)
    refuse_unjudged(unjudged)
    if fail_under is not None and any(below(result, fail_under) for result in store.results()):
        sys.exit(Exit.FAILED)


@contextmanager
def _within_term(out: Path) -> Iterator[None]:
    """The pages of a term follow each of its homeworks."""
    from grader.course.folder import term_of
    from grader.reports.class_files import remove_class_files

    if (found := term_of(out)) is None:
        yield
        return
    from grader.course.pages import TermPages

    remove_class_files(found[0].root)
    try:
        yield
    finally:
        TermPages(found[0]).write()


@contextmanager
def progress(total: int, label: str) -> Iterator[Callable[[], None]]:
    with click.progressbar(
        length=total, label=label, show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        yield lambda: bar.update(1)
