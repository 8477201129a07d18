"""Flags made from the request schema, so that the command offers all that the API does."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from typing import Any

from gistlight.request import Request, option_schemas, options_of, validate

_METAVARS = {"integer": "N", "number": "X"}


def add_flags(parser: ArgumentParser, schema: type) -> None:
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
