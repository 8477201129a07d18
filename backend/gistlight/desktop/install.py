"""Registering the native host and placing the extension, and undoing exactly that."""

import json
import shlex
import shutil
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from gistlight.desktop import registry
from gistlight.desktop.browsers import Browser, Family
from gistlight.desktop.builds import extension_id, files_in, write_package
from gistlight.desktop.places import HOST_NAME, Places
from gistlight.errors import GistlightError
from gistlight.paths import extension_folder


class Record(msgspec.Struct):
    """What setup has done, over all its runs."""

    format: int = 1
    extension_ids: set[str] = set()  # of store builds
    manifests: set[str] = set()
    registry_keys: set[str] = set()
    new_folders: set[str] = set()


def read_record() -> Record | None:
    path = Places().record
    try:
        return msgspec.json.decode(path.read_bytes(), type=Record)
    except FileNotFoundError:
        return None
    except msgspec.DecodeError:
        message = f"{path} is damaged. Delete it, then run gistlight setup."
        raise GistlightError("bad_setup", message) from None


def host_manifest(family: Family, store_ids: Iterable[str]) -> dict[str, object]:
    manifest: dict[str, object] = {
        "name": HOST_NAME,
        "description": "Starts the Gistlight backend",
        "path": str(Places().launcher),
        "type": "stdio",
    }
    ids = {extension_id(family), *(each for each in store_ids if family_of(each) == family)}
    if family == "firefox":
        return manifest | {"allowed_extensions": sorted(ids)}
    return manifest | {"allowed_origins": [f"chrome-extension://{each}/" for each in sorted(ids)]}


def family_of(store_id: str) -> Family:
    return "chrome" if store_id.isalpha() else "firefox"


def install(browsers: Sequence[Browser], store_ids: Iterable[str] = ()) -> None:
    places, record = Places(), read_record() or Record()
    record.extension_ids.update(store_ids)
    _make_folder(places.folder, record)
    try:
        _write_launcher(places.launcher)
        _copy_extension(places.extension)
        write_package("firefox", places.firefox_package)
        for browser in browsers:
            _register(browser, record)
    finally:  # What was done before a failure can still be undone.
        places.record.write_bytes(msgspec.json.encode(record, order="deterministic"))


def uninstall() -> bool:
    """Gives whether there was anything to remove."""
    places, record = Places(), read_record()
    if record is None:
        return False
    for key in record.registry_keys:
        registry.delete(key)
    shutil.rmtree(places.extension, ignore_errors=True)
    own = (places.launcher, places.firefox_package, places.lock, places.log, places.record)
    for path in (*map(Path, record.manifests), *own):
        path.unlink(missing_ok=True)
    for folder in sorted(record.new_folders, reverse=True):
        with suppress(OSError):  # It holds someone else's files by now.
            Path(folder).rmdir()
    return True


def _register(browser: Browser, record: Record) -> None:
    content = json.dumps(host_manifest(browser.family, record.extension_ids), indent=2)
    for registration in browser.registrations():
        _make_folder(registration.manifest.parent, record)
        registration.manifest.write_text(content)
        record.manifests.add(str(registration.manifest))
        if registration.registry_key:
            registry.write(registration.registry_key, str(registration.manifest))
            record.registry_keys.add(registration.registry_key)


def _make_folder(folder: Path, record: Record) -> None:
    missing = [str(each) for each in (folder, *folder.parents) if not each.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    record.new_folders.update(missing)


def _copy_extension(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files_in(extension_folder()).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _write_launcher(path: Path) -> None:
    """A manifest can give its program no arguments, and a browser lacks the shell's PATH."""
    arguments = "-P -m gistlight.desktop.host"
    if sys.platform == "win32":
        python = sys.executable.replace("%", "%%")
        # Code page 65001 is UTF-8. Given the browser's pipe, chcp would swallow the message.
        script = f'@echo off\r\nchcp 65001 <nul >nul\r\n"{python}" {arguments}\r\n'
    else:
        script = f"#!/bin/sh\nexec {shlex.quote(sys.executable)} {arguments}\n"
    path.write_bytes(script.encode())
    path.chmod(0o755)
