"""The sources named on the command line, with folders opened."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

STANDARD_INPUT = "-"


def expand(sources: Sequence[str]) -> list[str]:
    names: list[str] = []
    for source in sources:
        # An empty folder stays in the list, and is reported as a source that cannot be read.
        names += (os.path.isdir(source) and list(_files_in(Path(source)))) or [source]  # noqa: PTH112
    return names


def _files_in(folder: Path) -> Iterator[str]:
    """By name, at any depth. Not hidden files, nor what a browser saves beside a page."""
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        yield str(folder)
        return
    page_assets = {f"{path.stem}_files" for path in paths if path.suffix.lower().startswith(".htm")}
    for path in paths:
        if path.is_file():
            yield str(path)
        elif path.is_dir() and not path.is_symlink() and path.name not in page_assets:
            yield from _files_in(path)
