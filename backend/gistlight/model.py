"""The records that flow through the pipeline. Results turn into JSON field for field."""

from dataclasses import dataclass
from typing import Literal

BlockKind = Literal["paragraph", "heading", "list_item", "quote", "code", "caption", "table"]
# In a "thread" the discussion leads. An "index" (links, teasers) or a "login" has no article.
PageKind = Literal["article", "thread", "index", "login"]
Method = Literal["auto", "textrank", "tfidf", "tfidf-classic"]

BLOCK_SEPARATOR = "\n\n"


@dataclass(frozen=True, slots=True)
class Block:
    """One paragraph's worth of text. White space is folded, except in code."""

    text: str
    kind: BlockKind = "paragraph"
    page: int | None = None  # of a PDF, from 1


@dataclass(frozen=True, slots=True)
class Comment:
    """Blank lines part its paragraphs, "> " starts a quoted one, and ``` lines fence code."""

    text: str
    author: str | None = None
    parent: int | None = None  # an index into the same list of comments
    votes: int | None = None
    accepted: bool = False
    by_post_author: bool = False


@dataclass(frozen=True, slots=True)
class Document:
    """What a reader makes of any format."""

    blocks: tuple[Block, ...]
    comments: tuple[Comment, ...] = ()
    title: str | None = None
    author: str | None = None
    date: str | None = None  # YYYY-MM-DD
    language: str | None = None  # as the source declares it: only a hint
    kind: PageKind = "article"

    @property
    def text(self) -> str:
        return BLOCK_SEPARATOR.join(block.text for block in self.blocks)


@dataclass(frozen=True, slots=True)
class Options:
    language: str | None = None
    method: Method = "auto"
    sentences: int | None = None
    ratio: float | None = None
    discussion_sentences: int | None = None
    use_comments: bool = True
    query: str | None = None
    key_phrases: bool = False


@dataclass(frozen=True, slots=True)
class Extraction:
    title: str | None
    author: str | None
    date: str | None
    language: str | None
    kind: PageKind
    text: str
    comments: tuple[Comment, ...]


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A verbatim sentence of a comment."""

    text: str
    comment: int  # the comment's index
    author: str | None
    votes: int | None
    accepted: bool
    by_post_author: bool
    prefix: str  # the comment's text just before and after, to find it in the page
    suffix: str
    in_reply_to: "Excerpt | None" = None  # what it answers, when it needs that to make sense


@dataclass(frozen=True, slots=True)
class Sentence:
    """A verbatim sentence of the article."""

    text: str
    index: int  # among the document's sentences
    start: int  # code points into the extracted text
    end: int
    prefix: str  # the text just before and after, to find it in the page
    suffix: str
    section: str | None = None
    page: int | None = None
    comments: tuple[int, ...] = ()  # every comment that discusses or quotes it
    quoted_by: tuple[int, ...] = ()  # those of them that quote it
    excerpts: tuple[Excerpt, ...] = ()  # what the closest few of them say


@dataclass(frozen=True, slots=True)
class Theme:
    name: str
    count: int
    comments: tuple[int, ...]
    sentence: Excerpt


@dataclass(frozen=True, slots=True)
class Discussion:
    comment_count: int
    sentences: tuple[Excerpt, ...]
    themes: tuple[Theme, ...] = ()


@dataclass(frozen=True, slots=True)
class Notice:
    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Summary:
    title: str | None
    language: str | None
    method: Method
    kind: PageKind
    sentences: tuple[Sentence, ...]  # in reading order
    ranking: tuple[Sentence, ...]  # best first: its first n, by index, are the summary of length n
    discussion: Discussion | None
    key_phrases: tuple[str, ...]
    notices: tuple[Notice, ...]
    sentence_count: int  # of the whole article
    word_count: int
