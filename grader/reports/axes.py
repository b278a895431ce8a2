"""A chart's axis: its range, its ticks, and where values fall on it."""

import math
from typing import NamedTuple

_LARGEST = 1e300  # a diverged run may end near the largest float, where differences overflow
_SMALLEST = 1e-300
_MARGIN = 0.04
_MOST_TICKS = 6
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Tick(NamedTuple):
    position: float
    label: str


class Axis:
    """Spreads the values of `series` from the position `start` to the position `end`."""

    def __init__(self, series: list[list[float]], log: bool, start: float, end: float) -> None:
        self._least, self._most = min(map(min, series)), max(map(max, series))
        self.log = log and self._most > 0
        self.hides_values = self.log and self._least <= 0
        low = min(value for values in series for value in values if value > 0) if self.hides_values else self._least
        self._low, self._high = _padded(self._scaled(low), self._scaled(self._most))
        if self.hides_values:  # keeps them apart from the smallest value that can be shown
            self._low -= (self._high - self._low) / 5
        self._start = start
        self._stretch = (end - start) / (self._high - self._low)

    def positions(self, values: list[float], zoom: int = 1) -> list[float]:
        """Values that a log axis cannot show are put on its low edge."""
        low, start, stretch = self._low, self._start * zoom, self._stretch * zoom
        if self.log:
            return [start + (math.log10(value) - low) * stretch if value > 0 else start for value in values]
        if max(-self._least, self._most) > _LARGEST:
            values = list(map(self._scaled, values))
        return [start + (value - low) * stretch for value in values]

    def ticks(self) -> list[Tick]:
        labels = _log_labels(self._low, self._high) if self.log else _linear_labels(self._low, self._high)
        positions = self.positions(list(labels))
        return [Tick(round(position, 1), label) for position, label in zip(positions, labels.values(), strict=True)]

    def _scaled(self, value: float) -> float:
        return math.log10(value) if self.log else max(-_LARGEST, min(value, _LARGEST))


def _padded(low: float, high: float) -> tuple[float, float]:
    size = max(abs(low), abs(high))
    if high - low > max(size * 1e-6, _SMALLEST):
        margin = (high - low) * _MARGIN
    else:  # constant, but for rounding
        margin = size / 10 if size > _SMALLEST else 1
    return low - margin, high + margin


def _round_numbers(low: float, high: float, least_step: float = 0) -> list[float]:
    rough = max((high - low) / _MOST_TICKS, least_step)
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10, 20) if unit * factor >= rough)
    return [index * step for index in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _linear_labels(low: float, high: float) -> dict[float, str]:
    return {value: _number(value) for value in _round_numbers(low, high)}


def _log_labels(low: float, high: float) -> dict[float, str]:
    low, high = max(low, -307), min(high, 307)
    if high <= low:
        return {}
    if high - low < 1:
        return _linear_labels(10**low, 10**high)
    if high - low < 2.2:
        values = [digit * 10.0**power for power in range(math.floor(low), math.ceil(high)) for digit in (1, 2, 5)]
        return {value: _number(value) for value in values if low <= math.log10(value) <= high}
    powers = [round(power) for power in _round_numbers(low, high, least_step=1)]
    if low > -4 and high < 5:
        return {10.0**power: _number(10.0**power) for power in powers}
    return {10.0**power: "10" + str(power).translate(_SUPERSCRIPTS) for power in powers}


def _number(value: float) -> str:
    digits, _, power = f"{value:.8g}".partition("e")
    if not power and abs(value) >= 1e6:
        digits, _, power = f"{value:.7e}".partition("e")
        digits = digits.rstrip("0").rstrip(".")
    return (f"{digits}e{int(power)}" if power else digits).replace("-", "\N{MINUS SIGN}")
