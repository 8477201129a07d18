"""What class names and short lines of text say about a part of a comment."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.soup import Node
from gistlight.text.scripts import ends_sentence

_Result = TypeVar("_Result")

_LONGEST_NAMES = 400
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
# Every form starts at a digit, so that the search passes quickly over words.
_DATE = re.compile(
    r"""\d(?:
        [:h][0-5]\d\b | :[0-5]\d[ap]m
      | [./-]\d\d?[./-]\d\d | -[a-z]{3}-\d\d
      | (?:st|nd|rd|th)?,\ ?(?:19|20|['’])\d\d\b
      | \w{0,2}\.?\ (?:de\ |of\ )?[^\W\d]{3,12}\.?,?\ (?:de\ )?(?:19|20|['’])\d\d\b
      | \ ?[^\W\d]{1,9}\.?\ (?:ago|later|fa|geleden|sedan|siden|temu|önce|назад|trước|lalu)\b
      | \ ?(?:年\ ?\d|月\ ?\d|년\ ?\d|\w{1,2}前|\w{1,2}\ 전)
      | (?:(?<=vor\ \d)|(?<=vor\ \d\d)|(?<=y\ a\ \d)|(?<=hace\ \d)|(?<=há\ \d))\d?\ \w
    )""",
    re.X | re.I,
)
_WORDY_DATE = re.compile(
    rf"\b(?:{MONTH}\.? \d\d?(?:st|nd|rd|th)?\b|\d\d? {MONTH}\b)"
    r"|^\W*\d\d? ?(?:[mhdwy]|mo|yr)$",
    re.I,
)
_CLOCK = re.compile(r"\d[:h][0-5]\d")
_AGO = re.compile(r"\bago\b|\bvor \d|il y a|hace \d|назад|前| 전")
_PROFILE_LINK = re.compile(r"/users?\b|^user\b|member|profil|/u/|/@|showuser|/people/")
_REPLY = re.compile(
    r"\breply\b|^antworten|répondre|responder|rispondi|ответить|回复|返信|답글", re.I
)
# What a site says to those who would comment.
_NOTICE = re.compile(
    r"\b(?:log|sign)(?:ged|ed)?[ -]?(?:in|up)\b|\be-?mail address|required fields|javascript"
    r"|\bbe (?:the first|civil|kind|polite|respectful)|keep it civil|\bmoderat(?:ed|ion|ors?)\b"
    r"|(?:community|our) (?:guidelines|rules|standards)|house rules|privacy policy|akismet|disqus"
    r"|terms of (?:use|service)|(?:join|start) the (?:discussion|conversation)|we reserve the"
    r"|\b(?:no|0|your|a|to) comments?\b|\bcomment(?:s|ing) (?:are|is|will|may|must|that|ha|polic)"
    r"|^loading|^comments\b|kommentar|commentaire|comentario",
    re.I,
)
_NO_FULL_STOP = ("..", "…", "a.m.", "p.m.")
_LONGEST_STAMP = 130
has_digit = re.compile(r"\d").search
_WORDS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_DIGITS = re.compile(r"[0-9][0-9a-f]*")

COMMENT_STEMS = ("comment", "komment", "coment", "koment", "disqus", "cmt", "reactie", "yorum")
REPLY_STEMS = (*COMMENT_STEMS, "reply", "replies", "answer", "antwort", "response", "discussion")
AUTHOR_STEMS = ("author", "user", "poster", "nick", "autor", "auteur", "pseudo", "member", "vcard")
PROFILE_STEMS = ("authorpane", "postprofile", "userinfo", "user-info", "userextras", "post_author")


def _words(words: str) -> frozenset[str]:
    return frozenset(words.split())


SIGNATURE = _words("signature sig signatur postsignature signaturecontainer usersig")
PINGBACK = _words("pingback trackback pingbacks trackbacks pinglist pings tweetback webmention")
FORM = _words("respond commentform preview")
NOTICE = _words("notice note notes policy rules guidelines disclaimer closed login empty form")
QUOTE = _words("quote quoted blockquote zitat quotecontent quotemain")
QUOTE_SOURCE = _words("title citation attribution header head postedby quotetitle quotetop")
AUTHOR = _words(
    "author authors username user poster nick nickname fn name autor auteur pseudo commenter"
    " creator commentauthor bigusername by byline postauthor"
)
NAME = _words("username fn nickname nick bigusername pseudo")
NOT_NAME = _words("avatar title rank badge date time posts count info reply action actions status")
NOT_VOTES = _words("reputation rep user author profile postprofile down downvote dislike dislikes")
VOTES = _words(
    "vote votes score likes like karma points upvote upvotes recommend kudos reactions voting"
)
# What stands around a comment's text.
CHROME = (
    AUTHOR
    | SIGNATURE
    | VOTES
    | FORM
    | _words(
        "meta metadata commentmetadata commentmeta date datetime time timestamp posted says avatar"
        " header head footer foot actions action controls tools toolbar buttons button btn options"
        " links permalink edit edited lastedited lastedit modified notice report flag share toggle"
        " profile userinfo postprofile info attribution reactions reaction thanks attachments"
        " attachment attachbox number num counter badge menu dropdown ad ads advert moderation"
        " expand tooltip reply"
    )
)
# Within the text, names may be the author's own or a widget's: only these are sure.
CHROME_IN_TEXT = SIGNATURE | _words(
    "meta metadata commentmetadata commentmeta author edited lastedited lastedit edit actions"
    " toggle attachments attachment avatar ad ads advert footer date says moderation"
    " onebox unfurl reply readmore"
)


def is_timed(text: str) -> bool:
    """Whether a byline tells the time of day, or how long ago. Those of articles seldom do."""
    if _CLOCK.search(text):
        return sum(map(str.isdigit, text)) > 4  # with the day, unlike opening hours
    return bool(_AGO.search(text))


def is_dated(text: str) -> bool:
    """Whether a line is short and tells a date or a time, as a byline does."""
    if len(text) > _LONGEST_STAMP:
        return False
    if not has_digit(text):
        return text.endswith((" ago", "esterday", "ust now")) and len(text) < 40
    return bool(_DATE.search(text) or (len(text) < 50 and _WORDY_DATE.search(text)))


def is_notice(text: str) -> bool:
    return len(text) < 600 and bool(_NOTICE.search(text)) and "I" not in text.split()


def is_sentence(text: str) -> bool:
    """Whether it ends as one does, and not as a byline or a teaser may."""
    return ends_sentence(text) and not text[-4:].lower().endswith(_NO_FULL_STOP)


def per_name(function: Callable[[str], _Result]) -> Callable[[str], _Result]:
    """Remember the latest answers: every comment repeats the same few class names."""
    remembered = lru_cache(maxsize=256)(function)
    return lambda names: remembered(names[:_LONGEST_NAMES])


@per_name
def name_words(names: str) -> frozenset[str]:
    """The words of class names, whether joined by marks or by capitals."""
    return frozenset(" ".join(_WORDS.findall(names)).lower().split())


def names_of(node: Node) -> str:
    """Where class names are generated, other attributes may still say what an element is."""
    attributes = node.attrs
    if "itemprop" in attributes or "data-testid" in attributes:
        return f"{node.names} {attributes.get('itemprop') or attributes.get('data-testid') or ''}"
    return node.names


def words_of(node: Node) -> frozenset[str]:
    return name_words(names_of(node))


def offers_reply(line: TextBlock) -> bool:
    is_controls = 0 < len(line.text) < 2 * line.link_length and len(line.text) < 40
    return is_controls and bool(_REPLY.search(line.text))


def is_profile_link(link: Node) -> bool:
    return bool(_PROFILE_LINK.search(link.attrs.get("href") or ""))


def without_serials(names: str) -> str:
    """So that "comment-17" and "comment-18" are one name."""
    return _DIGITS.sub("#", names)


def has_stem(names: str, stems: tuple[str, ...]) -> bool:
    return any(map(names.lower().__contains__, stems))
