import threading
import time

import pytest

from jejak import InputError
from jejak.compiled.parallel import run_slices


def slowly(begin, end):
    time.sleep(0.001 * (end - begin))
    return threading.get_ident(), range(begin, end)


@pytest.mark.parametrize("count", [0, 1, 2, 60])
@pytest.mark.parametrize("threads", [None, 1, 3])
def test_slices_cover_the_batch_once_and_in_order(count, threads):
    assert [item for _, items in run_slices(slowly, count, threads) for item in items] == list(range(count))


def test_long_work_is_shared_unless_one_thread_is_asked_for():
    assert len({thread for thread, _ in run_slices(slowly, 200, threads=2)}) == 2
    assert {thread for thread, _ in run_slices(slowly, 20, threads=1)} == {threading.get_ident()}


def test_an_error_on_another_thread_reaches_the_caller():
    caller = threading.get_ident()

    def work(begin, end):
        if slowly(begin, end)[0] != caller:
            raise KeyError(begin)

    with pytest.raises(KeyError):
        run_slices(work, 500, threads=2)


def test_a_batch_may_start_a_batch():
    def outer(begin, end):
        return sum(len(items) for _ in range(begin, end) for _, items in run_slices(slowly, 5, 2))

    assert sum(run_slices(outer, 6, 2)) == 30


def test_a_bad_thread_count_is_refused():
    with pytest.raises(InputError, match="threads is 0"):
        run_slices(slowly, 5, threads=0)
