"""The marking scheme. Points are in rubric.toml, and planted.toml tests that each mistake is caught."""

import numpy as np

from grader.api import Finding, Homework, Mistake, Work, value

MEASUREMENTS = np.array([4.1, 5.3, 4.8, 6.2, 5.9, 4.4])
DIVIDED_BY_N = Mistake("divided-by-n", "The sum of squares is divided by n. Look at the formula again.")

homework = Homework()


@homework.check("ex1", "The mean")
def mean(work: Work) -> Finding:
    return value(work, MEASUREMENTS.mean(), "the mean")


@homework.check("ex1", "The sample variance")
def variance(work: Work) -> Finding:
    return value(work, MEASUREMENTS.var(ddof=1), "the sample variance", {DIVIDED_BY_N: MEASUREMENTS.var()})
