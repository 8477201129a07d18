"""What the rewrite gives. Like the records in model.py, these turn into JSON field for field."""

from dataclasses import dataclass
from typing import Literal

from gistlight.model import Excerpt, Sentence

Doubt = Literal["number", "name", "negation", "content"]


@dataclass(frozen=True, slots=True)
class Claim:
    """A sentence that the model wrote."""

    text: str
    supported: bool
    sources: tuple[Sentence | Excerpt, ...]  # the closest first
    doubt: Doubt | None = None  # what the page does not bear out


@dataclass(frozen=True, slots=True)
class Models:
    models: tuple[str, ...]
    default: str | None
