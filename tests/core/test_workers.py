import multiprocessing
import os
import signal
import subprocess
import sys
import time

import pytest

from game.core.problems import InputError, file_error
from game.core.running.workers import Worker, WorkerDied, parallel_map, report
from tests.conftest import ROOT


def spin():
    report("spinning")
    while True:
        pass


def count_to(last):
    yield from range(1, last + 1)


def refuse():
    raise file_error("plan.org", "no good")


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def receive(worker):
    for _ in range(12_000):
        if message := worker.poll():
            return message.kind, message.value
        time.sleep(0.005)
    raise TimeoutError


def test_pieces_results_and_errors_arrive_in_order(worker):
    worker.submit(count_to, 2)
    worker.submit(refuse)
    assert [receive(worker) for _ in range(3)] == [("piece", 1), ("piece", 2), ("done", None)]
    kind, error = receive(worker)
    assert (kind, type(error), error.problems[0].message) == ("failed", InputError, "no good")


def test_cancelling_frees_the_same_warm_process(worker):
    worker.submit(os.getpid)
    process = receive(worker)
    running, queued = worker.submit(spin), worker.submit(spin)
    assert receive(worker) == ("piece", "spinning")
    worker.cancel(queued)
    worker.cancel(running)
    worker.submit(os.getpid)
    assert receive(worker) == process


@pytest.mark.skipif(sys.platform == "win32", reason="there a signal ends any process")
def test_ctrl_c_leaves_a_starting_worker_to_its_parent():
    others = set(multiprocessing.active_children())
    worker = Worker()
    (process,) = set(multiprocessing.active_children()) - others
    os.kill(process.pid, signal.SIGINT)
    worker.submit(abs, -1)
    assert receive(worker) == ("done", 1)
    worker.close()


def test_a_process_that_dies_fails_its_job(worker):
    worker.submit(os._exit, 3)
    assert isinstance(receive(worker)[1], WorkerDied)


def test_parallel_map_keeps_the_order():
    assert list(parallel_map(abs, range(-5, 0), 2)) == [5, 4, 3, 2, 1]


def test_parallel_map_does_not_wait_for_a_process_that_died():
    with pytest.raises(WorkerDied):
        list(parallel_map(os._exit, [3], 1))


def test_a_busy_worker_dies_with_its_killed_parent():
    script = (
        "from tests.core.test_workers import *\n"
        "worker = Worker(); worker.submit(spin); print(receive(worker)[1], flush=True); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8") as parent:
        assert parent.stdout.readline() == "spinning\n"
        parent.kill()
        # The worker shares this pipe, which ends only when it has gone too.
        assert parent.communicate(timeout=60)[0] == ""
