"""The extension's files, its ids, and a package for each browser's store."""

import base64
import hashlib
import json
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from gistlight.desktop.browsers import Family
from gistlight.paths import extension_folder


def files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def read_manifest() -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads((extension_folder() / "manifest.json").read_bytes())
    return manifest


def extension_id(family: Family) -> str:
    """Chrome's is a hash of the manifest's key, in the letters a to p."""
    manifest = read_manifest()
    if family == "firefox":
        return str(manifest["browser_specific_settings"]["gecko"]["id"])
    digest = hashlib.sha256(base64.b64decode(manifest["key"])).hexdigest()
    return "".join(chr(ord("a") + int(digit, 16)) for digit in digest[:32])


def store_manifest(family: Family) -> dict[str, Any]:
    """The source manifest serves both browsers. A store wants none of the other's keys."""
    manifest = read_manifest()
    del manifest["key"]  # Chrome's store assigns its own.
    if family == "firefox":
        del manifest["minimum_chrome_version"], manifest["background"]["service_worker"]
        manifest["optional_host_permissions"].remove("file:///*")
    else:
        del manifest["browser_specific_settings"], manifest["background"]["scripts"]
        del manifest["action"]["default_area"]
        # Only Firefox has to ask for a PDF's site.
        manifest["optional_host_permissions"].remove("*://*/*")
    return manifest


def write_package(family: Family, path: Path) -> None:
    files = files_in(extension_folder())
    files["manifest.json"] = json.dumps(store_manifest(family), indent=2).encode()
    with ZipFile(path, "w") as package:
        for name, content in files.items():
            entry = ZipInfo(name)  # Dated 1980, so the same source gives the same bytes.
            entry.external_attr = 0o644 << 16
            package.writestr(entry, content, ZIP_DEFLATED)


if __name__ == "__main__":
    Path("dist").mkdir(exist_ok=True)
    write_package("chrome", Path("dist/gistlight-chrome.zip"))
    write_package("firefox", Path("dist/gistlight-firefox.zip"))
