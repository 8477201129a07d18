"""What `summarize` and `extract` share: reading each source and printing its result."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec

from gistlight.errors import GistlightError

Result = TypeVar("Result")


def add_source_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sources", nargs="+", metavar="SOURCE", help="a file, or - for stdin")
    parser.add_argument("--json", action="store_true", help="print one JSON object per source")


def print_each(
    arguments: Namespace, work: Callable[[bytes], Result], render: Callable[[Result], str]
) -> int:
    for source in arguments.sources:
        try:
            data = sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
        except OSError as error:
            raise GistlightError("unreadable", f"{source}: {error.strerror}.") from None
        result = work(data)
        print(msgspec.json.encode(result).decode() if arguments.json else render(result))
    return 0
