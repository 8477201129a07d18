"""The models that run on the server itself, and the choice of one."""

import re

import msgspec

from gistlight.errors import GistlightError
from gistlight.rewriting.chat import server_failure
from gistlight.rewriting.config import Settings
from gistlight.rewriting.connection import RefusedError, request_lines
from gistlight.rewriting.results import Models

RECOMMENDED = "gemma3:4b"
_LIST_SECONDS = 10
_CLOUD_NAME = re.compile(r"[:-]cloud$", re.IGNORECASE)
_CANNOT_WRITE = re.compile(r"embed|minilm|rerank|\bbge-", re.IGNORECASE)


class _Listed(msgspec.Struct):
    id: str


class _List(msgspec.Struct):
    data: list[_Listed] | None  # Ollama with no models gives null.


class _Tag(msgspec.Struct):
    name: str = ""
    remote_host: str | None = None
    remote_model: str | None = None


class _Tags(msgspec.Struct):
    models: list[_Tag] | None = None


def list_models(settings: Settings) -> Models:
    try:
        listed = msgspec.json.decode(_get(f"{settings.url}/models", settings), type=_List)
    except RefusedError as refusal:
        raise (server_failure(refusal) if refusal.status != 404 else _other_server()) from None
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise _other_server() from None
    forwarded = _forwarded(settings)
    names = tuple(
        name
        for name in (each.id for each in listed.data or ())
        if _untagged(name) not in forwarded and not _CLOUD_NAME.search(name)
        if not _CANNOT_WRITE.search(name)
    )
    return Models(
        names, _find(settings.model, names) if settings.model else next(iter(names), None)
    )


def choose_model(settings: Settings, asked: str | None) -> str:
    """Only a listed model: Ollama forwards even an unlisted NAME:cloud to its cloud."""
    local = list_models(settings)
    if chosen := _find(asked, local.models) if asked else local.default:
        return chosen
    if not local.models:
        message = (
            f"The model server has no local model. With Ollama, run: ollama pull {RECOMMENDED}"
        )
        raise GistlightError("no_model", message, 503)
    message = (
        f"The model {(asked or settings.model or '')[:80]!a} is not among those that run on the "
        "model server (cloud models are never used). "
        f"Choose one of: {', '.join(local.models[:20])}."
    )
    raise GistlightError("unknown_model", message, 400 if asked else 503)


def _forwarded(settings: Settings) -> set[str]:
    """A copy of a cloud model can have any name. Only Ollama's own list gives it away."""
    try:
        tags = _get(f"{settings.url.removesuffix('/v1')}/api/tags", settings)
        models = msgspec.json.decode(tags, type=_Tags).models or ()
    except RefusedError as refusal:
        if refusal.status == 500:
            raise server_failure(refusal) from None
        return set()  # It is not Ollama.
    except (msgspec.DecodeError, UnicodeDecodeError):
        return set()
    return {_untagged(tag.name) for tag in models if tag.remote_host or tag.remote_model}


def _get(url: str, settings: Settings) -> bytes:
    return b"".join(request_lines(url, None, min(settings.timeout, _LIST_SECONDS)))


def _find(wanted: str, names: tuple[str, ...]) -> str | None:
    return next((name for name in names if _untagged(name) == _untagged(wanted)), None)


def _untagged(name: str) -> str:
    return name.lower().removesuffix(":latest")


def _other_server() -> GistlightError:
    message = "The model server gave no list of models. Check its address, which ends in /v1."
    return GistlightError("no_model_server", message, 502)
