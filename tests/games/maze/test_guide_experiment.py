import numpy as np
import pytest

from benchmarks.guide_experiment import GUIDED, Runs, estimate, run_mazes, table


def test_the_interval_is_students():
    # With 4 degrees of freedom t is 2.776, and the standard error of 1 to 5 is the root of a half.
    assert estimate(np.arange(1.0, 6)) == pytest.approx((3, 1.037, 4.963), abs=1e-3)


def test_a_run_that_does_not_get_out_counts_as_the_limit():
    for runs in run_mazes(15, range(2), limit=2).values():
        assert (runs.seconds.tolist(), runs.escaped.any()) == ([2, 2], False)


def test_the_table_compares_players_maze_by_maze():
    out, fell = np.array([True, True, True]), np.array([False, False, True])
    rows = table(
        {
            9: {
                GUIDED: Runs(np.array([5.0, 6, 7]), out, ~out),
                "Other": Runs(np.array([4.0, 6, 600]), ~fell, fell),
            }
        }
    )
    assert "| 9x9 | Other | 2 | 1 | 0 | 203.3 (" in rows
    assert rows.endswith("| 1 / 1 / 1 |")
