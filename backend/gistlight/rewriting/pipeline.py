"""The rewrite from end to end."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass

from gistlight.article import split_article
from gistlight.errors import GistlightError
from gistlight.model import Document, Options, Summary
from gistlight.rewriting.chat import stream_chat
from gistlight.rewriting.config import load_settings
from gistlight.rewriting.models import choose_model
from gistlight.rewriting.prompt import build_prompt
from gistlight.rewriting.reply import whole_sentences
from gistlight.rewriting.results import Claim
from gistlight.rewriting.support import Evidence
from gistlight.text.language import load_language

# A small model may run on far past the length asked for.
_MOST_SENTENCES = 12


@dataclass(frozen=True)
class Rewrite:
    model: str
    # None is a moment without news: the caller's chance to notice that its reader has left.
    # Closing the generator stops the model.
    claims: Generator[Claim | None]


def start_rewrite(
    document: Document, summary: Summary, options: Options, model: str | None
) -> Rewrite:
    """Raises at once if there is no server or no model. Later failures come from `claims`."""
    digest = summary.discussion.sentences if summary.discussion else ()
    if not summary.sentences and not digest:
        raise GistlightError(
            "nothing_to_rewrite", "The summary is empty, so there is nothing to rewrite."
        )
    settings = load_settings()
    model = choose_model(settings, model)
    most = min(options.sentences or _MOST_SENTENCES, _MOST_SENTENCES)
    length = min(len(summary.sentences) + min(len(digest), 2), most, 8)
    article = split_article(document, load_language(summary.language))
    pieces = stream_chat(settings, model, build_prompt(summary, options.query, length))
    return Rewrite(model, _claims(pieces, Evidence(article, digest), most))


def _claims(pieces: Generator[str], evidence: Evidence, most: int) -> Generator[Claim | None]:
    said: set[str] = set()
    repeats = 0
    with closing(pieces):
        for text in whole_sentences(pieces, evidence.language):
            repeats += text in said
            if not text or text in said:
                yield None
            else:
                said.add(text)
                yield evidence.check(text)
            if len(said) == most or repeats > 2:  # A model that loops has no more to say.
                return
    if not said:
        raise GistlightError("empty_reply", "The model wrote nothing. Try another model.", 502)
