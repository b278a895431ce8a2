"""Choosing among the findings on several attempts, and charging for a false label."""

from collections.abc import Iterable
from dataclasses import replace

from grader.api import Finding, Mistake

_KNOWN_BEST = ("fail", "review", "missing")


def best(findings: Iterable[Finding], otherwise: Finding) -> Finding:
    """The first that passes, or else the fault that is best understood."""
    faults = []
    for finding in findings:
        if finding.status == "pass":
            return finding
        faults.append(finding)
    return min(
        faults,
        key=lambda each: (not each.is_named or bool(each.words), _KNOWN_BEST.index(each.status)),
        default=otherwise,
    )


def charged_once(false_label: Finding, slip: str) -> Finding:
    """For a label that one helper writes on many plots."""
    return replace(false_label, mistake=Mistake("mislabelled", false_label.message, slip=slip))
