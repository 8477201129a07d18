"""The `gistlight` command. Each subcommand is a module with add_arguments and run."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from gistlight.errors import GistlightError
from gistlight.version import VERSION

COMMANDS = {
    "summarize": "print the sentences that matter",
    "extract": "print a page's article and comments",
    "serve": "run the backend for the extension and the HTTP API",
    "setup": "let your browsers start the backend by themselves",
    "doctor": "check the port, the versions and the browsers' set-up",
}


def main(argv: Sequence[str] | None = None) -> int:
    """The exit code: 0, 1 if a source or the work failed, 2 for wrong usage, or 128 + a signal."""
    _prepare_process()
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except GistlightError as error:
        print(f"gistlight: {error}", file=sys.stderr)
        return 2 if error.code == "bad_option" else 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python would try again at exit to write what is left, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 141
        print(f"gistlight: {error}", file=sys.stderr)
        return 1


def _prepare_process() -> None:
    # Our matrices are small: BLAS threads only slow the start, and fight our own workers for cores.
    for library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(library, "1")
    # Imports and page trees make many objects at once. Collecting them less often saves about a
    # seventh of the time to read a page, and the last collection, at exit, is of no use at all.
    gc.set_threshold(50_000, 10, 10)
    atexit.register(gc.freeze)
    for name in "stdin", "stdout", "stderr":
        if getattr(sys, name) is None:  # as when it is closed, or under pythonw
            setattr(sys, name, Path(os.devnull).open("r+"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")


def _run(words: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="gistlight", description="The few sentences of a page that matter."
    )
    parser.add_argument("--version", action="version", version=f"gistlight {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(
            name,
            help=purpose,
            description=f"{purpose[0].upper()}{purpose[1:]}.",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        if words[:1] == [name]:  # Import only the command that runs.
            module = import_module(f"gistlight.cli.{name}")
            module.add_arguments(command)
            # Unlike parse_args, this allows flags between sources.
            return int(module.run(command.parse_intermixed_args(words[1:])))
    parser.parse_args(words)  # With no command, this prints the help or the version, and exits.
    return 2
