"""The benchmark's findings, as Markdown."""

from dataclasses import dataclass, field

from benchmarks.speed.measuring import Cost


@dataclass
class Table:
    title: str
    header: list[str]
    rows: list[list[str]] = field(default_factory=list)

    def __str__(self) -> str:
        lines = [f"| {' | '.join(row)} |" for row in (self.header, ["---"] * len(self.header), *self.rows)]
        return "\n".join([f"## {self.title}", "", *lines])


class Findings:
    def __init__(self) -> None:
        self._targets = Table("Targets", ["Work", "Measure", "Target", "Measured", "Met"])
        self._costs = Table("Time and memory", ["Work", "Tool", "Seconds", "Times ours", "CPU seconds", "Peak PSS, MB"])
        self._phases = Table(
            "Where our time goes, with one worker",
            ["Work", "Start-up, once", "Students' code, watched", "Opening and judging", "Reports and storing"],
        )
        self.notes: list[str] = []

    def at_least(self, work: str, measure: str, ratio: float, target: float) -> None:
        self._target(work, measure, f"at least {target:g}x", ratio, ratio >= target)

    def at_most(self, work: str, measure: str, ratio: float, target: float) -> None:
        self._target(work, measure, f"at most {target:g}x", ratio, ratio <= target)

    def skipped(self, work: str, reason: str) -> None:
        self._targets.rows.append([work, reason, "", "", "skipped"])

    def costs(self, work: str, by_tool: dict[str, Cost]) -> None:
        """The first is ours."""
        ours = next(iter(by_tool.values()))
        for tool, cost in by_tool.items():
            memory = f"{cost.megabytes:.0f}" if cost.megabytes else ""
            times = (cost.seconds, cost.seconds / ours.seconds, cost.cpu_seconds)
            self._costs.rows.append([work, tool, *(f"{each:.2f}" for each in times), memory])

    def phases(self, work: str, seconds: dict[str, float]) -> None:
        each = [seconds[stage] for stage in ("code", "judging", "reports")]
        shares = [f"{1000 * part:.0f} ms each ({part / sum(each):.0%})" for part in each]
        self._phases.rows.append([work, f"{seconds['start-up']:.1f} s", *shares])

    def _target(self, work: str, measure: str, target: str, ratio: float, met: bool) -> None:
        self._targets.rows.append([work, measure, target, f"{ratio:.2f}x", "yes" if met else "**no**"])

    def __str__(self) -> str:
        tables = [str(table) for table in (self._targets, self._costs, self._phases) if table.rows]
        return "\n\n".join([*tables, "\n".join(f"- {note}" for note in self.notes)]).strip()
