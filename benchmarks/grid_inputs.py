"""The maps and trips that the grid rows run on."""

import numpy as np

from benchmarks.harness import DATA
from jejak import Grid

MOVING_AI = sorted((DATA / "movingai").glob("*.map"), key=lambda path: path.name.lower())


def moving_ai(name):
    return DATA / "movingai" / f"{name}.map"


def open_tiles(path):
    """A Moving AI map as 1 for open ground and 0 for a wall."""
    return Grid.load(path).walkable.astype(np.int64)


def scenarios(path, seed, count):
    """Published trips, one from each of `count` equal bands of length, and their lengths."""
    rows = np.loadtxt(f"{path}.scen", skiprows=1, usecols=range(4, 9))
    rows = rows[rows[:, 4].argsort()]
    dice = np.random.default_rng(seed)
    picked = [dice.choice(band) for band in np.array_split(rows[rows[:, 4] > 0], count)]
    return [((int(x), int(y)), (int(to_x), int(to_y))) for x, y, to_x, to_y, _ in picked], [
        row[4] for row in picked
    ]


def weighted(seed, side=512, whole=True):
    dice = np.random.default_rng(seed)
    return (
        dice.integers(1, 10, (side, side)) if whole else dice.uniform(1, 9, (side, side)).astype(np.float32)
    )


def small_maze(seed):
    """28x31 with loops, like the board of an arcade chase."""
    return np.pad(Grid.maze(27, 31, seed=seed, loops=0.3).walkable, ((0, 0), (0, 1))).astype(np.int64)


def random_trips(cost, seed, count):
    """Pairs of different open tiles."""
    tiles, dice = np.argwhere(cost)[:, ::-1], np.random.default_rng(seed)
    pairs = (tiles[dice.choice(len(tiles), 2, replace=False)].tolist() for _ in range(count))
    return [(tuple(start), tuple(goal)) for start, goal in pairs]
