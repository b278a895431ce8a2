"""Finds the runs of a descent method among the chains, for every assignment alike."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from grader.evidence.tape import Chain
from grader.judge.descent import Descent
from grader.judge.findings import Mistake
from grader.judge.following import first_flaw, pieces
from grader.judge.frames import MAX_PARTS, Frame, Frames, orders
from grader.judge.noise import DRAWS, find_level, noise_flaw, noisy_runs
from grader.judge.passes import Pass, among
from grader.judge.rows import Batch, RowReader
from grader.judge.runs import Flaw, Run
from grader.judge.searches import read_rates
from grader.judge.steps import FORWARD_ROWS, Fit, Reading, varied
from grader.judge.tables import Column, Table
from grader.judge.work import Work

MAX_TABLES = 24  # that are tried for one run
MAX_UNTOUCHED = 4
MAX_FRAMES = 12
MAX_RUNS = 400
MAX_WITH_RULE = 4  # groups of one update that are no run; a rule with memory is slow to verify
MAX_BEHIND = 120  # events
PATIENCE = 4  # groups of one update that may go unexplained before the rest are only read as those were


@dataclass
class _Known:
    """What earlier groups made by the same statements turned out to be."""

    failures: int = 0  # in a row, to be the method
    mistakes: int = 0  # and to be an attempt at it
    tables: list[Table] = field(default_factory=list)


class Finder:
    def __init__(
        self,
        work: Work,
        method: Descent,
        mistakes: Sequence[Mistake],
        fixed: dict[str, Any],
        likely: Callable[[Run], Any] | None,
    ) -> None:
        self._work, self._method, self._fixed, self._likely = work, method, fixed, likely
        self._found: dict[Chain, list[Run]] | None = None  # by each group's first chain
        self._left: list[tuple[Frames, list[Reading], _Known]] = []
        self._variants = [each for each in mistakes if not (each.when or each.claimed)]
        self._habits = [each for each in mistakes if each.when]
        self._readers: dict[Table, RowReader] = {}
        self._established: list[Table] = work.shared.setdefault((Table, method.labels, method.features), [])
        self._wholes: dict[Table, Table] = {}
        self._known: dict[Any, _Known] = {}
        self._readings: dict[Run, Reading] = {}
        self._given = [
            Table(each[:, :-1], (each[:, -1] > 0).astype(float) if method.labels else each[:, -1])
            for each in method.given
        ]

    def right_runs(self) -> None:
        """Every method looks for its own runs before any looks for mistakes in what is left."""
        for group in self._work.groups if self._found is None else ():
            self._found = self._found or {}
            is_long_enough = group[0].steps > 1 or (not self._method.features and group[0].width == self._method.size)
            if (
                len(self._found) < MAX_RUNS + len(self._left)
                and is_long_enough
                and not self._work.explained.issuperset(group)
            ):
                self._found[group[0]] = runs = self._of_group(Frames(group))
                if not self._method.noisy and any(map(_settles_its_group, runs)):
                    self._work.explained.update(group, self._memories(group))
        self._found = self._found or {}

    def _memories(self, group: list[Chain]) -> Iterator[Chain]:
        """A rule's running averages may begin as a plain zero, and are then a step shorter than its run."""
        begun, steps = group[0].order[0], group[0].steps
        for chain in self._work.evidence.chains if self._method.rule else ():
            yield from [chain] if chain.steps == steps - 1 and 0 < chain.order[0] - begun < 12 else []

    def runs(self) -> list[Run]:
        self.right_runs()
        assert self._found is not None
        fruitless = 0
        for frames, tried, known in self._left:
            is_patient = known.mistakes <= 2 * PATIENCE and fruitless <= (4 if self._method.features else 16) * PATIENCE
            if is_patient and not self._work.explained.issuperset(frames.group):
                self._found[frames.group[0]] = runs = self._mistaken(tried, frames)
                fruitless += any(each.is_touched for each in tried) and not runs
                known.mistakes = known.mistakes + PATIENCE if self._method.rule else 0 if runs else known.mistakes + 1
        found = [run for runs in self._found.values() for run in runs]
        found = [run for run in found if not _is_a_trial(run, found)]
        return [
            run for k, run in enumerate(found) if run.is_explained or not _retraces(run, found[max(k - 8, 0) : k + 9])
        ]

    def settle(self, run: Run) -> None:
        """Follows it to its end. Most runs of a sweep are never asked about."""
        if (reading := self._readings.pop(run, None)) is None:
            return
        if run.mistake:
            self._follow(run, reading) if run.batch == 1 else None  # only to learn its rows
        elif self._method.noisy:
            run.flaw = noise_flaw(run, reading, self._method, self._work.tolerance)
        else:
            run.flaw = self._follow(run, reading)
        if not (run.is_probe or run.mistake):
            run.mistake = next((each for each in self._habits if each.when and each.when(run)), None)

    def _follow(self, run: Run, reading: Reading) -> Flaw | None:
        """Data sets that share their first rows explain the same first steps."""
        method = varied(self._method, run.mistake)
        if not (flaw := first_flaw(run, reading, method)) or not run.data or run.is_full:
            return flaw
        for table in itertools.islice(self._alike(run.data, run.began), MAX_UNTOUCHED):
            other = replace(run, data=(rows := self._reader(table)).table, batches={})
            if not first_flaw(other, replace(reading, rows=rows), method) and (other.batches or other.rows is not None):
                run.data, run.batches, run.rows = other.data, other.batches, other.rows
                vars(run).pop("settings", None)
                return None
        return flaw

    def _alike(self, table: Table, before: int) -> Iterator[Table]:
        blocks, own = self._work.blocks, table.features[:, 0].astype(np.float32)
        held = blocks.tables(blocks.blocks(before), [table.features.shape[1]], self._method.labels)
        for other in itertools.chain(itertools.islice(held, 4 * MAX_TABLES), self._given):
            if other.n != table.n and np.isin(other.features[:, 0].astype(np.float32), own).mean() > 0.5:
                yield other

    def _on_new_data(self, run: Run, reading: Reading) -> list[tuple[Run, Reading]]:
        """A later statement may go on from the same state with more rows."""
        first = len(run.frame.first.pieces[0]) - 1  # states are sent after each top-level statement
        taped = next((each for each in run.passes if each.step > first > run.first), None)
        if taped and run.data and reading.rows:
            tables = self._work.blocks.tables(self._behind(taped), [run.data.features.shape[1]], self._method.labels)
            if (table := next(tables, run.data)).n > run.data.n:
                rows = self._reader(table)
                return [
                    (replace(run, last=first), reading),
                    (replace(run, first=first, data=rows.table, batches={}), replace(reading, rows=rows)),
                ]
        return [(run, reading)]

    def _of_group(self, frames: Frames) -> list[Run]:
        known = self._known.setdefault(frozenset((id(each.site), each.width) for each in frames.group), _Known())
        if known.failures > (MAX_WITH_RULE if self._method.rule else 16 * PATIENCE):
            return []
        readings = self._with_data(frames, known) if self._method.features else self._without_data(frames)
        tried, found, taken = [], list[Run](), set[Chain]()
        for reading in readings:
            if taken.isdisjoint(reading.frame.chains) and (runs := self._explain(reading)):
                found += runs
                taken.update(reading.frame.chains)
                if sum(chain.width for chain in frames.group if chain not in taken) < len(runs[0].columns):
                    break
            elif found and reading.rows and reading.rows.table is not found[0].data:
                break
            tried.append(reading)
        # A slip may pass for another on other labels, or for a model without the bias that is trained beside it.
        if found and (
            found[0].mistake
            or found[0].flaw
            or (found[0].data and not found[0].has_bias and len(taken) < len(frames.group))
        ):
            earlier = tried[
                : next(
                    (
                        k
                        for k, each in enumerate(tried)
                        if each.frame is found[0].frame and (each.rows and each.rows.table) is found[0].data
                    ),
                    None,
                )
            ]
            mistaken = self._mistaken(earlier, frames)
            found = mistaken if any(run.is_explained for run in mistaken) else found
        if not found:
            self._left.append((frames, tried, known))
        known.failures = 0 if any(run.is_explained for run in found) else known.failures + 1
        known.tables = list(dict.fromkeys([*(run.data for run in found if run.data), *known.tables]))[:3]
        self._established[:] = list(
            dict.fromkeys([*(r.data for r in found if r.data and r.is_explained), *self._established])
        )
        return found

    def _without_data(self, frames: Frames) -> Iterator[Reading]:
        size = self._method.size or 1
        yield from itertools.starmap(Reading, itertools.islice(frames.of_size(size), MAX_FRAMES))
        for chain in (each for each in frames.group if each.width == 2 * size + 1):  # a point, its loss and gradient
            point = Chain(chain.tape, chain.order, chain.moments, chain.site, [chain.states[:, :size]])
            yield Reading(Frame((point,), frames.group), orders(size, size))

    def _with_data(self, frames: Frames, known: _Known) -> Iterator[Reading]:
        blocks, steady = self._work.blocks, self._steady(frames)
        keys = {column.key for block in steady for column in block}
        near = [table for table in self._established if table.columns and all(c.key in keys for c in table.columns)]
        spec = self._method.feature_counts, self._method.labels
        begun = frames.group[0].moments[0].event
        taped, untouched = Frame((frames.group[0],)).passes[0], 0
        batch = min(
            (
                len(block[0].values)
                for block in map(blocks.block, taped.arrays)
                if block and block[0].event >= taped.start
            ),
            default=0,
        )

        def larger(found: Iterable[list[Column]]) -> list[list[Column]]:
            """Those that are no longer than a batch come last."""
            return sorted(found, key=lambda block: len(block[0].values) <= 1.2 * batch)

        behind = itertools.islice(blocks.tables(larger(self._behind(taped)), *spec), 6) if len(keys) < 2 else ()
        sources = [near, blocks.tables(steady, *spec), behind, known.tables, self._given, self._established[:4]]
        if known.failures < PATIENCE and len(keys) < 2:  # batches that were cut beforehand, or sums made from the rows
            sources.append(blocks.tables(larger(blocks.blocks(begun)), *spec))
        tables = (self._whole(table, frames) for table in itertools.chain(*sources) if self._sizes_fit(frames, table))
        for table in itertools.islice(_distinct(tables), MAX_TABLES if known.failures < PATIENCE else 4):
            count, is_touched = table.features.shape[1], all(column.key in keys for column in table.columns)
            is_touched = is_touched or _touches(taped, table, table in self._established)
            untouched += not is_touched
            is_single = self._work.evidence.single_precision and bool((table.X.astype(np.float32) == table.X).all())
            for frame, ways in itertools.islice(itertools.chain(*map(frames.of_size, (count + 1, count))), MAX_FRAMES):
                is_whole = frame.width == ways.shape[1]
                if (is_touched and (is_whole or (ways.shape[1] > count and not self._method.rule))) or (
                    untouched <= MAX_UNTOUCHED and is_whole and frame.width > 1
                ):
                    yield Reading(frame, ways, self._reader(table), is_single, is_touched)
            for frame in _in_dual_form(frames, table):
                yield Reading(frame, orders(count, count)[:1], self._reader(table), is_single)

    def _whole(self, table: Table, frames: Frames) -> Table:
        """Some of the rows that a run set aside as it went, such as those still to come, are no data set."""
        made = table.columns[0].event if table.columns else 0
        chains = (chain for chain in (frames.group[0], *self._work.explained) if not chain.probe)
        if not any(each.moments[0].event < made < each.moments[-1].event for each in chains):
            return table
        if table not in self._wholes:
            known = [each for each in self._established if each.X.shape[1] == table.X.shape[1]]
            larger = (each for each in known or self._alike(table, made) if each.n > table.n)
            holders = (each for each in larger if np.isin(table.features[:, 0], each.features[:, 0]).all())
            self._wholes[table] = max(holders, key=lambda each: each.n, default=table)
        return self._wholes[table]

    def _sizes_fit(self, frames: Frames, table: Table) -> bool:
        count = table.features.shape[1]
        return any(next(frames.of_size(size), None) for size in (count + 1, count)) or frames.group[0].width == table.n

    def _reader(self, table: Table) -> RowReader:
        if table not in self._readers:
            reader = RowReader(self._work.blocks.as_first_held(table), self._method.slope is not None)
            self._readers[table] = self._readers[reader.table] = reader
        return self._readers[table]

    def _steady(self, frames: Frames) -> list[list[Column]]:
        """Columns that two passes both touched: the data, and neither a batch nor a prediction. The longest first."""
        passes = Frame((frames.group[0],)).passes[:2]
        blocks = [[block for array in taped.arrays if (block := self._work.blocks.block(array))] for taped in passes]
        keys = {column.key for block in (blocks[-1] if blocks else ()) for column in block}
        steady = [block for block in (blocks[0] if blocks else ()) if all(column.key in keys for column in block)]
        return sorted(steady, key=lambda block: -len(block[0].values))

    def _behind(self, taped: Pass) -> Iterator[list[Column]]:
        """The data that a pass took its rows from, by the flow of its values."""
        if (tape := self._work.tape) is taped.tape:
            events = itertools.islice(self._work.flow.back(range(taped.end - 1, max(taped.end - 4, 0), -1)), MAX_BEHIND)
            arrays = {id(each): each for each in map(tape.value, events) if each is not None and each.ndim}
            blocks = (
                block
                for block in map(self._work.blocks.block, arrays.values())
                if block and block[0].event < taped.start
            )
            yield from sorted(blocks, key=lambda block: -block[0].event)

    def _explain(self, reading: Reading, mistake: Mistake | None = None) -> list[Run]:
        if self._method.noisy:
            runs = list(noisy_runs(reading, self._method))
            for run in runs:
                find_level(run, self._work.flow, self._work.tolerance)
                self._readings[run] = Reading(run.frame, run.columns[None])
            return runs
        found = []
        for fits in reading.explained(varied(self._method, mistake)):
            one = reading.only(fits[0].order)
            chosen, rate = self._rule_of(one, fits, mistake, is_stack=reading.is_stack)
            batches = {fit.taped.step: fit.batch for fit in fits if fit.batch}
            table, size = one.rows.table if one.rows else None, max(map(len, batches.values()), default=None)
            run = Run(one.frame, one.orders[0], self._method, table, 0, 0, rate, size, chosen)
            run.chosen, run.batches = dict(self._fixed), batches
            taped, asked = fits[0].taped, self._fixed.get("rate", 0.0)
            if not chosen and (
                rate <= 0
                or (asked and asked in taped.scalars and not np.isclose(rate, asked, 1e-3, 0) and not taped.holds(rate))
            ):
                what = (
                    "goes uphill"
                    if rate < 0
                    else f"moves {rate / asked:.3g} times as far as the rate times the gradient"
                )
                run.flaw = Flaw(taped.step, what, taped=taped)
            parts = pieces(run, one, varied(self._method, chosen))
            for piece, its_reading in (pair for part in parts for pair in self._on_new_data(part, one)):
                piece.rate = _rounded(piece.rate or 0.0)
                read_rates(piece) if self._method.searched and not chosen else None
                self._readings |= {} if run.flaw else {piece: its_reading}
                found.append(piece)
        return found

    def _rule_of(
        self, one: Reading, fits: list[Fit], found: Mistake | None, is_stack: bool
    ) -> tuple[Mistake | None, float]:
        """A scaled gradient moves as another rate does. It is a mistake if only the mistake's rate is in the code."""
        fit = max(fits, key=lambda fit: len(fit.batch or ()))
        taped, state = fit.taped, one.at(fit.taped.step - 1)[0]
        error = one.precision.rate_error(state, one.at(taped.step)[0] - state)
        numbers = taped.settings if is_stack else np.sort(taped.scalars)
        is_right = among(fit.rate, numbers, error * abs(fit.rate))
        if found or (fit.rate > 0 and (is_right or np.isclose(fit.rate, self._fixed.get("rate", 0), 10 * error, 0))):
            return found, fit.rate
        fallback: tuple[Mistake | None, float] | None = None
        for mistake in self._variants:
            for other in one.fits(varied(self._method, mistake), taped, fit.batch)[:1]:
                if (
                    other.rate > 0
                    and among(other.rate, numbers, error * other.rate)
                    and not self._went_into(fit, error)
                ):
                    return mistake, other.rate
                fallback = fallback or ((mistake, other.rate) if fit.rate < 0 < other.rate else None)
        return fallback or (None, fit.rate)

    def _went_into(self, fit: Fit, error: float) -> bool:
        """Whether the rate was folded into a constant before the loop."""
        tape = fit.taped.tape
        events = (
            self._work.flow.back([fit.taped.end - 1], lambda e: e < fit.taped.start and tape.shape(e))
            if tape is self._work.tape
            else ()
        )
        settings = (tape.values[e] for e in events if e < fit.taped.start and tape.site(e).kind != "operation")
        return any(type(value) is float and abs(value - fit.rate) <= error * fit.rate for value in settings)

    def _mistaken(self, tried: list[Reading], frames: Frames) -> list[Run]:
        """The steps are not the method's. A reading whose predictions the pass held is the student's own."""
        if not self._method.features:
            variants = itertools.product(tried[:4], () if self._method.noisy else self._variants)
            found = next(filter(None, itertools.starmap(self._explain, variants)), [])
            return found or [run for reading in tried[:1] for run in self._unexplained_points(reading)]
        keys = {column.key for block in self._steady(frames) for column in block}
        touched = [each for each in tried if each.is_touched]
        readings = [
            *touched,
            *itertools.islice((each for reading in touched[:3] for each in _with_fixed_bias(reading)), 6),
        ]
        likely = list(filter(None, (self._likeliest(each, keys) for each in readings)))
        ranked = sorted(likely, key=lambda each: -each[0])
        for score, reading, order, _ in {id(each): each for each in (*ranked[:2], *likely[:1])}.values():
            for mistake in self._variants:
                if runs := self._explain(
                    reading.only(order) if score >= 2 and not reading.is_stack else reading, mistake
                ):
                    return runs
        if not ranked or frames.group[0].steps < 3 or frames.group[0].probe:
            return []
        score, reading, order, batch = ranked[0]
        assert reading.rows
        run = Run(reading.frame, reading.orders[order], self._method, reading.rows.table, batch=len(batch))
        taped, run.chosen, run.is_explained = (reading.clearest or reading.frame.passes)[0], dict(self._fixed), False
        run.batches = {taped.step: batch}
        is_sure = score >= 2 or (score >= 1 and _reads_target(taped, reading.rows.table, batch))
        is_sure = is_sure and (run.is_full or not reading.is_stack)
        run.flaw = Flaw(taped.step, "does not follow the method", run.at(taped.step), is_sure=is_sure, taped=taped)
        return [run]

    def _likeliest(self, reading: Reading, touched: set[Any]) -> tuple[float, Reading, int, Batch] | None:
        """How well the pass bears this reading out, in its best order and on its best batch."""
        assert reading.rows
        if not reading.frame.passes:
            return None
        taped, table = (reading.clearest or reading.frame.passes)[0], reading.rows.table
        batches = [batch for batch in itertools.islice(reading.rows.batches(taped), 8) if batch.is_certain]
        batches = [batch for batch in batches if not (taped.is_cut and 64 < len(batch) < table.n)]
        is_touched = bool(table.columns) and all(column.key in touched for column in table.columns)
        is_whole = (
            sum(chain.width for chain in reading.frame.chains if chain.site)
            == table.X.shape[1]
            == len(reading.orders[0])
        )
        best = None
        for batch in batches:
            scores = reading.predicts(self._method, taped, batch)
            is_read = batch is not reading.rows.everything or is_touched
            if scores.max() > reading.is_stack or (is_read and is_whole):  # a network's layer is no stack
                score = scores.max() + 0.4 * is_whole + 0.2 * is_touched + 0.3 * (len(batch) < table.n)
                best = best if best and best[0] >= score else (score, reading, int(scores.argmax()), batch)
        return best

    def _unexplained_points(self, reading: Reading) -> Iterator[Run]:
        """Without data, a chain is this method's if it is likely, or its pass held the loss, a slope or a draw."""
        taped = next(iter(reading.frame.passes), None)
        if taped is None or reading.frame.first.steps < 3 or reading.frame.first.probe:
            return
        states = reading.at(taped.step - 1)
        clues = np.column_stack([self._method.gradient(states), self._method.value(states)])
        scores = (taped.has(clues, 1e-7) & (clues != clues.round(2)) & ~np.isin(clues.round(9), states.round(9))).sum(
            axis=1
        )
        run = Run(reading.frame, reading.orders[scores.argmax()], self._method, is_explained=False)
        is_likely = self._likely and reading.frame.width == len(run.columns) and self._likely(run)
        sites = (taped.tape.site(event) for event in range(taped.start, taped.end))
        draws = self._method.noisy and any(site.kind == "call" and DRAWS.search(site.name) for site in sites)
        if scores.max() or is_likely or (draws and len(self._steady(Frames(list(reading.frame.chains)))) < 2):
            run.flaw = Flaw(
                taped.step, "does not follow the method", is_sure=bool(scores.max() or is_likely), taped=taped
            )
            yield run


