"""NumPy's and Python's random generators, seeded for repeatable runs and watched. Their streams are unchanged."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from grader.sandbox.describers import DESCRIBERS
from grader.sandbox.draws import draw_log

_RandomState, _Generator, _Random = np.random.RandomState, np.random.Generator, random.Random
_default_rng = np.random.default_rng


class _Seeds:
    entropy = _Random(0)  # stands in for the operating system's, so each unseeded generator differs
    shift = 0

    @classmethod
    def shifted(cls, seed: Any) -> Any:
        return (int(seed) + cls.shift) % 2**32 if cls.shift and isinstance(seed, int | np.integer) else seed


def seed_everything(seed: int, shift: int) -> None:
    _Seeds.entropy, _Seeds.shift = _Random(seed + shift), shift
    np.random.seed(seed)
    random.seed(seed)


class _StandIn(type):
    """Lets the subclass take the original's name: generators made elsewhere are still instances."""

    def __instancecheck__(cls, instance: Any) -> bool:
        return type.__instancecheck__(cls.__base__ if "_stands_in" in vars(cls) else cls, instance)  # type: ignore[arg-type]


def _watched(base: type, **members: Any) -> Any:
    methods = {
        name: draw_log.watch(getattr(base, name), how) for name, how in DESCRIBERS.items() if hasattr(base, name)
    }
    return _StandIn(base.__name__, (base,), {**methods, **members, "__module__": base.__module__, "_stands_in": True})


def _seeding(method: Callable[..., None]) -> Callable[..., None]:
    return lambda self, seed=None: method(self, _Seeds.shifted(seed))


def _seed_python(self: random.Random, a: Any = None, version: int = 2) -> None:
    _Random.seed(self, _Seeds.entropy.getrandbits(64) if a is None else _Seeds.shifted(a), version)


def install() -> None:
    """Call before SciPy or pandas is imported: they keep references to the global generator."""
    legacy = _watched(_RandomState, __init__=_seeding(_RandomState.__init__), seed=_seeding(_RandomState.seed))
    modern = _watched(_Generator)
    # Overriding `random` alone would make Python choose another algorithm for integers.
    python = _watched(_Random, seed=_seed_python, _randbelow=_Random._randbelow)  # type: ignore[attr-defined]

    def default_rng(seed: Any = None) -> Any:
        return seed if isinstance(seed, _Generator) else modern(_default_rng(_Seeds.shifted(seed)).bit_generator)

    shared = legacy()
    numpy_members = _bound(np.random, shared) | {"RandomState": legacy, "Generator": modern, "default_rng": default_rng}
    python_members = _bound(random, python()) | {"Random": python}
    vars(np.random.bit_generator).update(randbits=lambda bits: _Seeds.entropy.getrandbits(bits))
    vars(np.random.mtrand).update(_rand=shared)
    vars(np.random).update(numpy_members)
    vars(random).update(python_members)


def _bound(module: Any, generator: Any) -> dict[str, Any]:
    return {name: getattr(generator, name) for name in module.__all__ if hasattr(generator, name)}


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
