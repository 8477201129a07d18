"""`gistlight summarize`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial

from gistlight.cli.batch import run_batch
from gistlight.cli.flags import add_batch_flags, add_request_flags, request_of
from gistlight.cli.outline import summary_outline
from gistlight.cli.printing import Output
from gistlight.cli.views import View
from gistlight.errors import bad_option
from gistlight.model import Summary
from gistlight.read.formats.file import File
from gistlight.read.given import document_of
from gistlight.request import RewriteRequest, options_of

EXAMPLES = """\
  gistlight summarize https://example.com/post
  gistlight summarize paper.pdf --query "What are the limits?"
  gistlight summarize saved-pages/ -n 3 --json > summaries.jsonl"""


def add_arguments(parser: ArgumentParser) -> None:
    add_request_flags(parser, RewriteRequest)
    group = parser.add_argument_group("rewriting")
    group.add_argument(
        "--rewrite", action="store_true", help="Then have a local model retell it in plain words."
    )
    group.add_argument(
        "--show-unsupported",
        action="store_true",
        help="Also show the model's sentences that the page does not bear out.",
    )
    add_batch_flags(parser)
    parser.epilog = f"examples:\n{EXAMPLES}"


def run(arguments: Namespace) -> int:
    request = request_of(arguments, RewriteRequest)
    if arguments.rewrite:
        arguments.jobs = arguments.jobs or 1  # One model serves them all, and this way it streams.
        return run_batch(arguments, partial(_rewrite, request, arguments.show_unsupported))
    if arguments.model or arguments.show_unsupported:
        raise bad_option("--model and --show-unsupported go with --rewrite.")
    return run_batch(arguments, partial(_summarize, request))


def _summarize(request: RewriteRequest, file: File, view: View) -> Iterator[Output]:
    from gistlight.pipeline import summarize  # --help needs no NumPy.

    summary = summarize(document_of(request, file), options_of(request))
    return _shown(summary, request.get("url") or file.url, view)


def _shown(summary: Summary, url: str | None, view: View) -> Iterator[Output]:
    if view.style == "json":
        yield view.json(summary)
    else:
        yield view.show(summary_outline(summary, url, sections=view.style != "plain"))
        yield from summary.notices


def _rewrite(
    request: RewriteRequest, unsupported: bool, file: File, view: View
) -> Iterator[Output]:
    from gistlight.cli.rewrite import as_json, streamed
    from gistlight.pipeline import summarize
    from gistlight.rewriting.pipeline import start_rewrite

    document, options = document_of(request, file), options_of(request)
    summary = summarize(document, options)
    start = partial(start_rewrite, document, summary, options, request.get("model"))
    if view.style == "json":
        yield from as_json(start, view, summary)
    else:
        yield from _shown(summary, request.get("url") or file.url, view)
        yield from streamed(start, view, unsupported)
