"""`gistlight extract`."""

from argparse import ArgumentParser, Namespace

import gistlight
from gistlight.cli.sources import add_source_arguments, print_each


def add_arguments(parser: ArgumentParser) -> None:
    add_source_arguments(parser)


def run(arguments: Namespace) -> int:
    return print_each(arguments, gistlight.extract, lambda extraction: extraction.text)
