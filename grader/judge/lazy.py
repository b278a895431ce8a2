"""A list that is filled only as far as it is read."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class LazyList(Generic[T]):
    """Each item is computed once. Several readers may be part of the way through at the same time."""

    def __init__(self, items: Iterable[T]) -> None:
        self._done: list[T] = []
        self._rest = iter(items)

    def __iter__(self) -> Iterator[T]:
        for index in itertools.count():
            if index == len(self._done):
                try:
                    self._done.append(next(self._rest))
                except StopIteration:
                    return
            yield self._done[index]
