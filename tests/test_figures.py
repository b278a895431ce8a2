"""Figures are read however they are shown, and by whichever library."""

import numpy as np
import pytest
from submissions.building import EX2, TINY, homework, messages, notebook, verdicts

from grader.evidence.reader import read_evidence
from grader.intake.model import HandIn, Student

SQUARES = "squares = np.arange(1, 6) ** 2\n"
ANIMATION = f"""{SQUARES}from matplotlib.animation import FuncAnimation, PillowWriter
fig = plt.figure()
(line,) = plt.plot([], [])
movie = FuncAnimation(fig, lambda k: line.set_data(range(k), squares[:k]), frames=6)
"""
PLOTLY = f"{SQUARES}import plotly.graph_objects as go, plotly.express as px\n"

SHOWN = {
    "gif": f"{ANIMATION}movie.save('a.gif', writer='pillow')\nopen('a.gif').close()",
    "mp4": f"{ANIMATION}movie.save('a.mp4', fps=3)",
    "html": f"{ANIMATION}from IPython.display import HTML\nHTML(movie.to_jshtml())",
    "frames": f"{ANIMATION}line.set_data(range(5), squares)\nwriter = PillowWriter()\n"
    "with writer.saving(fig, 'a.gif', 30): writer.grab_frame()",
    "no-suffix": f"{SQUARES}plt.plot(squares)\nplt.savefig('loss')\n"
    "assert plt.imread('loss.png').shape == (480, 640, 4)",
    "on-drive": f"{SQUARES}plt.plot(squares)\nplt.savefig('/content/drive/a.png')\nplt.imread('/content/drive/a.png')",
    "handle": f"{SQUARES}fig = plt.figure()\nhandle = display(fig, display_id=True)\n"
    "plt.plot(squares)\nhandle.update(fig)",
    "update-display": f"{SQUARES}from IPython.display import update_display\nfig = plt.Figure()\n"
    "fig.gca().plot(squares)\nupdate_display(fig, display_id='a')",
    "plotly-shown": f"{PLOTLY}go.Figure(go.Scatter(y=squares)).show()",
    "plotly-echoed": f"{PLOTLY}px.line(y=squares).update_layout(title='Squares')",
    "plotly-saved": f"{PLOTLY}px.bar(x=list('abcde'), y=squares).write_image('a.png')",
    "plotly-offline": f"{PLOTLY}from plotly.offline import iplot\niplot([go.Scatter(y=squares)])",
}


@pytest.fixture
def run(grader_for):
    def graded(work):
        if b"plotly" in work:
            pytest.importorskip("plotly")
        return grader_for(str(TINY)).grade(HandIn(Student("s01", "s01"), {"hw.ipynb": work}))

    return graded


@pytest.fixture
def seen(run):
    def evidence(source):
        graded = run(notebook("import numpy as np, matplotlib.pyplot as plt", source))
        assert graded.result.errors == []
        return read_evidence(graded.evidence)

    return evidence


@pytest.mark.parametrize("source", SHOWN.values(), ids=SHOWN)
def test_a_figure_counts_however_it_is_shown(run, source):
    result = run(homework(ex2=source)).result
    assert (verdicts(result), result.errors) == ("pass pass pass", []), messages(result)


def summary(axes):
    marks = [(mark.kind, mark.label, mark.points.round(6).tolist()) for mark in axes.marks]
    words = axes.title, axes.figure_title, axes.x_label, axes.y_label, axes.log_y, axes.ticks
    return words, marks, [grid.tolist() for grid in axes.grids]


def test_plotly_gives_the_records_of_matplotlib(seen):
    values = "x = np.linspace(-1, 1, 5)\nz = x + 2 * x[:, None] + 0.1\n"
    plain = """fig, (a, b, c) = plt.subplots(1, 3)
a.semilogy([3, 2, 1], label='GD'); a.scatter([1, 2], [3, 4], c=[0, 1]); a.axhline(1)
a.set(title='Loss', xlabel='epoch', ylabel='MSE'); fig.suptitle('All')
b.contour(x, x, z, levels=[0]); b.set_title('Edge')
c.bar(['p', 'q'], [1, 2]); c.set_title('Bars')"""
    plotly = """from plotly.subplots import make_subplots
fig = make_subplots(1, 3, subplot_titles=['Loss', 'Edge', 'Bars']).update_layout(title='<b>All</b>')
fig.add_scatter(y=[3, 2, 1], name='GD', row=1, col=1).add_hline(1, row=1, col=1)
fig.add_scatter(x=[1, 2], y=[3, 4], mode='markers', marker_color=[0, 1], row=1, col=1)
fig.update_xaxes(title='epoch', col=1).update_yaxes(title='MSE', type='log', col=1)
fig.add_contour(x=x, y=x, z=z, contours=dict(start=0, end=0), row=1, col=2)
fig.add_bar(x=['p', 'q'], y=[1, 2], row=1, col=3).show()"""
    expected, found = seen(values + plain), seen(values + plotly)
    assert list(map(summary, found.axes)) == list(map(summary, expected.axes))
    assert (found.axes[0].marks[1].colours.tolist(), found.unseen) == ([0, 1], [])


def test_a_kind_of_plot_that_is_not_read_is_said_to_be_unseen(seen):
    assert "violin" in seen(f"{PLOTLY}px.violin(y=squares)").unseen[0].what


LIVE = {
    "new-figure": "plt.figure(); plt.plot(losses); plt.show()",
    "cleared": "plt.clf(); plt.plot(losses, label=epoch); plt.pause(0.1)",
    "updated": "line.set_data(range(len(losses)), losses); display(line.figure)",
}


@pytest.mark.parametrize("drawing", LIVE.values(), ids=LIVE)
def test_of_a_live_plot_the_start_and_the_end_of_each_run_are_kept(seen, drawing):
    loop = f"for rate in (1, 2):\n losses = []\n for epoch in range(12):\n  losses.append(rate + epoch)\n  {drawing}"
    evidence = seen(f"(line,) = plt.plot([])\n{loop}")
    kept = [(axes.marks[0].y[0], axes.marks[0].length) for axes in evidence.axes]
    assert [each for each in kept if each != (2, 11)] == [(1, 1), (1, 12), (2, 1), (2, 12)]  # `clf` shows that one
    assert evidence.unseen == []


def test_a_few_longer_and_longer_runs_are_all_kept(seen):
    evidence = seen("for n in (2, 4, 8):\n plt.plot(range(n)); plt.show()")
    assert [axes.marks[0].length for axes in evidence.axes] == [2, 4, 8]


def test_a_loop_of_figures_leaves_room_for_later_ones(seen):
    loop = "(line,) = plt.plot([])\nfor k in range(1000):\n line.set_data([0, 1, 2], [k] * 3); display(line.figure)"
    evidence = seen(f"{loop}\nplt.close()\n{EX2}")
    assert np.array_equal([axes.marks[0].y[-1] for axes in evidence.axes], [*range(60), 999, 25])
    assert len(evidence.unseen) == 1
