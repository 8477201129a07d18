"""The whole job. A document is cut into sentences, which are ranked, with a lift for those that
readers discuss. The best come back in reading order, beside a digest of the comments."""

from gistlight import notices
from gistlight.article import Article, split_article
from gistlight.discuss.digest import digest_length, discuss
from gistlight.discuss.evidence import with_evidence
from gistlight.discuss.links import link_comments
from gistlight.discuss.remarks import Remarks, split_comments
from gistlight.model import Document, Extraction, Notice, Options, Sentence, Summary
from gistlight.rank.methods import METHODS
from gistlight.rank.query import Query, answer_scores, missing_words, parse_query
from gistlight.rank.select import by_score, pick_order, summary_length, with_antecedents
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
    if document.kind in ("index", "login"):
        raise notices.no_article(document.kind)
    article = split_article(document, load_language(_language_of(document, options)))
    remarks = split_comments(article) if document.comments else None
    if not article.spans and not (remarks and remarks.rows):
        raise notices.no_article(document.kind)
    query = parse_query(options.query, article.language) if options.query else None
    kind = document.kind if article.spans else "thread"

    ranking, length = _rank(article, remarks, query, options) if article.spans else ((), 0)
    discussion = None
    if remarks:
        wanted = options.discussion_sentences
        usual = digest_length(len(document.comments), leads=kind == "thread")
        discussion = discuss(remarks, usual if wanted is None else wanted, query)
    return Summary(
        title=document.title,
        language=article.language.code,
        method=options.method,
        kind=kind,
        sentences=tuple(sorted(ranking[:length], key=lambda sentence: sentence.index)),
        ranking=ranking,
        discussion=discussion,
        key_phrases=_key_phrases(article) if options.key_phrases and article.spans else (),
        notices=_notices(article, remarks, query, in_post=bool(ranking)),
        sentence_count=len(article.spans),
        word_count=len(article.terms.token_term),
    )


def _rank(
    article: Article, remarks: Remarks | None, query: Query | None, options: Options
) -> tuple[tuple[Sentence, ...], int]:
    """The sentences, best first, and how many of them make the summary."""
    evidence = remarks if options.use_comments else None
    scores = METHODS[options.method](article)
    length = summary_length(article, scores.values, options)
    depth = max(length, RANKING_DEPTH)
    if query:
        answers = by_score(article, answer_scores(article, query, scores.values), depth)
        order = with_antecedents(article, answers)
    elif options.method == "tfidf-classic":
        order = by_score(article, scores.values, depth)
    else:
        lifted = with_evidence(scores, article, evidence) if evidence else scores
        order = pick_order(article, lifted, depth)
    ranking = tuple(map(article.sentence, order))
    return link_comments(ranking, article, evidence) if evidence else ranking, length


def _language_of(document: Document, options: Options) -> str | None:
    prose = [block.text for block in document.blocks if block.kind not in ("code", "table")]
    if sum(map(len, prose)) < 100:
        prose += [document.title or "", *(comment.text for comment in document.comments[:20])]
    return primary_tag(options.language) or detect_language(" ".join(prose), document.language)


def _key_phrases(article: Article) -> tuple[str, ...]:
    from gistlight.rank.key_phrases import key_phrases  # Only this needs nltk.

    return key_phrases(article)


def _notices(
    article: Article, remarks: Remarks | None, query: Query | None, in_post: bool
) -> tuple[Notice, ...]:
    if not query:
        return () if article.spans else (notices.ONLY_COMMENTS,)
    if not in_post and not (remarks and discuss(remarks, 1, query).sentences):
        return (notices.NOT_COVERED,)
    if missing := missing_words(query, article, remarks.terms if remarks else None):
        return (notices.partly_covered(missing),)
    return (notices.ONLY_IN_COMMENTS,) if article.spans and not in_post else ()
