"""Exercise 3: verdicts on noisy descent in the two valleys."""

from dataclasses import replace

from grader.api import (
    PATH,
    Finding,
    Work,
    failed,
    missing,
    passed,
    show,
)

from . import mistakes
from .valley_levels import Path
from .valley_paths import exercise
from .valley_shapes import could_be_path

MAX_CHARTS = 6  # later paths keep their chart only if they do not pass
MAX_PASSES = 24  # listed when every path is right


def definitions(work: Work) -> Finding:
    found = exercise(work)
    if found.definitions.status == "missing" and found.maps and found.paths:
        if explained := next((path for path in found.paths if path.rate), None):  # only the right gradient explains one
            return passed(explained.finding.place)
        findings = (path.finding for path in found.paths)
        return min(findings, key=lambda finding: finding.mistake is not mistakes.GRADIENT_TERM)
    return found.definitions


def _enough(paths: list[Path]) -> bool:
    right = [path for path in paths if path.finding.status == "pass"]
    return len({path.rate for path in right} - {None}) > 1 and len({path.variance for path in right}) > 1


def noisy_descent(work: Work) -> list[Finding]:
    paths = exercise(work).paths
    # A line that cannot be explained may be an ornament, once there are enough right ones beside it.
    judged = [path.finding for path in paths if path.rate or not _enough(paths)]
    for finding in judged[MAX_CHARTS:]:
        if finding.status == "pass":
            finding.chart = None
    if judged:
        return judged[:MAX_PASSES] if all(finding.status == "pass" for finding in judged) else judged
    replay = exercise(work).replay
    run = next((run for run in replay.all_runs() if run.settings["noise"].sources), None)
    if run and next(replay.sightings(run, PATH, plotted=False), None):
        if run.mistake:
            return [failed(run.mistake, run.scope.place)]
        return [passed(run.scope.place, "probe" if run.scope.probe else "replay")]
    return [missing("a run of noisy descent")]


def variety(work: Work) -> list[Finding]:
    paths = exercise(work).paths
    unexplained = next((path.finding for path in paths if path.variance is None), None)
    findings = []
    for what, values in (("step sizes", {p.rate for p in paths}), ("noise variances", {p.variance for p in paths})):
        known = sorted(value for value in values if value is not None)
        if len(known) > 1:
            findings.append(passed(method="replay", facts={what: show(known)}))
        elif unexplained:
            findings.append(replace(unexplained, chart=None))
        else:
            absent = missing(f"plotted paths for two or more {what}")
            findings.append(replace(absent, observed=show(known) if known else None))
    return findings


def level_sets(work: Work) -> Finding:
    found = exercise(work)
    replayed = [path.axes for path in found.paths]
    if drawn := [axes for axes in found.maps if axes in replayed or any(map(could_be_path, axes.marks))]:
        return passed(drawn[0].place)
    if found.other_maps and not found.maps:
        return failed(mistakes.OTHER_FUNCTION, found.other_maps[0].place)
    return missing("the paths, drawn over the level sets" if found.maps else "the level sets of the function")
