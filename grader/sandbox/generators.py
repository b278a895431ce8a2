"""NumPy's and Python's random generators, seeded for repeatable runs and watched. Their streams are unchanged."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np

from grader.sandbox.draws import Describer, draw_log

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


def _plain(kind: str, **defaults: float) -> Describer:
    """A draw whose result is the evidence. `defaults` are its leading parameters."""

    def describe(method: Any, generator: Any, args: Any, kwargs: Any) -> tuple[Any, str, Any, Any]:
        result = method(generator, *args, **kwargs)
        given = [
            args[k] if k < len(args) else kwargs.get(name, value) for k, (name, value) in enumerate(defaults.items())
        ]
        return result, kind, given if all(isinstance(value, int | float | np.number) for value in given) else (), result

    return describe


def _normal(method: Any, generator: Any, args: Any, kwargs: Any) -> tuple[Any, str, Any, Any]:
    """With an array of means or deviations, it is the standard draws behind the result that are kept."""
    result = method(generator, *args, **kwargs)
    mean, deviation = (*args[:2], *(kwargs.get("loc", 0), kwargs.get("scale", 1))[len(args) :])
    if np.isscalar(mean) and np.isscalar(deviation):
        return result, "normal", (mean, deviation), result
    with np.errstate(all="ignore"):
        return result, "normal", (), np.nan_to_num((result - np.asarray(mean)) / np.asarray(deviation))


def _multivariate(method: Any, generator: Any, args: Any, kwargs: Any) -> tuple[Any, str, Any, Any]:
    result = method(generator, *args, **kwargs)
    covariance = args[1] if len(args) > 1 else kwargs["cov"]
    return result, "normal", (0.0, abs(np.ravel(covariance)[0]) ** 0.5), result


def _binomial(method: Any, generator: Any, args: Any, kwargs: Any) -> tuple[Any, str, Any, Any]:
    result = method(generator, *args, **kwargs)
    return result, "binomial", args[1] if len(args) > 1 else kwargs["p"], result


def _selection(method: Any, generator: Any, args: Any, kwargs: Any) -> tuple[Any, str, Any, Any]:
    """A shuffle or a sample. From anything but row numbers, a twin draw tells which positions were picked."""
    items, positions = args[0] if args else next(iter(kwargs.values()), None), None
    if args and not _are_row_numbers(items) and hasattr(items, "__len__"):
        state = state_of(generator)
        with suppress(TypeError, ValueError, IndexError):
            rows = list(range(len(items))) if isinstance(generator, _Random) else np.arange(len(items))
            picked = method(generator, rows, *args[1:], **kwargs)
            positions = rows if picked is None else picked
        restore(generator, state)
    result = method(generator, *args, **kwargs)
    if positions is None:
        positions = items if result is None else result
    return result, "index", (), positions


def _are_row_numbers(items: Any) -> bool:
    if isinstance(items, np.ndarray):
        return items.ndim == 1 and items.dtype.kind in "iu"
    return isinstance(items, int | np.integer | range) or (
        isinstance(items, list) and set(map(type, items[:2])) == {int}
    )


def state_of(generator: Any) -> Any:
    if isinstance(generator, _Random):
        return generator.getstate()
    return generator.bit_generator.state if isinstance(generator, _Generator) else generator.get_state(legacy=False)


def restore(generator: Any, state: Any) -> None:
    if isinstance(generator, _Random):
        generator.setstate(state)
    elif isinstance(generator, _Generator):
        generator.bit_generator.state = state
    else:
        generator.set_state(state)


_DESCRIBERS: dict[str, Describer] = {
    **dict.fromkeys(["shuffle", "permutation", "choice", "choices", "sample"], _selection),
    **dict.fromkeys(["randint", "integers", "randrange", "permuted"], _plain("index")),
    **dict.fromkeys(["randn", "standard_normal"], _plain("normal")),
    **dict.fromkeys(["gauss", "normalvariate"], _plain("normal", mu=0, sigma=1)),
    **dict.fromkeys(["rand", "random", "random_sample"], _plain("uniform")),
    "normal": _normal,
    "uniform": _plain("uniform", low=0, high=1),
    "multivariate_normal": _multivariate,
    "binomial": _binomial,
}


class _StandIn(type):
    """Lets the subclass take the original's name: generators made elsewhere are still instances."""

    def __instancecheck__(cls, instance: Any) -> bool:
        return type.__instancecheck__(cls.__base__ if "_stands_in" in vars(cls) else cls, instance)  # type: ignore[arg-type]


def _watched(base: type, **members: Any) -> Any:
    methods = {
        name: draw_log.watch(getattr(base, name), how) for name, how in _DESCRIBERS.items() if hasattr(base, name)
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

    patches: list[tuple[Any, dict[str, Any]]] = [
        (np.random.bit_generator, {"randbits": lambda bits: _Seeds.entropy.getrandbits(bits)}),
        (np.random.mtrand, {"_rand": (shared := legacy())}),
        (
            np.random,
            _bound(np.random, shared) | {"RandomState": legacy, "Generator": modern, "default_rng": default_rng},
        ),
        (random, _bound(random, python()) | {"Random": python}),
    ]
    for module, members in patches:
        vars(module).update(members)


def _bound(module: Any, generator: Any) -> dict[str, Any]:
    return {name: getattr(generator, name) for name in module.__all__ if hasattr(generator, name)}


@contextmanager
def preserved() -> Iterator[None]:
    """Undo what the block does to the global generators."""
    states = np.random.get_state(), random.getstate(), _Seeds.entropy.getstate()
    try:
        yield
    finally:
        np.random.set_state(states[0])
        random.setstate(states[1])
        _Seeds.entropy.setstate(states[2])
