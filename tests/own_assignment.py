"""A small assignment as an instructor keeps it, with what must never reach students lying beside the checks."""

SECRET = "for-the-examiner-only"
HANDOUT = """# Averages

![The points](pictures/points.png)

## Exercise 1: Squares

Plot the first five squares.

### Discussion

Why does the curve bend upwards?

## Exercise 2: The points

Plot the first column of points.txt.
"""
CHECKS = """
import numpy as np

from grader.api import DataFile, Homework, missing, passed

homework = Homework(data=DataFile("points.txt", exercises=("ex2",)), metrics=lambda data: {"top": np.int64(16)})


def plotted(work, count):
    from .maths.counting import enough

    return passed() if enough(work.evidence.axes, count) else missing("a plot")


@homework.check("ex1", "The squares")
def squares(work):
    return plotted(work, 1)


@homework.check("ex2", "The points")
def points(work):
    return plotted(work, 2)
"""
SOLUTION = f"""# %% [markdown]
# ## Exercise 1: Squares

# %%
import matplotlib.pyplot as plt
import numpy as np

values = np.arange(5) ** 2
plt.plot(values)
plt.show()

# %% [markdown]
# ### Discussion
#
# The curve bends upwards because each difference is larger than the one before: {SECRET}.

# %% [markdown]
# ## Exercise 2: The points

# %%
values = np.loadtxt("points.txt")[:, 0]

# %%
plt.plot(values)
plt.show()
"""
PRIVATE = ["examiner.toml", "planted.toml", "notes.md", "make_data.py", "full_data.txt", "maths/draft.py"]
PRIVATE += ["samples/__init__.py", "samples/s01.py", "results/grades.csv", "pictures/answer.png"]


def write_assignment(folder):
    files = {
        "handout.md": HANDOUT,
        "checks.py": CHECKS,
        "solution.py": SOLUTION,
        "starter.py": "# %%\nimport numpy as np\n",
        "points.txt": "1 2\n3 4\n5 6\n",
        "rubric.toml": f"# {SECRET}\n[points]\nex1.squares = 3\n",
        "pictures/points.png": "a picture",
        "maths/__init__.py": "",
        "maths/counting.py": "def enough(plots, count):\n    return len(plots) >= count\n",
    } | dict.fromkeys(PRIVATE, f"# {SECRET}\n")
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder
