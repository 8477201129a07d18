"""`gistlight setup`."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from gistlight.desktop.browsers import Browser, installed_browsers
from gistlight.desktop.install import install, uninstall
from gistlight.desktop.places import Places
from gistlight.errors import GistlightError

_CHROME_STEPS = """\
In {names}: open chrome://extensions, turn on Developer mode, press Load unpacked, and choose
  {places.extension}
Then pin it from the puzzle-piece menu. If it is already loaded, press its reload button."""

_FIREFOX_STEPS = """\
In Firefox: open about:debugging#/runtime/this-firefox, press Load Temporary Add-on, and choose
  {places.firefox_package}
Firefox drops a temporary add-on when it quits. To keep it across restarts:
  ESR, Developer Edition, Nightly: set xpinstall.signatures.required to false in about:config,
    then open that file from about:addons > Install Add-on From File.
  Regular Firefox keeps only signed add-ons. Mozilla signs for free, with no listing:
    run `make sign` in the source folder (docs/extension.md), and install the file it gives."""


def add_arguments(parser: ArgumentParser) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--remove", action="store_true", help="undo everything that setup did")
    choice.add_argument(
        "--extension-id",
        type=_extension_id,
        action="append",
        default=[],
        metavar="ID",
        help="also admit a store's or a signed build, which has an id of its own",
    )


def _extension_id(text: str) -> str:
    if not re.fullmatch(r"[a-p]{32}|[\w.-]*@[\w.-]+|\{[0-9a-f-]{36}\}", text, re.ASCII):
        raise ArgumentTypeError(
            "give the 32 letters that chrome://extensions shows, or Firefox's name@domain"
        )
    return text


def run(arguments: Namespace) -> int:
    try:
        print(_remove() if arguments.remove else _set_up(arguments.extension_id))
    except OSError as error:
        message = f"Could not write {error.filename or 'the registry'}: {error.strerror}."
        raise GistlightError("setup_failed", message) from None
    return 0


def _remove() -> str:
    if not uninstall():
        return "Nothing to remove."
    return "Removed the host and the extension's files. Remove the extension in your browser too."


def _set_up(store_ids: list[str]) -> str:
    browsers = installed_browsers()
    if not browsers:
        message = (
            "Found no Chrome, Chromium, Edge, Brave or Firefox. Start yours once and try again, "
            "or run gistlight serve yourself."
        )
        raise GistlightError("no_browser", message)
    install(browsers, store_ids)
    parts = [f"The backend will now start by itself for {_names(browsers)}."]
    parts.append("One step is left: load the extension.")
    if chromes := [browser for browser in browsers if browser.family == "chrome"]:
        parts.append(_CHROME_STEPS.format(names=_names(chromes), places=Places()))
    if len(chromes) < len(browsers):
        parts.append(_FIREFOX_STEPS.format(places=Places()))
    return "\n\n".join(parts)


def _names(browsers: list[Browser]) -> str:
    *others, last = (browser.name for browser in browsers)
    return f"{', '.join(others)} and {last}" if others else last
