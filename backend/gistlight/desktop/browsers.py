"""The browsers we know, and where each looks for native messaging hosts."""

import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gistlight.desktop.places import HOST_NAME, Places

Family = Literal["chrome", "firefox"]


@dataclass(frozen=True)
class Registration:
    manifest: Path
    registry_key: str | None = None  # under HKEY_CURRENT_USER; it names the manifest


@dataclass(frozen=True)
class Browser:
    name: str
    family: Family
    programs: tuple[str, ...]
    # Its folder under ~/.config, ~/Library/Application Support and ~/AppData.
    linux: str
    macos: str
    windows: str
    registry: str

    def is_installed(self) -> bool:
        # On Linux, profiles made before Firefox 147 stay where they were.
        if self.family == "firefox" and (Path.home() / ".mozilla/firefox").is_dir():
            return True
        return self._profiles().is_dir() or any(map(shutil.which, self.programs))

    def registrations(self) -> list[Registration]:
        own = self._registration()
        # On macOS and Windows, Brave has been seen to look only where Chrome does.
        if self.name == "Brave" and sys.platform in ("darwin", "win32"):
            return [own, CHROME._registration()]
        return [own]

    def _registration(self) -> Registration:
        if sys.platform == "win32":
            key = rf"Software\{self.registry}\NativeMessagingHosts\{HOST_NAME}"
            return Registration(Places().folder / f"host-{self.family}.json", key)
        if self.family == "chrome":
            folder = self._profiles() / "NativeMessagingHosts"
        elif sys.platform == "darwin":
            folder = self._profiles().parent / "Mozilla/NativeMessagingHosts"
        else:
            folder = Path.home() / ".mozilla/native-messaging-hosts"
        return Registration(folder / f"{HOST_NAME}.json")

    def _profiles(self) -> Path:
        if sys.platform == "win32":
            return Path.home() / "AppData" / self.windows
        if sys.platform == "darwin":
            return Path.home() / "Library/Application Support" / self.macos
        return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / self.linux


CHROME = Browser(
    "Chrome",
    "chrome",
    ("google-chrome", "google-chrome-stable"),
    linux="google-chrome",
    macos="Google/Chrome",
    windows="Local/Google/Chrome",
    registry=r"Google\Chrome",
)
BROWSERS = (
    CHROME,
    Browser(
        "Chromium",
        "chrome",
        ("chromium", "chromium-browser"),
        linux="chromium",
        macos="Chromium",
        windows="Local/Chromium",
        registry="Chromium",
    ),
    Browser(
        "Edge",
        "chrome",
        ("microsoft-edge", "microsoft-edge-stable"),
        linux="microsoft-edge",
        macos="Microsoft Edge",
        windows="Local/Microsoft/Edge",
        registry=r"Microsoft\Edge",
    ),
    Browser(
        "Brave",
        "chrome",
        ("brave-browser", "brave"),
        linux="BraveSoftware/Brave-Browser",
        macos="BraveSoftware/Brave-Browser",
        windows="Local/BraveSoftware/Brave-Browser",
        registry=r"BraveSoftware\Brave-Browser",
    ),
    Browser(
        "Firefox",
        "firefox",
        ("firefox", "firefox-esr"),
        linux="mozilla/firefox",
        macos="Firefox",
        windows="Roaming/Mozilla/Firefox",
        registry="Mozilla",
    ),
)


def installed_browsers() -> list[Browser]:
    return [browser for browser in BROWSERS if browser.is_installed()]
