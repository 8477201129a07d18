"""`gistlight summarize`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial

from gistlight.cli.batch import Output, add_batch_arguments, run_batch
from gistlight.cli.flags import add_flags, request_of
from gistlight.cli.outline import summary_outline
from gistlight.cli.views import View
from gistlight.read.formats.file import File
from gistlight.request import SummarizeRequest, document_of, options_of

EXAMPLES = """\
  gistlight summarize https://example.com/post
  gistlight summarize paper.pdf --query "What are the limits?"
  gistlight summarize saved-pages/ -n 3 --json > summaries.jsonl"""


def add_arguments(parser: ArgumentParser) -> None:
    add_flags(parser, SummarizeRequest)
    add_batch_arguments(parser)
    parser.epilog = f"examples:\n{EXAMPLES}"


def run(arguments: Namespace) -> int:
    return run_batch(arguments, partial(_summarize, request_of(arguments, SummarizeRequest)))


def _summarize(request: SummarizeRequest, file: File, view: View) -> Iterator[Output]:
    from gistlight import pipeline  # --help needs no NumPy.

    summary = pipeline.summarize(document_of(request, file), options_of(request))
    if view.style == "json":
        yield view.json(summary)
        return
    url = request.get("url") or file.url
    yield view.show(summary_outline(summary, url, sections=view.style != "plain"))
    yield from summary.notices
