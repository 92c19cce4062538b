from types import SimpleNamespace

import pytest

from game.page.features.bots.work_queue import SLICE_MS, WorkQueue


def test_jobs_run_in_order_and_give_way_after_a_slice():
    done, tasks = [], []
    queue = WorkQueue(lambda: len(done), SimpleNamespace(soon=tasks.append))
    for number in range(SLICE_MS + 2):
        queue.add(lambda number=number: done.append(number))
    assert (done, len(tasks)) == ([], 1)
    tasks.pop()()
    assert done == list(range(SLICE_MS))
    tasks.pop()()
    assert (done, tasks) == (list(range(SLICE_MS + 2)), [])


def test_a_fault_is_raised_and_the_other_jobs_still_run():
    done, tasks = [], []
    queue = WorkQueue(lambda: 0, SimpleNamespace(soon=tasks.append))
    queue.add(lambda: 1 / 0)
    queue.add(lambda: done.append("next"))
    with pytest.raises(ZeroDivisionError):
        tasks.pop()()
    tasks.pop()()
    assert done == ["next"]
