"""The results of a benchmark run, in words."""

from dataclasses import dataclass
from statistics import geometric_mean

from benchmarks.harness import Budget, Case, Job


def duration(seconds: float) -> str:
    units = [(1, "s"), (1e3, "ms"), (1e6, "µs")]
    scale, unit = next((pair for pair in units if seconds * pair[0] >= 1), (1e9, "ns"))
    return f"{float(f'{seconds * scale:.3g}'):g} {unit}"


@dataclass(frozen=True)
class Result:
    system: str
    job: Job
    figures: list[Case | Budget]

    def __str__(self) -> str:
        cases = [each for each in self.figures if isinstance(each, Case)]
        lines = [f"{self.system}:{self.job.key}  {self.job.title}"]
        for each in self.figures:
            if isinstance(each, Case):
                times = f"{duration(each.ours):>10} {duration(each.theirs):>10}"
                lines.append(f"  {each.name:<36}{times} {each.ratio:8.2f}x  {each.peer}")
            else:
                lines.append(f"  {each.name:<36}{each.value:.3g} {each.unit} (at most {each.most:g})")
        if cases:
            mean = geometric_mean(each.ratio for each in cases)
            lines.append(f"  mean {mean:.2f}x, target {self.job.target}, floor {self.job.floor}")
        return "\n".join(lines)
