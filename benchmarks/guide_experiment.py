"""Does a player with the BFS guide finish sooner? Simulated players run the maze game's rules to find out.

python -m benchmarks.guide_experiment --write
"""

import argparse
import re
import sys
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import stats

from jejak.files import write_file
from jejak.games.maze.rules import players
from jejak.games.maze.rules.level import generate
from jejak.games.maze.rules.world import World

DOCS = Path(__file__).parents[1] / "docs"
SIDES = (15, 25, 35)
TIME_LIMIT = 600
GUIDED = "BFS guide"
PLAYERS = {
    GUIDED: players.guided,
    "Least-resistance guide": partial(players.guided, method="resistance"),
    "Explorer": players.explorer,
    "Wall follower": players.wall_follower,
    "Random walker": players.random_walker,
}
COLOURS = ("#d99a00", "#c9682b", "#0f8f88", "#3f6fd1", "#9a5fb5")


class Runs(NamedTuple):
    """One player's runs at one size, a maze each. A run that did not get out counts as the time limit."""

    seconds: np.ndarray
    escaped: np.ndarray
    fell: np.ndarray


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.mean:z.1f} ({self.low:z.1f} to {self.high:z.1f})"


Results = dict[int, dict[str, Runs]]


def run_mazes(side: int, seeds: range, limit: float = TIME_LIMIT) -> dict[str, Runs]:
    rows = {name: [] for name in PLAYERS}
    for seed in seeds:
        level = generate((side, side), seed)
        for name, plan in PLAYERS.items():
            world = World(level)
            players.play(world, plan(world), limit)
            rows[name].append((world.time if world.escaped else limit, world.escaped, world.health <= 0))
    return {name: Runs(*map(np.array, zip(*each, strict=True))) for name, each in rows.items()}


def estimate(values: np.ndarray) -> Estimate:
    """The mean, with Student's 95% interval."""
    mean, margin = values.mean(), stats.t.ppf(0.975, len(values) - 1) * stats.sem(values)
    return Estimate(mean, mean - margin, mean + margin)


def table(results: Results) -> str:
    lines = [
        "| Maze | Player | Got out | Fell | Out of time | Seconds to the exit | Seconds behind the BFS guide "
        "| BFS guide sooner / tie / later |",
        "|---|---|--:|--:|--:|--:|--:|--:|",
    ]
    for side, by_player in results.items():
        for name, runs in by_player.items():
            behind = runs.seconds - by_player[GUIDED].seconds
            tally = f"{(behind > 0).sum()} / {(behind == 0).sum()} / {(behind < 0).sum()}"
            counts = runs.escaped.sum(), runs.fell.sum(), (~runs.escaped & ~runs.fell).sum()
            against = ("", "") if name == GUIDED else (estimate(behind), tally)
            cells = f"{side}x{side}", name, *counts, estimate(runs.seconds), *against
            lines.append(f"| {' | '.join(map(str, cells))} |")
    return "\n".join(lines)


def draw_chart(results: Results, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9.5, 3.1), layout="constrained")
    panels = figure.subplots(1, len(results), sharex=True, sharey=True, squeeze=False)[0]
    for panel, (side, by_player) in zip(panels, results.items(), strict=True):
        means, lows, _ = np.array([estimate(runs.seconds) for runs in by_player.values()]).T
        bars = panel.barh(list(by_player), means, xerr=means - lows, color=COLOURS, capsize=3)
        panel.bar_label(bars, fmt="%.0f", padding=4)
        panel.set(title=f"{side}x{side}, {len(by_player[GUIDED].seconds)} mazes", xlim=(0, TIME_LIMIT * 1.1))
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].invert_yaxis()
    figure.supxlabel(
        f"Simulated players: mean seconds to the exit, with 95% intervals. No exit counts as {TIME_LIMIT} s.",
        fontsize=10,
    )
    figure.savefig(path, dpi=110)


def publish(results: Results) -> None:
    """Replace the table and the chart of the experiment's page."""
    page = DOCS / "guide-experiment.md"
    marked = r"(?s)(?<=<!-- experiment -->\n).*(?=<!-- /experiment -->)"
    write_file(page, re.sub(marked, f"\n{table(results)}\n\n", page.read_text(encoding="utf-8")))
    draw_chart(results, DOCS / "images" / "guide-experiment.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mazes", type=int, default=200, help="how many of each size; at least 2")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first maze")
    parser.add_argument("--write", action="store_true", help="put the table and the chart in docs/")
    options = parser.parse_args()
    if options.mazes < 2:
        parser.error(f"--mazes is {options.mazes}; an interval needs at least 2")
    results = {}
    for side in SIDES:
        print(f"Running {options.mazes} mazes of {side}x{side}...", file=sys.stderr)
        results[side] = run_mazes(side, range(options.seed, options.seed + options.mazes))
    print(table(results))
    if options.write:
        publish(results)


if __name__ == "__main__":
    main()
