"""The whole job: a document's sentences are ranked, and the best come back in reading order."""

from gistlight.article import split_article
from gistlight.errors import GistlightError
from gistlight.model import Document, Extraction, Options, Summary
from gistlight.rank.methods import METHODS
from gistlight.rank.select import pick_order, summary_length
from gistlight.text.language import detect_language, load_language, primary_tag

RANKING_DEPTH = 30


def extract(document: Document, options: Options) -> Extraction:
    return Extraction(
        title=document.title,
        author=document.author,
        date=document.date,
        language=_language_of(document, options),
        kind=document.kind,
        text=document.text,
        comments=document.comments,
    )


def summarize(document: Document, options: Options) -> Summary:
    language = load_language(_language_of(document, options))
    article = split_article(document, language)
    if not article.spans or document.kind in ("index", "login"):
        raise _no_article(document)
    scores = METHODS[options.method](article)
    length = summary_length(article, scores, options)
    order = pick_order(article, scores, max(length, RANKING_DEPTH))
    ranking = tuple(map(article.sentence, order))
    return Summary(
        title=document.title,
        language=language.code,
        method=options.method,
        kind=document.kind,
        sentences=tuple(sorted(ranking[:length], key=lambda sentence: sentence.index)),
        ranking=ranking,
        discussion=None,
        key_phrases=(),
        notices=(),
        sentence_count=len(article.spans),
        word_count=len(article.terms.token_term),
    )


def _language_of(document: Document, options: Options) -> str | None:
    prose = [block.text for block in document.blocks if block.kind not in ("code", "table")]
    if sum(map(len, prose)) < 300:
        prose += [document.title or "", *(comment.text for comment in document.comments[:20])]
    return primary_tag(options.language) or detect_language(" ".join(prose), document.language)


def _no_article(document: Document) -> GistlightError:
    if document.kind == "login":
        return GistlightError("login_page", "This is a sign-in page. Sign in, then try again.")
    if document.kind == "index":
        return GistlightError("no_article", "This page lists other pages. Open one of them.")
    return GistlightError("no_article", "There is no article here: no sentences were found.")
