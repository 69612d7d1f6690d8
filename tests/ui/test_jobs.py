import os
import signal
import time

from game.ui.loop.jobs import Jobs


def deliver_until(jobs, condition):
    for _ in range(12_000):
        jobs.deliver()
        if condition():
            return
        time.sleep(0.005)
    raise TimeoutError


def test_a_lane_whose_process_died_while_idle_is_replaced():
    jobs, processes = Jobs(), []
    try:
        first = jobs.start(os.getpid, done=processes.append)
        deliver_until(jobs, lambda: processes)
        os.kill(processes[0], signal.SIGTERM)
        deliver_until(jobs, lambda: not first.worker.alive)
        jobs.start(os.getpid, done=processes.append)
        deliver_until(jobs, lambda: len(processes) == 2)
    finally:
        jobs.close()
    assert processes[0] != processes[1]
