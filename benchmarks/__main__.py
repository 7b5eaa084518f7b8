"""Run Jejak beside its peers, check the answers and print the ratios."""

import argparse
import pkgutil
from importlib import import_module

from benchmarks import rows
from benchmarks.report import Result

systems = [module.name for module in pkgutil.iter_modules(rows.__path__)]
parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("only", nargs="*", metavar="SYSTEM[:JOB]", help=f"any of {', '.join(systems)}")
parser.add_argument("--seed", type=int, default=1, help="draws the inputs")
options = parser.parse_args()

for wanted in options.only or systems:
    system, _, key = wanted.partition(":")
    for job in import_module(f"benchmarks.rows.{system}").JOBS:
        if key in ("", job.key):
            print(Result(system, job, list(job.run(options.seed))), flush=True)
