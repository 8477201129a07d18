"""What `summarize` and `extract` share: each source is read, worked on and printed in turn."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from gistlight.cli.printing import Output, report, writers
from gistlight.cli.sources import STANDARD_INPUT, expand
from gistlight.cli.views import View
from gistlight.errors import GistlightError, bad_option, internal_error, out_of_memory
from gistlight.read.formats.file import File
from gistlight.sources import is_address, open_source, read_stream

Work = Callable[[File, View], Iterable[Output]]


@dataclass(frozen=True)
class _Task:
    name: str
    piped: bytes | None
    view: View


def run_batch(arguments: Namespace, work: Work) -> int:
    """The exit code: 1 if any source failed."""
    tasks = _tasks(arguments)
    processes = min(int(arguments.jobs or _cores()), len(tasks), 61)  # 61 is Windows's limit.
    failed = False
    with closing(_results(partial(_outputs, work, arguments.timeout), tasks, processes)) as results:
        for task, outputs, write in zip(tasks, results, writers(len(tasks)), strict=True):
            if heading := task.view.heading(first=task is tasks[0]):
                write(heading, sys.stdout)
            failed |= report(task.name, task.view, outputs, write)
    return int(failed)


def _tasks(arguments: Namespace) -> list[_Task]:
    if not arguments.sources and not is_address(arguments.url) and sys.stdin.isatty():
        raise bad_option("Give a file, a folder or an address, or pipe text in. See --help.")
    given = arguments.sources or [arguments.url if is_address(arguments.url) else STANDARD_INPUT]
    names = expand(given)
    piped = read_stream(sys.stdin.buffer) if STANDARD_INPUT in names else None
    view = View.for_output(arguments.format)
    is_many = len(names) > 1 or names != given
    return [
        _Task(name, piped if name == STANDARD_INPUT else None, view.of(name if is_many else None))
        for name in names
    ]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _outputs(work: Work, timeout: float, task: _Task) -> Iterator[Output]:
    try:
        file = open_source(task.name, timeout) if task.piped is None else File(task.piped)
        yield from work(file, task.view)
    except GistlightError as error:
        yield error
    except MemoryError:
        yield out_of_memory()
    except Exception as error:  # A fault of ours on one source must not cost the others.
        yield internal_error(type(error).__name__)


def _results(
    outputs: Callable[[_Task], Iterator[Output]], tasks: list[_Task], processes: int
) -> Generator[Iterable[Output]]:
    if processes <= 1:
        yield from map(outputs, tasks)
        return
    from gistlight.cli.workers import map_in_order  # One source needs no pool.

    with closing(map_in_order(partial(_collected, outputs), tasks, processes)) as results:
        for result in results:
            yield [internal_error("its process died")] if result is None else result


def _collected(outputs: Callable[[_Task], Iterator[Output]], task: _Task) -> list[Output]:
    return list(outputs(task))
