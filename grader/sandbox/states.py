"""Saves and restores any kind of random generator."""

from random import Random
from typing import Any

from numpy.random import Generator


def state_of(generator: Any) -> Any:
    if isinstance(generator, Random):
        return generator.getstate()
    return generator.bit_generator.state if isinstance(generator, Generator) else generator.get_state(legacy=False)


def restore(generator: Any, state: Any) -> None:
    if isinstance(generator, Random):
        generator.setstate(state)
    elif isinstance(generator, Generator):
        generator.bit_generator.state = state
    else:
        generator.set_state(state)
