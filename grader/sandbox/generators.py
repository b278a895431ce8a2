"""NumPy's and Python's random generators, seeded for repeatable runs. Their streams are unchanged."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

_RandomState, _Random = np.random.RandomState, random.Random
_default_rng, _seed_numpy, _seed_python = np.random.default_rng, np.random.seed, random.Random.seed


class _Seeds:
    entropy = _Random(0)  # stands in for the operating system's, so each unseeded generator differs
    shift = 0

    @classmethod
    def shifted(cls, seed: Any) -> Any:
        return (int(seed) + cls.shift) % 2**32 if cls.shift and isinstance(seed, int | np.integer) else seed


def seed_everything(seed: int, shift: int) -> None:
    _Seeds.shift = 0
    _Seeds.entropy, _Seeds.shift = _Random(seed + shift), shift
    np.random.seed(seed)
    random.seed(seed)


class _StandIn(type):
    """Lets the subclass take the original's name: generators made elsewhere are still instances."""

    def __instancecheck__(cls, instance: Any) -> bool:
        return type.__instancecheck__(cls.__base__ if "_stands_in" in vars(cls) else cls, instance)  # type: ignore[arg-type]


def _shifting(method: Callable[..., None]) -> Callable[..., None]:
    return lambda self, seed=None: method(self, _Seeds.shifted(seed))


def _seed(self: random.Random, a: Any = None, version: int = 2) -> None:
    _seed_python(self, _Seeds.entropy.getrandbits(64) if a is None else _Seeds.shifted(a), version)


def install() -> None:
    """Call before SciPy or pandas is imported: they keep references to what is replaced."""
    members = {name: _shifting(getattr(_RandomState, name)) for name in ("__init__", "seed")}
    legacy = _StandIn(
        "RandomState", (_RandomState,), {**members, "__module__": _RandomState.__module__, "_stands_in": 1}
    )
    vars(np.random.bit_generator).update(randbits=lambda bits: _Seeds.entropy.getrandbits(bits))
    vars(np.random).update(
        RandomState=legacy,
        default_rng=lambda seed=None: _default_rng(_Seeds.shifted(seed)),
        seed=lambda seed=None: _seed_numpy(_Seeds.shifted(seed)),
    )
    _Random.seed = _seed  # type: ignore[method-assign]
    vars(random).update(seed=vars(random)["_inst"].seed)


@contextmanager
def preserved() -> Iterator[None]:
    """Undo what the block does to the global generators."""
    numpy_state, python_state, entropy_state = np.random.get_state(), random.getstate(), _Seeds.entropy.getstate()
    try:
        yield
    finally:
        np.random.set_state(numpy_state)
        random.setstate(python_state)
        _Seeds.entropy.setstate(entropy_state)
