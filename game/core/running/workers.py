"""Work in other processes, which stay warm, can be cancelled, and die with this one."""

import _thread
import itertools
import multiprocessing
import os
import pickle
import queue
import signal
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor

T = TypeVar("T")
R = TypeVar("R")
MOST_PROCESSES = 60
"""Windows waits on at most 63 handles at once, and a pool needs some of them for itself."""


class Message(NamedTuple):
    job: int
    kind: Literal["piece", "done", "failed"]
    value: Any


class Runner(Protocol):
    """Whatever is running jobs in this process."""

    current: int

    def send(self, packed: bytes) -> None: ...


_runners: list[Runner] = []


class WorkerDied(Exception):
    """The process ended in the middle of a job, most likely for want of memory."""


class Worker:
    """A process that runs top-level functions one after another. Its module globals last from job to job.

    A function that returns an iterator has each item sent as a piece. Cancelling raises an exception in the function
    at any point, so it should update a cache in one assignment.
    """

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with _deaf_to_interrupts():
            self._process.start()
        far_end.close()
        self._numbers = itertools.count(1)
        self._open: set[int] = set()
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._inbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self.alive = True
        # Threads do the waiting, so that a full pipe never stalls the window.
        threading.Thread(target=self._send_all, daemon=True).start()
        threading.Thread(target=self._receive_all, daemon=True).start()

    def submit(self, function: Callable[..., object], *arguments: object) -> int:
        """Queue a call and return its job number. The arguments are copied at once."""
        job = next(self._numbers)
        self._outbox.put(pickle.dumps((job, pickle.dumps((function, arguments), pickle.HIGHEST_PROTOCOL))))
        self._open.add(job)
        return job

    def cancel(self, job: int) -> None:
        if job in self._open:
            self._open.remove(job)
            self._outbox.put(pickle.dumps((job, None)))

    def poll(self) -> Message | None:
        """The next message about a job that has not been cancelled, if one has come."""
        while self.alive and not self._inbox.empty():
            packed = self._inbox.get()
            if packed is None:
                self.alive = False
            elif (message := Message(*pickle.loads(packed))).job in self._open:
                if message.kind != "piece":
                    self._open.remove(message.job)
                return message
        if not self.alive and self._open:
            return Message(self._open.pop(), "failed", WorkerDied("the background process stopped"))
        return None

    def close(self) -> None:
        self.alive = False
        self._open.clear()
        self._outbox.put(None)
        self._process.kill()
        self._process.join()

    def _send_all(self) -> None:
        with suppress(OSError):
            while (packed := self._outbox.get()) is not None:
                self._pipe.send_bytes(packed)

    def _receive_all(self) -> None:
        with suppress(OSError, EOFError):
            while True:
                self._inbox.put(self._pipe.recv_bytes())
        self._inbox.put(None)


def run_job(job: int, call: bytes) -> Iterator[bytes]:
    """Make a pickled call, and yield the pickled messages about it."""
    try:
        function, arguments = pickle.loads(call)
        result = function(*arguments)
        if isinstance(result, Iterator):
            for piece in result:
                yield pickle.dumps((job, "piece", piece), pickle.HIGHEST_PROTOCOL)
            result = None
        yield pickle.dumps((job, "done", result), pickle.HIGHEST_PROTOCOL)
    except Exception as error:
        yield _failure(job, error)


def report(piece: object) -> None:
    """From within a job, send a piece (progress, say) ahead of the result. Does nothing outside a worker."""
    if _runners:
        _runners[-1].send(pickle.dumps((_runners[-1].current, "piece", piece), pickle.HIGHEST_PROTOCOL))


@contextmanager
def reporting_to(runner: Runner) -> Iterator[None]:
    _runners.append(runner)
    try:
        yield
    finally:
        _runners.pop()


def parallel_map(function: Callable[[T], R], items: Iterable[T], processes: int | None = None) -> Iterator[R]:
    """`map` over every core, in order. Leaving the loop early ends the processes. Raises WorkerDied."""
    others = set(multiprocessing.active_children())
    with _deaf_to_interrupts():
        pool = multiprocessing.get_context("spawn").Pool(min(processes or core_count(), MOST_PROCESSES), _follow_parent)
    with pool:
        members = set(multiprocessing.active_children()) - others
        results = pool.imap(function, items)
        while True:
            try:
                yield results.next(timeout=1)
            except StopIteration:
                return
            except multiprocessing.TimeoutError:
                # A pool replaces a dead process, but would wait for its result for ever.
                if not all(member.is_alive() for member in members):
                    raise WorkerDied("a background process stopped") from None


def process_pool(processes: int) -> "Executor":
    """For a program with an event loop of its own. The processes start when first needed, and die with this one."""
    from concurrent.futures import ProcessPoolExecutor

    return ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _follow_parent)


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _failure(job: int, error: Exception) -> bytes:
    details = "In the worker:\n" + "".join(traceback.format_exception(error))
    try:
        error.add_note(details)
        packed = pickle.dumps((job, "failed", error))
        pickle.loads(packed)
    except Exception:
        return pickle.dumps((job, "failed", RuntimeError(details)))
    return packed


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A process started in the block inherits this, so Ctrl-C during its start-up prints no traceback."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and exit as soon as it has gone, however it went."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()


class _Cancelled(BaseException):
    pass


class _Server:
    """The far end of a Worker."""

    def __init__(self, pipe: Any) -> None:
        self.current = 0
        self._pipe = pipe
        self._cancelled: set[int] = set()
        self._calls: queue.SimpleQueue[tuple[int, bytes]] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def serve(self) -> None:
        signal.signal(signal.SIGINT, self._stop_if_cancelled)
        threading.Thread(target=self._listen, daemon=True).start()
        # Sending from a thread means that a cancellation never cuts a message in half.
        threading.Thread(target=self._reply, daemon=True).start()
        while True:
            job, call = self._calls.get()
            with suppress(_Cancelled):
                self.current = job
                if job not in self._cancelled:
                    for packed in run_job(job, call):
                        self.send(packed)
                self.current = 0
            self._cancelled.discard(job)

    def send(self, packed: bytes) -> None:
        self._replies.put(packed)

    def _stop_if_cancelled(self, number: int, frame: object) -> None:
        if self.current in self._cancelled:
            self.current = 0
            raise _Cancelled

    def _listen(self) -> None:
        with suppress(OSError, EOFError):
            while True:
                job, call = pickle.loads(self._pipe.recv_bytes())
                if call is None:
                    self._cancelled.add(job)
                    _thread.interrupt_main()
                else:
                    self._calls.put((job, call))
        os._exit(0)

    def _reply(self) -> None:
        with suppress(OSError):
            while True:
                self._pipe.send_bytes(self._replies.get())


def _serve(pipe: Any) -> None:
    server = _Server(pipe)
    with reporting_to(server):
        server.serve()