def _touches(taped: Pass, table: Table, is_known: bool) -> bool:
    """Whether the pass held one of the table's own values, or something with an entry for each of its rows."""
    values = (table.features[:, -1] if len(np.unique(table.y[:9])) < 3 else table.y)[:5_000]
    is_indexed = any(table.n in array.shape and (is_known or array.ndim > 2) for array in taped.arrays)
    return is_indexed or bool((taped.has(values, 1e-7) & (values != values.round(2))).any())


def _reads_target(taped: Pass, table: Table, batch: Batch) -> bool:
    """Right predictions say nothing of the target, which may have been guessed wrongly."""
    own = (table.columns[-1].values if table.columns else table.y)[batch.targets]
    held = (np.sort(array, axis=None) for array in taped.arrays if array.size in (len(own), table.n))
    forms = np.sort(own), np.sort(table.y[batch.targets]), np.sort(table.y)
    is_held = any(len(form) == len(each) and np.allclose(form, each) for each in held for form in forms)
    return is_held or taped.holds(own[:FORWARD_ROWS], 1e-6)


def _with_fixed_bias(reading: Reading) -> Iterator[Reading]:
    """A bias that is never updated has no chain, and is among the numbers that the pass read."""
    assert reading.rows
    frame, taped = reading.frame, reading.frame.passes[0]
    if frame.width == reading.rows.table.features.shape[1]:
        for bias in [*taped.vectors(1)[:3], *taped.variables[:3]]:
            fixed = Chain(frame.first.tape, pieces=[np.full((frame.first.steps + 1, 1), bias)])
            ways = np.column_stack([np.full(len(reading.orders), frame.width), reading.orders])
            yield Reading(Frame((*frame.chains, fixed), frame.company), ways, reading.rows, reading.single)


