"""Where `gistlight setup` keeps its files. The folder may hold the user's own as well."""

import sys
from pathlib import Path

from platformdirs import user_data_path

HOST_NAME = "gistlight"


class Places:
    def __init__(self) -> None:
        self.folder: Path = user_data_path("gistlight", appauthor=False)
        self.record = self.folder / "setup.json"
        self.extension = self.folder / "extension"
        self.firefox_package = self.folder / "gistlight-firefox.xpi"
        self.launcher = self.folder / ("host.bat" if sys.platform == "win32" else "host")
        self.lock = self.folder / "start.lock"
        self.log = self.folder / "serve.log"
