"""`gistlight serve`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from gistlight.paths import extension_folder

DEFAULT_PORT = 4478


def add_arguments(parser: ArgumentParser) -> None:
    add_port(parser, "the port on 127.0.0.1, or 0 for any free one")
    parser.add_argument(
        "--idle-exit", type=float, metavar="SECONDS", help="exit after this long with no request"
    )


def add_port(parser: ArgumentParser, meaning: str) -> None:
    parser.add_argument(
        "--port",
        type=_port_number,
        default=DEFAULT_PORT,
        metavar="N",
        help=f"{meaning} (default: %(default)s)",
    )


def _port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError("give a number from 0 to 65535")
    return int(text)


def run(arguments: Namespace) -> int:
    from gistlight.server.listen import HOST, listen, serve  # --help needs no Flask.

    server = listen(arguments.port)
    folder = extension_folder()
    print(
        f"Gistlight is running at http://{HOST}:{server.getsockname()[1]} (Ctrl-C stops it).\n\n"
        "To load the extension:\n"
        "  Chrome   chrome://extensions > Developer mode > Load unpacked, and choose\n"
        f"           {folder}\n"
        "  Firefox  about:debugging#/runtime/this-firefox > Load Temporary Add-on, and choose\n"
        f"           {folder / 'manifest.json'}",
        flush=True,
    )
    serve(server, arguments.idle_exit)
    return 0
