"""A streamed chat completion, as Ollama, llama.cpp and LM Studio all speak it."""

import time
from collections.abc import Generator
from contextlib import closing

import msgspec

from gistlight.errors import GistlightError
from gistlight.read.source import clean
from gistlight.rewriting.config import Settings
from gistlight.rewriting.connection import RefusedError, broke_off, request_lines, timed_out

# With the prompt, this stays well inside the 4,096 tokens of the smallest default context.
REPLY_TOKENS = 1_500
Messages = list[dict[str, str]]


class _Delta(msgspec.Struct):
    content: str | None = None  # Reasoning comes in other fields, which we never read.


class _Choice(msgspec.Struct):
    delta: _Delta | None = None
    finish_reason: str | None = None


class _Problem(msgspec.Struct):
    message: str = ""


class _Event(msgspec.Struct):
    choices: list[_Choice] | None = None
    error: _Problem | str | None = None


def stream_chat(settings: Settings, model: str, messages: Messages) -> Generator[str]:
    """The reply in pieces, some of them empty. Raises unless the model ended it itself."""
    request = {
        "model": model,
        "messages": messages,
        "stream": True,
        "temperature": 0,
        "max_tokens": REPLY_TOKENS,
        # Reasoning would delay the first sentence. Ollama reads the one, llama.cpp the other.
        "reasoning_effort": "none",
        "chat_template_kwargs": {"enable_thinking": False},
    }
    try:
        try:
            yield from _pieces(settings, request)
        except RefusedError as refusal:
            if refusal.status not in (400, 422):
                raise
            # A server or a model that cannot turn reasoning off refuses to be asked.
            del request["reasoning_effort"], request["chat_template_kwargs"]
            yield from _pieces(settings, request)
    except RefusedError as refusal:
        raise server_failure(refusal) from None


def _pieces(settings: Settings, request: object) -> Generator[str]:
    url = f"{settings.url}/chat/completions"
    last_event = time.monotonic()
    with closing(request_lines(url, msgspec.json.encode(request), settings.timeout)) as lines:
        for line in lines:
            field, _, data = line.strip().partition(b":")
            if field != b"data":
                if time.monotonic() - last_event > settings.timeout:  # Pings are no progress.
                    raise timed_out(settings.timeout)
                yield ""
                continue
            if data.strip() == b"[DONE]":
                return
            last_event = time.monotonic()
            for choice in _event(data).choices or ():
                yield (choice.delta and choice.delta.content) or ""
                if choice.finish_reason == "length":
                    raise cut_short()
                if choice.finish_reason:
                    return
    raise broke_off()


def _event(data: bytes) -> _Event:
    try:
        event = msgspec.json.decode(data, type=_Event)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise broke_off() from None
    if event.error:
        raise server_failure(RefusedError(500, data))
    return event


def server_failure(refusal: RefusedError) -> GistlightError:
    try:
        problem = msgspec.json.decode(refusal.body, type=_Event).error
    except (msgspec.DecodeError, UnicodeDecodeError):
        problem = None
    said = problem.message if isinstance(problem, _Problem) else problem
    cause = " ".join(clean(said or f"HTTP status {refusal.status}").split())[:200].rstrip(".")
    message = f"The model server failed: {cause}. Try again, or choose another model."
    return GistlightError("model_failed", message, 502)


def cut_short() -> GistlightError:
    message = (
        "The model's reply was cut off at the token limit. "
        "Ask for fewer sentences, or choose another model."
    )
    return GistlightError("reply_cut", message, 502)
