"""The `gistlight` command. Each subcommand is a module with add_arguments and run."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from gistlight.errors import GistlightError
from gistlight.version import VERSION

COMMANDS = {
    "summarize": "print the sentences that matter",
    "extract": "print a page's article and comments",
    "serve": "run the backend for the extension and the HTTP API",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="gistlight", description="The few sentences of a page that matter."
    )
    parser.add_argument("--version", action="version", version=f"gistlight {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=f"{purpose.capitalize()}.")
        if words[:1] == [name]:  # Import only the command that runs.
            module = import_module(f"gistlight.cli.{name}")
            module.add_arguments(command)
    arguments = parser.parse_args(words)
    try:
        return int(module.run(arguments))
    except GistlightError as error:
        print(f"gistlight: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
