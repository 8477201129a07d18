"""A function over many items on all cores: results in order, and few held at a time."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from threading import Thread
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Items in flight for each process: enough that one slow page leaves no core idle.
_AHEAD = 32


def map_in_order(
    work: Callable[[Item], Result], items: Sequence[Item], processes: int
) -> Generator[Result | None]:
    """None stands for an item that killed its process, as running out of memory does."""
    done = 0
    while done < len(items):
        try:
            with _pool(processes) as pool:
                pending: deque[Future[Result]] = deque()
                while done < len(items):
                    ahead = items[done + len(pending) : done + _AHEAD * processes]
                    pending.extend(pool.submit(work, item) for item in ahead)
                    yield pending.popleft().result()
                    done += 1
        except BrokenProcessPool:
            # Any item in flight may be the cause, so the next one is tried alone.
            yield _alone(work, items[done])
            done += 1


def _alone(work: Callable[[Item], Result], item: Item) -> Result | None:
    try:
        with _pool(1) as pool:
            return pool.submit(work, item).result()
    except BrokenProcessPool:
        return None


@contextmanager
def _pool(processes: int) -> Generator[ProcessPoolExecutor]:
    with ProcessPoolExecutor(processes, initializer=_start_worker) as pool:
        try:
            yield pool
        finally:
            # After Ctrl-C or a closed pipe, nobody waits for the work in flight.
            for worker in multiprocessing.active_children():
                worker.terminate()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
