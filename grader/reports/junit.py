"""Results as JUnit XML: a suite for each student, a case for each check."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, tostring

from grader.reports import wording
from grader.reports.text import plain
from grader.results.model import CheckResult, Result

_OUTCOMES = {"fail": "failure", "missing": "failure", "review": "skipped"}
_COUNTS = {
    "tests": "testcase",
    "failures": "testcase/failure",
    "errors": "testcase/error",
    "skipped": "testcase/skipped",
}


def junit_xml(results: Iterable[Result]) -> bytes:
    root = Element("testsuites")
    root.extend([_suite(result) for result in results])
    root.attrib.update({name: str(sum(int(suite.attrib[name]) for suite in root)) for name in _COUNTS})
    return tostring(root, encoding="utf-8", xml_declaration=True)


def _suite(result: Result) -> Element:
    name = plain(f"{result.assignment}.{result.student}")
    suite = Element("testsuite", name=name)
    if result.score is None:
        case = SubElement(suite, "testcase", classname=name, name="submission")
        SubElement(case, "error", message=plain(result.problem or "Could not be judged."))
    else:
        for exercise in result.exercises:
            suite.extend([_case(f"{name}.{plain(exercise.id)}", check) for check in exercise.checks])
    suite.attrib.update({name: str(len(suite.findall(path))) for name, path in _COUNTS.items()})
    return suite


def _case(classname: str, check: CheckResult) -> Element:
    case = Element("testcase", classname=classname, name=plain(check.id))
    if check.status != "pass":
        # As in the exit code of `grader check`, a discussion never fails the build.
        tag = "skipped" if check.manual else _OUTCOMES[check.status]
        outcome = SubElement(case, tag, message=plain(check.message or wording.STATUSES[check.status]))
        outcome.text = "\n".join([plain(check.title), plain(check.message), *wording.explanation(check)])
    return case
