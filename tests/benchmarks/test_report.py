"""The benchmark's verdicts, on made-up figures."""

import numpy as np
import pytest

from benchmarks import report, results
from benchmarks.harness import Budget, Case, Job


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(results, "FOLDER", tmp_path)


def job(*figures, target=3, floor=1.5):
    return Job("eight", "Routes", lambda seed: figures, target, floor)


def case(ratio):
    return Case("arena", 1e-3, ratio * 1e-3, "a peer")


@pytest.mark.parametrize(
    ("figures", "misses"),
    [
        ([case(2), case(8), Budget("set-up", np.float32(2), 2, "s")], []),
        ([case(2.9996)], ["2.99x against 3x"]),
        ([case(1.4), case(1000)], ["arena: 1.4x against 1.5x"]),
        ([case(4), Budget("set-up", 2.001, 2, "s")], ["set-up: 2.01 s against 2 s"]),
    ],
)
def test_a_row_is_met_only_if_its_mean_floor_and_ceilings_are(figures, misses):
    result = results.measure("grid", job(*figures), seed=1)
    assert (result.met, report.misses(result)) == (not misses, misses)
    assert ("MISSED" in report.summary([result])) == bool(misses)


def test_a_failed_run_leaves_no_figures():
    results.measure("grid", job(case(4)), seed=1)
    assert results.kept("grid", job()).mean == pytest.approx(4)
    with pytest.raises(ZeroDivisionError):
        results.measure("grid", Job("eight", "Routes", lambda seed: 1 / 0), seed=1)
    assert "not measured" in report.summary([results.kept("grid", job())])


def test_writing_replaces_the_figures_and_keeps_the_prose():
    kept = [
        results.measure("grid", job(case(2), case(8)), seed=7),
        results.measure("graph", job(case(1234)), seed=8),
    ]
    page = report.with_figures(f"Before\n{report.BEGIN}\nstale\n{report.END}\nAfter\n", kept)
    assert (page[:7], page[-7:], "stale" in page) == ("Before\n", "\nAfter\n", False)
    assert all(
        text in page for text in ["4x, least 2x", "1,230x", "grid:eight --seed 7", "graph:eight --seed 8"]
    )
    assert report.with_figures(page, kept) == page
