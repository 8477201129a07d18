"""`gistlight extract`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial

from gistlight.cli.batch import run_batch
from gistlight.cli.flags import add_batch_flags, add_request_flags, request_of
from gistlight.cli.outline import document_outline
from gistlight.cli.printing import Output
from gistlight.cli.views import Entry, View
from gistlight.errors import GistlightError
from gistlight.read.files import page_of
from gistlight.read.formats.file import File
from gistlight.read.given import document_of
from gistlight.request import ExtractRequest, options_of

EXAMPLES = """\
  gistlight extract https://example.com/post --markdown > post.md
  gistlight extract page.html --explain"""


def add_arguments(parser: ArgumentParser) -> None:
    add_request_flags(parser, ExtractRequest)
    parser.add_argument(
        "--explain", action="store_true", help="show each block of a page with its class and score"
    )
    add_batch_flags(parser)
    parser.epilog = f"examples:\n{EXAMPLES}"


def run(arguments: Namespace) -> int:
    work = _explain if arguments.explain else _extract
    return run_batch(arguments, partial(work, request_of(arguments, ExtractRequest)))


def _extract(request: ExtractRequest, file: File, view: View) -> Iterator[Output]:
    document = document_of(request, file)
    if view.style == "json":
        from gistlight import pipeline  # --help needs no NumPy.

        yield view.json(pipeline.extract(document, options_of(request)))
    elif not document.blocks and not document.comments:
        raise GistlightError("no_article", "There is no article here: no text was found.")
    else:
        url = request.get("url") or file.url
        yield view.show(document_outline(document, url, titled=view.style != "plain"))


def _explain(request: ExtractRequest, file: File, view: View) -> Iterator[Output]:
    from gistlight.read.html import explain

    if (page := page_of(file)) is None:
        raise GistlightError("not_a_page", "--explain is for web pages: HTML or MHTML.")
    blocks = explain(page.text, request.get("url") or page.url)
    if view.style == "json":
        yield view.json({"blocks": blocks})
    else:
        yield view.show(Entry("item", b.text, by=f"{b.label} {b.score:.2f}") for b in blocks)
