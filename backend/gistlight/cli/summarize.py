"""`gistlight summarize`."""

from argparse import ArgumentParser, Namespace
from typing import get_args

import gistlight
from gistlight.cli.sources import add_source_arguments, print_each
from gistlight.model import Method


def add_arguments(parser: ArgumentParser) -> None:
    add_source_arguments(parser)
    parser.add_argument("--method", choices=get_args(Method), help="how sentences are ranked")
    parser.add_argument("--sentences", type=int, metavar="N", help="the most sentences")


def run(arguments: Namespace) -> int:
    method, sentences = arguments.method, arguments.sentences
    return print_each(
        arguments,
        lambda data: gistlight.summarize(data, method=method, sentences=sentences),
        lambda summary: "\n".join(sentence.text for sentence in summary.sentences),
    )
