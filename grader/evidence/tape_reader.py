"""Joins the stretches of a tape. Each attempt and each probe numbers its sites, arrays and chains by itself."""

import math

import numpy as np

from grader.evidence.model import Evidence
from grader.evidence.records import Begin, Site, Steps, Stored, Stretch
from grader.evidence.tape import Chain, Tape

MAX_EVENTS = 2_000_000
MAX_CHAINS = 50_000
MAX_DIMENSIONS = 32  # NumPy's own limit
_BYTES = {"f8": 8, "f4": 4, "u1": 1}


class TapeReader:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._tape = evidence, evidence.tape
        evidence.probes = Tape(self._tape.sites, self._tape.stored)
        self._sites: list[int] = []  # ours, by the stream's number
        self._arrays: list[int] = []
        self._chains: dict[int, Chain] = {}
        self._moments = 0

    def add(self, record: Begin | Stretch | Steps) -> None:
        """Raises ValueError or LookupError for a record that makes no sense."""
        if isinstance(record, Begin):
            self._tape.statements.append((len(self._tape), record.place))
        elif isinstance(record, Stretch):
            self._define(record.first_site, record.sites, record.first_array, record.arrays)
            self._extend(self._evidence.probes if record.probe else self._tape, record)
        else:
            chain = self._chains[record.chain]
            states = np.frombuffer(record.states).reshape(-1, max(record.width, 1))
            if record.first == sum(map(len, chain.pieces)) and all(
                p.shape[1] == record.width for p in chain.pieces[:1]
            ):
                chain.site = self._tape.sites[self._sites[record.site]]
                chain.pieces.append(states)

    def finish(self) -> None:
        evidence = self._evidence
        evidence.chains = [chain for chain in evidence.chains if chain.pieces and chain.steps > 0]
        evidence.single_precision = any(stored.dtype == "f4" for stored in self._tape.stored)

    def _define(self, first_site: int, sites: list[Site], first_array: int, arrays: list[Stored]) -> None:
        tape = self._tape
        for place, site in enumerate(sites):
            if not all(0 < back <= place for back in site.kids) or not 0 <= site.function <= place:
                raise ValueError("a site that is made from none")
        for stored in arrays:
            if (
                min(stored.shape, default=0) < 1
                or len(stored.shape) > MAX_DIMENSIONS
                or len(stored.data) not in (0, math.prod(stored.shape) * _BYTES[stored.dtype])
                or len(stored.head) % 8
            ):
                raise ValueError("an array of another size")
        self._sites[first_site:] = range(len(tape.sites), len(tape.sites) + len(sites))
        self._arrays[first_array:] = range(len(tape.stored), len(tape.stored) + len(arrays))
        tape.sites += sites
        tape.stored += arrays

    def _extend(self, tape: Tape, record: Stretch) -> None:
        start, sites, arrays = len(tape), self._sites, self._arrays
        if start > MAX_EVENTS or not len(record.events) == len(record.values) == len(record.identities):
            raise ValueError("not a tape")
        events = [sites[site] for site in record.events]
        tape.values += [arrays[value - 1] if type(value) is int else value for value in record.values]
        tape.events += events
        tape.identities += record.identities
        for moment in record.moments:
            self._moments += 1
            if moment.steps == 1 and moment.kind in ("step", "cut") and len(self._evidence.chains) < MAX_CHAINS:
                self._chains[moment.chain] = Chain(tape, probe=record.probe)
                self._evidence.chains.append(self._chains[moment.chain])
            if (chain := self._chains.get(moment.chain)) and chain.tape is tape and 0 <= moment.event <= len(events):
                moment.event += start
                chain.moments.append(moment)
                chain.order += [self._moments] if len(chain.order) < 2 else []
