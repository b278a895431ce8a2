"""Student code could have written any of the evidence, so no stream may hang or break the grader."""

import faulthandler
import math
from pathlib import Path

import msgspec
import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from grader.evidence import reader, records
from grader.evidence.frames import frame, unframe
from grader.evidence.reader import read_evidence
from grader.intake.listing import read_hand_in
from grader.reports.student import student_report
from grader.results.model import Result
from grader.results.store import to_json

SAMPLE = Path(__file__).parents[1] / "student_submissions" / "sgd" / "s04_last_minute.ipynb"
HERE = records.Place("hw.py", None, 1)
ODD = {
    int: [0, -1, 1, 7, 10**6, 2**62, -(2**62)],
    float: [0.0, -1.0, math.nan, math.inf, 1e308, 5e-324],
    str: ["", "return", "9" * 400, "1e999 nan", "(", "<b>\n::x"],
}


def seeded(examples):
    checks = list(HealthCheck)
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None, suppress_health_check=checks)


@pytest.fixture(autouse=True)
def no_hang():
    faulthandler.dump_traceback_later(300, exit=True, file=2)
    yield
    faulthandler.cancel_dump_traceback_later()


@pytest.fixture(scope="module")
def real(grader_for):
    return grader_for("sgd").grade(read_hand_in(SAMPLE)).evidence


def mutated(value, random):
    """The same structure with one part changed, so that it still decodes and reaches the judge."""
    if isinstance(value, msgspec.Struct) and value.__struct_fields__:
        field = random.choice([name for name in value.__struct_fields__ if name not in ("kind", "dtype")])
        return msgspec.structs.replace(value, **{field: mutated(getattr(value, field), random)})
    if isinstance(value, list | dict) and value:
        changed, key = value.copy(), random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        changed[key] = mutated(changed[key], random)
        return changed if random.random() < 0.8 else type(value)()
    if isinstance(value, bytes) and value and len(value) % 8 == 0:
        numbers = np.frombuffer(value).copy()
        numbers[random.randrange(len(numbers)) :: random.choice([1, 2, 10**6])] = random.choice(ODD[float])
        return numbers.tobytes()
    return not value if isinstance(value, bool) else random.choice(ODD.get(type(value), [value]))


def mutated_stream(stream, random):
    share = random.choice([0.01, 0.05, 0.3])
    kept = [record for record, _ in unframe(stream) if random.random() > share / 4]
    return b"".join(frame(mutated(record, random) if random.random() < share else record) for record in kept)


@seeded(100)
@given(st.binary(max_size=60))
def test_noise_after_a_record_loses_nothing(noise):
    stream = frame(records.Remark("kept"))
    for tail in (noise, len(noise).to_bytes(4, "big") + noise):
        assert read_evidence(stream + tail).remarks[0] == "kept"


@seeded(40)
@given(st.data())
def test_a_stream_cut_or_damaged_anywhere_keeps_what_came_before(real, data):
    at = data.draw(st.integers(0, len(real)))
    before = read_evidence(real[:at])
    damaged = read_evidence(real[:at] + data.draw(st.binary(max_size=8)) + real[at + 4 :])
    assert damaged.outputs[: len(before.outputs)] == before.outputs
    assert len(damaged.axes) >= len(before.axes)


@seeded(10)
@given(st.randoms(use_true_random=True))
def test_mutated_evidence_still_gives_a_result(real, grader_for, random):
    result = grader_for("sgd").grade(read_hand_in(SAMPLE), mutated_stream(real, random)).result
    assert result.score is None or 0 <= result.score <= result.max_score
    assert msgspec.json.decode(to_json(result), type=Result).score == result.score
    assert student_report(result)


@pytest.mark.parametrize("shape", [[], [0], [-1, -1], [3], [2**62, 2**62], [2**63], [1] * 99])
def test_an_array_that_makes_no_sense_is_dropped(shape):
    site = records.Site("name", "w", HERE, 1, 0)
    stretch = records.Stretch(False, 0, [site], 0, [records.Stored("f8", tuple(shape), bytes(8))], [0], [1], [0], [])
    axes = records.AxesRecord(
        0, HERE, "", "", "", "", False, False, [], [], [records.MarkRecord("line", "", "key")], []
    )
    stream = [records.Blob("key", "f8", shape, 1, bytes(8)), stretch, axes, records.Remark("kept")]
    evidence = read_evidence(b"".join(map(frame, stream)))
    assert (len(evidence.tape), evidence.axes, evidence.remarks) == (0, [], ["kept"])


def test_counts_are_bounded():
    failures = [records.Failure("error", HERE, HERE, "again")] * 2_000
    outputs = [records.Output(1, HERE, "x" * 10**6)] * 8
    evidence = read_evidence(b"".join(map(frame, failures + outputs)))
    assert len(evidence.failures) == reader.MAX_FAILURES
    assert sum(len(output.text) for output in evidence.outputs) == reader.MAX_OUTPUT
