"""A ready-made verdict on paths that are drawn over the level sets of their loss."""

import re
from collections.abc import Sequence

import numpy as np

from grader.evidence.model import Array, Axes
from grader.judge.accounts import absent_curve, explained_marks
from grader.judge.curves import Match
from grader.judge.descent import Descent
from grader.judge.findings import Finding, Mistake, failed, missing, passed, review
from grader.judge.histories import best_match, departure
from grader.judge.labels import plain
from grader.judge.replay import Replay
from grader.judge.runs import PATH
from grader.judge.sightings import sightings

MIN_HEIGHTS = 5
MIN_LINES, MIN_TRACED = 3, 16  # level sets that are drawn as lines, and the points of each
LEVEL = 0.01  # how far the loss may vary along one, as a share of it
TRANSPOSED = Mistake("path-transposed", "The path is drawn with its coordinates exchanged, unlike the level sets.")


def level_sets(
    replay: Replay, other: Mistake | None = None, *, paths: bool = True, varying: Sequence[str] = ()
) -> Finding:
    """`other` names the level sets of another function. The paths must have two values of each `varying` setting."""
    work, method = replay.work, replay.method
    assert isinstance(method, Descent)
    if "maps" not in replay.matches:
        replay.matches["maps"] = {
            a: turned for a in work.axes for turned in (True, False) if _shows_levels(a, method, turned)
        }
    maps = replay.matches["maps"]
    view = next((each for each in replay.views if each.measure is PATH.measure), PATH)
    drawn = [found for run in replay if (found := best_match(replay.only(run), view))] if paths or not maps else []
    hosts = [m.series.mark.axes for match, _ in drawn for m in _plots(replay, match) if m.series.mark]
    others = [axes for axes in work.axes if axes.grids and axes not in maps]
    others = [axes for axes in others if axes in hosts or (not hosts and work.exercise_at(axes.place) == work.exercise)]
    if others and not any(axes in maps for axes in hosts or maps):
        why = other or "These are not the level sets of the function."
        return failed(why, others[0].place, method="exact", values=others[0].grids[0][:, 2])
    if not maps and (traced := next((axes for axes in hosts if _has_other_lines(replay, axes)), None)):
        return review("Are the other lines of this plot the level sets of the function?", traced.place)
    if not maps:
        return missing("the level sets of the function")
    if not paths:
        return passed(next(iter(maps)).place)
    over = [
        (m, finding)
        for match, finding in drawn
        for m in _plots(replay, match)
        if m.series.mark and m.series.mark.axes in maps
    ]
    upright = [(m, finding) for m, finding in over if m.series.mark and m.series.is_turned == maps[m.series.mark.axes]]
    if over and not upright and over[0][0].series.mark:
        return failed(TRANSPOSED, over[0][0].series.mark.axes.place, method="exact", values=over[0][0].series.values)
    hosts = [match.series.mark.axes for match, _ in upright if match.series.mark]
    if hosts and all(maps[axes] for axes in hosts) and (turned := _turned(hosts[0], other)):
        return turned
    if wrong := next((finding for _, finding in drawn if finding.words is not None), None):
        return wrong
    shown = {match.run for match, _ in upright}
    rest = replay.where(lambda run: run not in shown)
    if left := departure(rest, view):
        return left
    lacks = [
        key
        for key in varying
        if len({getattr(run, key) for run in shown}) < min(len({getattr(run, key) for run in replay.runs}), 2)
    ]
    if upright and not lacks:
        return min((finding for _, finding in upright), key=lambda finding: finding.status != "pass")
    return (
        missing(f"the paths{replay.of_what}, drawn over the level sets")
        if drawn and not upright
        else absent_curve(rest, view, True)
    )


def _turned(axes: Axes, other: Mistake | None) -> Finding | None:
    """With the second coordinate across, these may be the level sets of another function. The axes' names tell."""
    across, up = (re.findall(r"\d|\b[abxy]\b", plain(label))[-1:] for label in (axes.x_label, axes.y_label))
    if not (across and up) or across == up:
        return review("Does this plot have the second coordinate across, or show another function?", axes.place)
    why = other or "These are the level sets of the function with its coordinates exchanged."
    heights = axes.grids[0][:, 2] if axes.grids else None
    return failed(why, axes.place, method="exact", values=heights) if across < up else None


def _plots(replay: Replay, match: Match) -> list[Match]:
    """All that show the run in the form that this one does."""
    found = (
        each
        for plain in (True, False)
        for each in sightings(replay, match.run, match.view, plain=plain)
        if match in each
    )
    return [each for each in next(found) if each.is_whole]


def _has_other_lines(replay: Replay, axes: Axes) -> bool:
    lines = (mark for mark in axes.marks if mark.kind == "line" and mark.length > MIN_TRACED)
    return sum(mark not in explained_marks(replay) for mark in lines) >= MIN_LINES


def _shows_levels(axes: Axes, method: Descent, turned: bool) -> bool:
    """As a map of heights, or as lines along which the loss is level."""
    columns = slice(1, None, -1) if turned else slice(2)
    if axes.grids:
        return any(_is_monotone(method.value(grid[:, columns]), grid[:, 2]) for grid in axes.grids)
    lines = (m.points for m in axes.marks if m.kind == "line" and m.length > MIN_TRACED and (m.x % 1).any())
    heights = (method.value(points[:: len(points) // MIN_TRACED, columns]) for points in lines)
    levels = [each.mean() for each in heights if each.std() < LEVEL * each.mean()]
    return len(levels) >= MIN_LINES and max(levels) > 2 * min(levels)


def _is_monotone(losses: Array, heights: Array) -> bool:
    """Any rising or falling transform has the same level sets."""
    is_drawn = np.isfinite(heights)
    losses, heights = losses[is_drawn], heights[is_drawn]
    order = losses.argsort()
    rises, is_apart = np.diff(heights[order]), np.diff(losses[order]) > 1e-5 * losses[order][1:]
    slack = 1e-5 * np.abs(heights[order][1:])
    return len(np.unique(heights)) >= MIN_HEIGHTS and bool(
        (rises >= -slack)[is_apart].all() or (rises <= slack)[is_apart].all()
    )
