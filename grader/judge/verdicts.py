"""The verdict on one run."""

import numpy as np

from grader.judge.charts import overlay
from grader.judge.descent import Descent
from grader.judge.findings import BROADCAST, Finding, Mistake, failed, passed, review
from grader.judge.printed import show
from grader.judge.replay import Replay
from grader.judge.runs import Run
from grader.judge.work import Work
from grader.results.model import Chart

CHARTED_STEPS = 40
VISIBLE = 0.03  # of a chart's height


def of_run(replay: Replay, run: Run) -> Finding:
    finding = _of_run(replay, run)
    finding.method = "probe" if run.is_probe else "exact" if run.is_full and run.noise is None else "replay"
    finding.facts, finding.run = settings_of(replay, run), run
    if finding.status == "fail" and run.method and run.method.loss and not run.is_probe:
        finding.chart = _losses(replay, run, run.method)
    return finding


def _losses(replay: Replay, run: Run, method: Descent) -> Chart | None:
    """Along its first steps, if the fault shows there: they climb, or they part from the right ones."""
    count, right = min(run.steps, CHARTED_STEPS), [run.start]
    is_wrong = bool(run.flaw or (run.mistake and not run.mistake.when))
    if is_wrong and run.is_full and run.rate and run.rate > 0 and not (method.rule or method.noisy):
        for _ in range(count):
            right.append(right[-1] - run.rate * run.gradient(right[-1]))
    expected = run.loss(np.array(right)) if len(right) > 1 else None
    own = run.loss(run.at(np.arange(count + 1)))
    is_apart = expected is not None and not np.allclose(own, expected, 0, VISIBLE * np.ptp(expected))
    if is_apart or not own[-1] <= own[0]:
        return overlay("Loss over the first steps", ("step", "loss"), replay.what, own, expected)
    return None


def _of_run(replay: Replay, run: Run) -> Finding:
    work, flaw = replay.work, run.flaw
    if run.mistake:
        if run.mistake.slip:
            slip_in(work, code_of(work, run), run.mistake.slip)
        return failed(run.mistake, run.place, **run.mistake.shows(run))
    if not flaw:
        return passed(run.place)
    text = f"Step {flaw.step:,} of this run{replay.of_what} {flaw.what}."
    if flaw.taped and not run.is_probe and (event := work.broadcast(flaw.taped.start, flaw.taped.end)):
        return failed(BROADCAST, run.place, event=event)
    values = {"observed": flaw.observed, "expected": flaw.expected} if flaw.expected is not None else {}
    is_charged = any(run.place in code for code in work.shared.get("slips", {}).values())
    if not (flaw.is_sure or is_charged):
        question = f"{text[:-1]}, as the grader reads it. Is this loop a right form of the method?"
        return review(question, run.place, hides_work=True, **values)
    return failed(Mistake("", text, slip=slip_in(work, code_of(work, run))), run.place, **values)


def code_of(work: Work, run: Run) -> set[object]:
    """The arithmetic of its steps."""
    taped = [run.flaw.taped] if run.flaw and run.flaw.taped else run.passes[:1]
    tape, end = run.frame.first.tape, [each.end - 1 for each in taped]
    events = () if run.is_probe else work.flow.back(end, lambda event: event < taped[0].start)
    return {
        run.place,
        *(tape.events[event] for event in events if event >= taped[0].start and tape.site(event).kind == "operation"),
    }


def slip_in(work: Work, code: set[object], name: str | None = None) -> str:
    """Faults without a name are one slip with an earlier one if the same code made them."""
    known: dict[str, set[object]] = work.shared.setdefault("slips", {})
    name = name or next((slip for slip, earlier in known.items() if earlier & code), f"unnamed {len(known)}")
    known.setdefault(name, code)
    return name


def settings_of(replay: Replay, run: Run) -> dict[str, str]:
    said = {claim.key for claim in replay.wanted}
    numbers = {"rate": run.rate, "noise deviation": run.deviation}
    numbers |= {"start": run.start, "steps": run.steps, "end": run.final}  # type: ignore[dict-item]
    return {
        replay.what or "settings": ", ".join(
            f"{name} {show(value)}" for name, value in numbers.items() if value is not None and name not in said
        )
    }
