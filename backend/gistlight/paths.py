"""Where our files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def extension_folder() -> Path:
    """Inside the package when installed from a wheel; at the top of a checkout otherwise."""
    packaged = _PACKAGE / "extension"
    return packaged if packaged.is_dir() else _PACKAGE.parents[1] / "extension"
