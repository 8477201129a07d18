"""The flags that `summarize` and `extract` share."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from typing import Any

from gistlight.cli.views import STYLES
from gistlight.request import Request, option_schemas, options_of, validate
from gistlight.sources import TIMEOUT_SECONDS

_METAVARS = {"integer": "N", "number": "X"}


def add_request_flags(parser: ArgumentParser, schema: type) -> None:
    """Made from the request schema, so that the command offers all that the API does."""
    group = parser.add_argument_group("reading and ranking")
    for name, field in option_schemas(schema).items():
        settings: dict[str, Any] = {"metavar": _METAVARS.get(field.get("type"), name.upper())}
        if field.get("type") == "boolean":
            settings = {"action": BooleanOptionalAction}
        elif "enum" in field:
            settings = {"choices": field["enum"]}
        flags = ["-n"] * (name == "sentences") + [f"--{name.replace('_', '-')}"]
        group.add_argument(*flags, help=field["description"], **settings)


def request_of(arguments: Namespace, schema: type[Request]) -> Request:
    """Checked whole before any source is read."""
    given = {name: getattr(arguments, name) for name in option_schemas(schema)}
    request = validate(given, schema, from_strings=True)
    options_of(request)
    return request


def add_batch_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "sources",
        nargs="*",
        metavar="SOURCE",
        help="a file (HTML, MHTML, text, Markdown, PDF), a folder, an http(s) address, or - for "
        "standard input, which is also the default",
    )
    output = parser.add_argument_group("output").add_mutually_exclusive_group()
    output.add_argument(
        "--format", choices=STYLES, help="By default terminal, or plain when piped."
    )
    for style, purpose in (
        ("json", "The API's reply, one line a source."),
        ("markdown", "Markdown."),
    ):
        output.add_argument(
            f"--{style}", dest="format", action="store_const", const=style, help=purpose
        )
    running = parser.add_argument_group("running")
    running.add_argument(
        "-j",
        "--jobs",
        type=_positive,
        metavar="N",
        help="Sources at a time. By default one a core.",
    )
    running.add_argument(
        "--timeout",
        type=_positive,
        default=TIMEOUT_SECONDS,
        metavar="SECONDS",
        help="The longest a download may take. By default %(default)g.",
    )


def _positive(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not 0 < float(text) < 1e6:
        raise ArgumentTypeError("give a number above 0")
    return float(text)
