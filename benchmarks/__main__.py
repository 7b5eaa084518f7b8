"""Run Jejak beside its peers, check the answers, and print each ratio with its target.

Results are kept in benchmarks/results/, so systems can be run one at a time.
"""

import argparse
import pkgutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path

from benchmarks import report, results, rows
from benchmarks.harness import Job
from jejak.errors import InputError, check_choice
from jejak.files import write_file

DOCS = Path(__file__).parents[1] / "docs"
FIRST = ["grid", "graph", "puzzle", "words", "fsm"]
SYSTEMS = list(dict.fromkeys(FIRST + [module.name for module in pkgutil.iter_modules(rows.__path__)]))


def jobs(names: Sequence[str]) -> Iterator[tuple[str, Job]]:
    for name in names:
        system, _, key = name.partition(":")
        check_choice("The system", system, SYSTEMS)
        by_key = {job.key: job for job in import_module(f"benchmarks.rows.{system}").JOBS}
        if key:
            check_choice(f"The job of {system}", key, by_key)
        yield from ((system, by_key[each]) for each in ([key] if key else by_key))


def measure_apart(name: str, seed: int) -> None:
    """Each job gets a new process. One peer's import turns on logging, which slows another fourfold."""
    program = "import sys; from benchmarks.__main__ import measure; measure(sys.argv[1], int(sys.argv[2]))"
    subprocess.run([sys.executable, "-c", program, name, str(seed)], cwd=DOCS.parent, check=True)


def measure(name: str, seed: int) -> None:
    results.measure(*next(jobs([name])), seed)


def write_docs() -> None:
    from benchmarks import chart

    kept, page = [results.kept(*job) for job in jobs(SYSTEMS)], DOCS / "speed.md"
    if not any(result.measured for result in kept):
        raise InputError("There are no results to write. Run the benchmark first.")
    write_file(page, report.with_figures(page.read_text("utf-8"), kept))
    (DOCS / "images").mkdir(exist_ok=True)
    chart.draw(kept, DOCS / "images" / "speed.svg")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("only", nargs="*", metavar="SYSTEM[:JOB]", help=f"any of {', '.join(SYSTEMS)}")
    parser.add_argument("--seed", type=int, default=1, help="draws the inputs")
    parser.add_argument("--show", action="store_true", help="print the kept results, and run nothing")
    parser.add_argument(
        "--write", action="store_true", help="the same, and write docs/speed.md and its chart"
    )
    options = parser.parse_args()
    try:
        chosen = list(jobs(options.only or SYSTEMS))
        if options.write:
            write_docs()
    except InputError as error:
        parser.error(str(error))
    if not (options.show or options.write):
        for system, job in chosen:
            measure_apart(f"{system}:{job.key}", options.seed)
            print(report.details(results.kept(system, job)), end="\n\n", flush=True)
    print(report.summary(results.kept(*job) for job in chosen))


if __name__ == "__main__":
    main()