def _in_dual_form(frames: Frames, table: Table) -> Iterator[Frame]:
    """A state with a coefficient for each row stands for the sum of the rows that it weighs."""
    for chain in (chain for chain in frames.group if chain.width == table.n > MAX_PARTS):
        for signs in (2 * table.y - 1, 1):
            states = (chain.states * signs) @ table.features
            yield Frame((Chain(chain.tape, chain.order, chain.moments, chain.site, [states]),), frames.group)


def _distinct(tables: Iterator[Table]) -> Iterator[Table]:
    seen = set()
    for table in tables:
        if (key := table.key) not in seen:
            seen.add(key)
            yield table


def _rounded(rate: float) -> float:
    return next(
        (near for digits in (1, 2, 3) if abs((near := float(f"{rate:.{digits}g}")) - rate) <= 2e-5 * abs(rate)), rate
    )


def _settles_its_group(run: Run) -> bool:
    """A loop may hold another method's run too, and one coordinate may pass for a line search on some function."""
    rest = sum(each.width for each in run.frame.company) - run.frame.width
    is_part = rest >= run.frame.width if run.data else run.rate is None and 0 < rest != run.frame.width + 1
    is_part = is_part and not (run.method and run.method.rule)
    return not (run.mistake or run.flaw or is_part)


def _is_a_trial(run: Run, others: list[Run]) -> bool:
    """A step or two that another statement makes from a state of a longer run, as a line search does."""
    longer = (each for each in others if each.steps > 2 and each.place != run.place and each.data is run.data)
    return run.steps <= 2 and any(np.isin(run.start, each.frame.states).all() for each in longer)


def _retraces(run: Run, others: list[Run]) -> bool:
    """Whether it only holds states of a longer run, as a loop over epochs or a copy of the best state does."""
    ends = run.frame.states[[1, -1]]
    longer = (other.frame.states for other in others if other.steps + other.is_explained > run.steps)
    return any(all(np.isin(end, states[(states == end[-1]).any(axis=1)]).all() for end in ends) for states in longer)
