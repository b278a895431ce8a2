"""Libraries that are slow to import and harmless to share. The parent loads each when a submission first names it."""

import re

from grader.intake.code import runnable_code
from grader.intake.model import Program

_BY_HINT = {
    "pandas|kagglehub": ["pandas", "pandas.io.formats.string"],
    "scipy": ["scipy.special"],
    r"scipy.{0,80}optimize": ["scipy.optimize"],
    r"scipy.{0,80}stats": ["scipy.stats"],
    "sklearn": ["sklearn.linear_model", "sklearn.preprocessing", "sklearn.metrics", "sklearn.model_selection"],
    "seaborn": ["seaborn"],
    "statsmodels": ["statsmodels.api"],
    "skimage": ["skimage.data", "skimage.io"],
    "tqdm": ["tqdm"],
    r"\brequests\.": ["requests"],
    r"IPython|get_ipython|^[ \t]*(!|%(?!matplotlib|config|%?time\b))": ["grader.sandbox.shell"],
}


def worth_loading(programs: list[Program], files: dict[str, bytes]) -> list[str]:
    code = runnable_code(programs, files)
    return [name for hint, names in _BY_HINT.items() if re.search(hint, code, re.M) for name in names]
