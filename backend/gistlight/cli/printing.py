"""Each source's outputs onto standard output and standard error."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from typing import TextIO

from gistlight.cli.views import View, printable
from gistlight.errors import GistlightError
from gistlight.model import Notice

# Text goes to standard output; notices and errors go to standard error.
Output = str | Notice | GistlightError
Write = Callable[[str, TextIO], None]


def report(name: str, view: View, outputs: Iterable[Output], write: Write) -> bool:
    """Print one source's outputs, and say whether it failed."""
    failed = printed = False
    for output in outputs:
        if isinstance(output, str):
            if output:
                write(output, sys.stdout)
                printed = True
            continue
        write(printable(f"gistlight: {name}: {output.message}"), sys.stderr)
        if isinstance(output, GistlightError):
            failed = True
            if view.style == "json" and not printed:
                write(view.json(output.as_json()), sys.stdout)
    return failed


def writers(count: int) -> Iterator[Write]:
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
