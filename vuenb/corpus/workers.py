"""Runs jobs in order: here, on all cores once that pays, or on the user's executor."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing, suppress
from multiprocessing import current_process
from threading import Thread
from time import perf_counter
from typing import Any, TypeVar

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")

_WORTH_WORKERS = 1.0  # Seconds of work left. Starting them takes a good part of that.
_WORTH_A_BAR = 1.5  # Seconds so far.


def run(
    work: Callable[[_Job], _Result], jobs: Sequence[_Job], executor: Executor | None
) -> Generator[_Result, None, None]:
    """Close it to stop early."""
    if executor is not None:
        yield from _on(executor, work, jobs)
        return
    for done, job in enumerate(jobs, 1):
        started = perf_counter()
        result = work(job)
        left = len(jobs) - done
        expected = (perf_counter() - started) * left
        yield result
        if left > 1 and expected > _WORTH_WORKERS and (cores := _cores()) > 1:
            workers = min(cores, left, int(2 * expected / _WORTH_WORKERS))
            yield from _on_workers(work, jobs[done:], workers)
            return


def _cores() -> int:
    from loky import cpu_count

    return 1 if current_process().daemon else int(cpu_count())  # A daemon may have no children.


def _on_workers(
    work: Callable[[_Job], _Result], jobs: Sequence[_Job], workers: int
) -> Iterator[_Result]:
    """loky's workers do not import `__main__`, so notebooks and unguarded scripts are safe."""
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_follow, initargs=(os.getpid(),))
    try:
        # Nothing is cancelled: loky trips over a cancelled job before it has killed its workers.
        yield from _in_order(deque(pool.submit(work, job) for job in jobs))
    finally:
        pool.shutdown(kill_workers=True)


def _follow(parent: int) -> None:
    """A worker leaves Ctrl-C to its parent, and ends if that is killed, as in a kernel restart."""
    import psutil

    def exit_with_parent() -> None:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(parent).wait()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=exit_with_parent, daemon=True).start()


def _on(
    executor: Executor, work: Callable[[_Job], _Result], jobs: Sequence[_Job]
) -> Iterator[_Result]:
    futures: deque[Future[_Result]] = deque()
    try:
        futures.extend(executor.submit(work, job) for job in jobs)
        yield from _in_order(futures)
    finally:
        for future in futures:
            future.cancel()


def _in_order(futures: deque[Future[_Result]]) -> Iterator[_Result]:
    """Lets go of each result once it is taken."""
    while futures:
        yield futures[0].result()
        futures.popleft()


def with_progress(
    results: Generator[_Result, None, None],
    sizes: list[int],
    wanted: bool | None,
    title: str = "Scanning",
) -> Generator[_Result, None, None]:
    """Unless told, shows a bar only once the work proves long, and only to a person."""
    started, done = perf_counter(), 0
    bar: Any = None
    with closing(results):
        try:
            for size, result in zip(sizes, results, strict=True):
                is_long = wanted is None and perf_counter() - started > _WORTH_A_BAR
                if bar is None and (wanted or is_long):
                    from vuenb.corpus.progress_bar import progress_bar

                    bar = progress_bar(title, done, sum(sizes), forced=bool(wanted))
                if bar is not None:
                    bar.update(size)
                done += size
                yield result
        finally:
            if bar is not None:
                bar.close()
