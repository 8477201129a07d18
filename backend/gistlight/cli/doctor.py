"""`gistlight doctor`."""

import platform
from argparse import ArgumentParser, Namespace

from gistlight.cli.serve import add_port
from gistlight.desktop.checks import examine
from gistlight.version import VERSION


def add_arguments(parser: ArgumentParser) -> None:
    add_port(parser, "the port in the extension's settings")


def run(arguments: Namespace) -> int:
    print(f"Gistlight {VERSION}, Python {platform.python_version()}, {platform.system()}\n")
    problems = 0
    for finding in examine(arguments.port):
        print(f"{'ok' if finding.ok else 'PROBLEM':8} {finding.subject:10} {finding.message}")
        problems += not finding.ok
    return 1 if problems else 0
