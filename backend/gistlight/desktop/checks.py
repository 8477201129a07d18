"""What `gistlight doctor` looks at."""

import json
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO

from gistlight.desktop import host, registry
from gistlight.desktop.browsers import Browser, installed_browsers
from gistlight.desktop.builds import files_in
from gistlight.desktop.install import Record, host_manifest, read_record
from gistlight.desktop.launch import running_version
from gistlight.desktop.places import Places
from gistlight.errors import GistlightError
from gistlight.paths import extension_folder
from gistlight.version import VERSION

_RUN_SETUP = "Run: gistlight setup"


@dataclass(frozen=True)
class Finding:
    subject: str
    ok: bool
    message: str


def examine(port: int) -> Iterator[Finding]:
    yield Finding("Backend", *_check_port(port))
    record = read_record()
    if record is None:
        yield Finding(
            "Setup", False, f"Not done, so no browser can start the backend. {_RUN_SETUP}"
        )
        return
    yield Finding("Extension", *_check_extension())
    yield Finding("Host", *_check_host())
    browsers = installed_browsers()
    if not browsers:
        yield Finding("Browsers", False, "None found. Start yours once, then run gistlight setup.")
    for browser in browsers:
        yield Finding(browser.name, *_check_registration(browser, record))


def _check_port(port: int) -> tuple[bool, str]:
    try:
        version = running_version(port)
    except GistlightError as error:
        return False, error.message
    if version is None:
        return True, f"Not running, and port {port} is free for it."
    if version != VERSION:
        return False, (
            f"Version {version!a} is running on port {port}, but {VERSION} is installed. "
            "End that process; the next click starts the new one."
        )
    return True, f"Version {version} is running on port {port}."


def _check_extension() -> tuple[bool, str]:
    folder = Places().extension
    if files_in(folder) != files_in(extension_folder()):
        return False, f"The copy in {folder} is not that of version {VERSION}. {_RUN_SETUP}"
    return True, f"Version {VERSION} is in {folder}"


def _check_host() -> tuple[bool, str]:
    launcher = Places().launcher
    try:
        run = subprocess.run([launcher], input=host.encode({}), capture_output=True, timeout=30)
        version = host.decode(BytesIO(run.stdout)).get("version")
    except (OSError, subprocess.TimeoutExpired, GistlightError):
        return False, f"{launcher} does not run: Gistlight may have moved. {_RUN_SETUP}"
    if version != VERSION:
        return False, f"It starts version {version}, not {VERSION}. {_RUN_SETUP}"
    return True, f"{launcher} answers."


def _check_registration(browser: Browser, record: Record) -> tuple[bool, str]:
    for registration in browser.registrations():
        path, key = registration.manifest, registration.registry_key
        if not path.is_file() or (key and registry.read(key) != str(path)):
            return False, f"The host is not registered. {_RUN_SETUP}"
        try:
            content = json.loads(path.read_bytes())
        except (OSError, ValueError):
            content = None
        if content != host_manifest(browser.family, record.extension_ids):
            return False, f"{path} is not what setup wrote. {_RUN_SETUP}"
    return True, "The host is registered."
