"""Which model server to use. Only the user's config file and environment say, never a request."""

import os
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import msgspec
import platformdirs

from gistlight.errors import GistlightError
from gistlight.read.formats.file import File

FORMAT_VERSION = 1


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    url: str = "http://127.0.0.1:11434/v1"  # Ollama's default
    model: str | None = None
    # The longest silence. A laptop may take minutes to load a model and read the prompt.
    timeout: Annotated[float, msgspec.Meta(gt=0, le=86_400)] = 180


class _ConfigFile(msgspec.Struct, forbid_unknown_fields=True):
    version: Annotated[int, msgspec.Meta(le=FORMAT_VERSION)] = FORMAT_VERSION
    rewrite: Settings = Settings()


def config_path() -> Path:
    return platformdirs.user_config_path("gistlight", appauthor=False) / "config.toml"


def load_settings() -> Settings:
    """Read at each use, so that an edit needs no restart."""
    saved = _read_file(config_path()).rewrite
    url = (os.environ.get("GISTLIGHT_LLM_URL") or saved.url).strip().rstrip("/")
    model = os.environ.get("GISTLIGHT_LLM_MODEL") or saved.model or None
    return Settings(_checked(url), model, saved.timeout)


def _read_file(path: Path) -> _ConfigFile:
    try:
        return msgspec.toml.decode(File(path.read_bytes()).text, type=_ConfigFile)
    except FileNotFoundError:
        return _ConfigFile()
    except (OSError, GistlightError, msgspec.DecodeError) as error:
        raise GistlightError("bad_config", f"Correct {path}: {error}", 500) from None


def _checked(url: str) -> str:
    try:
        address = urlsplit(url)
        is_plain = url.isascii() and url.isprintable() and " " not in url and not address.username
        if (
            is_plain
            and address.scheme in ("http", "https")
            and address.hostname
            and address.port != 0
        ):
            return url if address.path else f"{url}/v1"
    except ValueError:
        pass
    message = (
        f"The model server's address must look like {Settings().url}. "
        f"Correct it in {config_path()} or GISTLIGHT_LLM_URL."
    )
    raise GistlightError("bad_config", message, 500)
