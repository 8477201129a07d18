"""What `summarize` and `extract` share: each source is read, worked on and printed in turn."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, nullcontext
from dataclasses import dataclass
from functools import partial
from typing import TextIO

from gistlight.cli.sources import STANDARD_INPUT, expand
from gistlight.cli.views import STYLES, View, printable
from gistlight.errors import GistlightError
from gistlight.model import Notice
from gistlight.read.formats.file import File
from gistlight.sources import TIMEOUT_SECONDS, is_address, open_source, read_stream

# Text goes to standard output; notices and errors go to standard error.
Output = str | Notice | GistlightError
Work = Callable[[File, View], Iterable[Output]]


@dataclass(frozen=True)
class _Task:
    name: str
    piped: bytes | None
    view: View


def add_batch_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "sources",
        nargs="*",
        metavar="SOURCE",
        help="a file (HTML, MHTML, text, Markdown, PDF), a folder, an http(s) address, or - for "
        "standard input, which is also the default",
    )
    output = parser.add_argument_group("output").add_mutually_exclusive_group()
    output.add_argument(
        "--format", choices=STYLES, help="By default terminal, or plain when piped."
    )
    for style, purpose in (
        ("json", "The API's reply, one line a source."),
        ("markdown", "Markdown."),
    ):
        output.add_argument(
            f"--{style}", dest="format", action="store_const", const=style, help=purpose
        )
    running = parser.add_argument_group("running")
    running.add_argument(
        "-j",
        "--jobs",
        type=_positive,
        metavar="N",
        help="Sources at a time. By default one a core.",
    )
    running.add_argument(
        "--timeout",
        type=_positive,
        default=TIMEOUT_SECONDS,
        metavar="SECONDS",
        help="The longest a download may take. By default %(default)g.",
    )


def _positive(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not 0 < float(text) < 1e6:
        raise ArgumentTypeError("give a number above 0")
    return float(text)


def run_batch(arguments: Namespace, work: Work) -> int:
    """The exit code: 1 if any source failed."""
    tasks = _tasks(arguments)
    processes = min(int(arguments.jobs or _cores()), len(tasks), 61)  # 61 is Windows's limit.
    failed = False
    with closing(_results(partial(_outputs, work, arguments.timeout), tasks, processes)) as results:
        for task, outputs, write in zip(tasks, results, _writers(len(tasks)), strict=True):
            if heading := task.view.heading(first=task is tasks[0]):
                write(heading, sys.stdout)
            failed |= _report(task, outputs, write)
    return int(failed)


def _report(task: _Task, outputs: Iterable[Output], write: Callable[[str, TextIO], None]) -> bool:
    """Print one source's outputs, and say whether it failed."""
    failed = printed = False
    for output in outputs:
        if isinstance(output, str):
            if output:
                write(output, sys.stdout)
                printed = True
            continue
        write(printable(f"gistlight: {task.name}: {output.message}"), sys.stderr)
        if isinstance(output, GistlightError):
            failed = True
            if task.view.style == "json" and not printed:
                write(task.view.json(output.as_json()), sys.stdout)
    return failed


def _tasks(arguments: Namespace) -> list[_Task]:
    if not arguments.sources and not is_address(arguments.url) and sys.stdin.isatty():
        message = "Give a file, a folder or an address, or pipe text in. See --help."
        raise GistlightError("bad_option", message, 400)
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
    except Exception as error:  # A fault of ours on one source must not cost the others.
        yield _crash(type(error).__name__)


def _crash(cause: str) -> GistlightError:
    message = f"Gistlight failed on this input ({cause}). Please report it."
    return GistlightError("internal_error", message, 500)


def _results(
    outputs: Callable[[_Task], Iterator[Output]], tasks: list[_Task], processes: int
) -> Generator[Iterable[Output]]:
    if processes <= 1:
        yield from map(outputs, tasks)
        return
    from gistlight.cli.workers import map_in_order  # One source needs no pool.

    with closing(map_in_order(partial(_collected, outputs), tasks, processes)) as results:
        for result in results:
            yield [_crash("its process died")] if result is None else result


def _collected(outputs: Callable[[_Task], Iterator[Output]], task: _Task) -> list[Output]:
    return list(outputs(task))


def _writers(count: int) -> Iterator[Callable[[str, TextIO], None]]:
    """A way to print for each source. On a terminal, a progress bar stays below the output."""
    if count == 1 or not sys.stderr.isatty():
        yield from [_print] * count
        return
    from tqdm import tqdm

    def above_bar(text: str, stream: TextIO) -> None:
        with tqdm.external_write_mode(stream) if stream.isatty() else nullcontext():
            _print(text, stream)

    tqdm.monitor_interval = 0  # Its thread would be running when the workers are forked.
    for _ in tqdm(range(count), unit=" sources", leave=False):
        yield above_bar


def _print(text: str, stream: TextIO) -> None:
    print(text, file=stream, flush=True)
