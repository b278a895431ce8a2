"""What can be wrong with any history of states."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from grader.api import Array, Mistake

NOT_A_LOSS = "accuracy|step.?size|learning rate|gradient( norm)?|variance|rmse|mae|mean absolute error"


def aliased(measure: Callable[..., Any]) -> Mistake:
    def variant(path: Array, run: dict[str, Any]) -> Iterator[Array]:
        yield from (measure(np.where(run["steps"][:, None] >= first, run["run"].final, path), run) for first in (0, 1))

    return Mistake(
        "history-aliased", "Every entry of the history is one array, changed in place: store copies.", variant
    )
