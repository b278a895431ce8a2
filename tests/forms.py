"""The tests that each classification assignment runs on its table of forms and slips."""

import textwrap

from grader.assignment.catalogue import locate
from grader.assignment.loading import load_assignment
from grader.authoring.verification import claims_about, outcome


def faults(result):
    """The mistake, or else the status, of each automatic check that does not pass."""
    assert not result.fault
    checks = [(exercise.id, check) for exercise in result.exercises for check in exercise.checks if not check.manual]
    return {f"{ex}.{check.id}": check.mistake or check.status for ex, check in checks if check.status != "pass"}


def editor(plain):
    def edited(piece, old, new):
        assert old in plain[piece]
        return {piece: plain[piece].replace(old, new)}

    return edited


class FormTests:
    """A subclass gives `assignment`, `imports`, the `plain` answer's pieces, and its `forms` and `slips`."""

    def pytest_generate_tests(self, metafunc):
        for name, table in (("form", self.forms), ("slip", self.slips)):
            if name in metafunc.fixturenames:
                metafunc.parametrize(name, table.values(), ids=table.keys())
        if "claim" in metafunc.fixturenames:
            claims = claims_about(load_assignment(str(locate(self.assignment))), seeds=1)
            metafunc.parametrize("claim", [each for each in claims if "caught" in each.text], ids=lambda c: c.text)

    def source(self, changes):
        return self.imports + "\n".join(map(textwrap.dedent, (self.plain | changes).values())) + "\n"

    def test_an_accepted_form_passes(self, grade, form):
        result = grade(self.assignment, self.source(form))
        assert not result.errors
        assert faults(result) == {}

    def test_a_slip_costs_only_where_it_is_made(self, grade, slip):
        changes, expected = slip
        assert faults(grade(self.assignment, self.source(changes))) == expected

    def test_a_planted_mistake_is_named(self, grade, claim):
        holds, why = outcome(claim, [grade(self.assignment, claim.hand_in)])
        assert holds, why
