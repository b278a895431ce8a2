"""An assignment that takes no time to do or to judge, for testing everything around the judge."""

import numpy as np

from grader.api import DataFile, Homework, Probe, failed, missing, passed, table

homework = Homework(
    data=DataFile("points.csv", ("width", "height"), exercises=("ex3",)),
    probes=[Probe({"x": [1.0, 2.0]})],
    keywords={"ex1": ("harmonic",), "ex2": ("squares",), "ex3": ("height",)},
)


def printed(work, number, what):
    text = work.shown(number)
    return passed(text.place) if text else missing(what)


@homework.check("ex1", "The harmonic sum")
def harmonic(work):
    return printed(work, 7381 / 2520, "the sum")


@homework.check("ex2", "The squares")
def squares(work):
    for mark in work.marks:
        if work.tolerance.same(mark.y, np.arange(1.0, 6) ** 2):
            return passed(mark.axes.place)
    return failed("These are not the squares.", work.axes[0].place) if work.marks else missing("the plot")


@homework.check("ex3", "The average height")
def average(work):
    return printed(work, table(work.data, ("height",)).mean(), "the average")
