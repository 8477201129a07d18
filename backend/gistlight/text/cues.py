"""Signs that a sentence would read badly on its own."""

import re
from functools import lru_cache

from gistlight.text.language import Language
from gistlight.text.scripts import CJK
from gistlight.text.terms import WORD, space_words

_QUOTES = "\"“”„«»‘'「『(["
_ENGLISH_BACK_REFERENCE = re.compile(
    r"[^,]{0,60}+, (?:however|though|too|meanwhile|therefore|on the other hand),"
    # "In 1990, he ...": nobody is named before the pronoun.
    r"|(?:In|On|At|By|After|Before|When|As|If|From|For|Since|Later|Now|During|While|Although)\b"
    r"[a-z\d ,]{0,30} (?:he|she|his|her)\b"
)
_ATTRIBUTION = re.compile(
    r"[\"”] (?:he|she|they) (?:said|says|added|adds|told|wrote|asked|explain)"
)
_BEFORE_DEMONSTRATIVE = re.compile(r"[^,]{0,40}+, (?=(?:this|these)\b)")
_ASIDE = re.compile(
    r"\W{0,3}(?:"
    r"(?:photo(?:graph)?|image|picture|illustration|video|foto|bild)s?(?: credits?)?(?::| by\b|/)"
    r"|(?:credit|source|quelle|related|tags?|watch|listen|read|see also|disclosure|advertisement):"
    r"|fig(?:ure|\.) ?\d+[:.]|table \d+[:.]|©|copyright (?:©|\(c\)|\d)"
    r"|(?:written|posted|published|updated|edited|reporting|reviewed) (?:by|on|at|in)\b"
    r"|(?:please |to )?(?:subscribe|sign up|follow (?:us|me)|like us|share this|click|tap here)\b"
    r"|(?:read|learn|find out) more\b|(?:e-?mail|contact) us\b|thanks for reading|we use cookies"
    r"|(?:this|the) (?:post|article|story|page) (?:may contain|contains aff)"
    r"|(?:this|the) (?:post|article|story) (?:was )?(?:originally|first) (?:appear|publish|post)"
    r"|a version of this (?:article|story|post)|(?:the )?(?:views|opinions) expressed (?:here|in)"
    r"|abonnieren sie|lesen sie (?:auch|mehr)|abonnez-vous|(?:à )?lire aussi|suscríbete|lee también"
    r"|iscriviti|leggi anche|assine|leia também|подписывайтесь|подпишитесь|читайте также"
    r")"
)
_ASIDE_PHRASES = (
    "our newsletter",
    "my newsletter",
    "our free newsletter",
    "your inbox",
    "click here",
    "all rights reserved",
    "getty images",
    "contributed to this report",
    "contributed reporting",
    "affiliate link",
    "earn a commission",
    "small commission",
    "in the comments below",
    "subscribe to our",
    "subscribe to my",
    "unseren newsletter",
    "notre newsletter",
    "nuestro boletín",
)
_INTRODUCTION = re.compile(r"(\w.{1,40}?) is (?:an? |the |[A-Z])")
_BYLINE = re.compile(
    r"(?:By|Von|Par|Por) [A-Z][\w.'’-]* [A-Z][\w.'’-]*(?:,? (?:and|[A-Z\d|]\S*))*\.?$"
)


def leans_back(sentence: str, language: Language) -> bool:
    """Whether its "he", "this" or "however" points at the sentence before."""
    opening = sentence[:40].lstrip(_QUOTES).replace("’", "'").lower()
    if _opener_pattern(language).match(opening):
        return True
    if language.code != "en":
        return False
    pointer = _BEFORE_DEMONSTRATIVE.match(sentence)
    if pointer and _opener_pattern(language).match(sentence, pointer.end()):
        return True
    if sentence.endswith((" this.", " this?", " these.")) or _ENGLISH_BACK_REFERENCE.match(
        sentence
    ):
        return True
    return ('"' in sentence or "”" in sentence) and bool(_ATTRIBUTION.search(sentence))


@lru_cache(maxsize=64)
def _opener_pattern(language: Language) -> re.Pattern[str]:
    def any_of(phrases: tuple[str, ...]) -> str:
        ends = {phrase: "" if CJK.match(phrase) else r"(?![\w-])" for phrase in phrases}
        return "|".join(re.escape(phrase) + end for phrase, end in ends.items()) or "(?!)"

    return re.compile(f"(?={any_of(language.openers)})(?!{any_of(language.false_openers)})")


def is_aside(sentence: str) -> bool:
    """A byline, a picture credit, or a line that asks the reader to subscribe or share."""
    lowered = sentence.lower()
    return bool(
        _ASIDE.match(lowered)
        or any(map(lowered.__contains__, _ASIDE_PHRASES))
        or (len(sentence) < 100 and _BYLINE.match(sentence))
    )


def introduces(author: str, paragraph: str) -> bool:
    """Whether it is the note on the author, which opens with the name, or one part of it."""
    named = _INTRODUCTION.match(paragraph)
    return named is not None and set(named[1].split()) <= set(author.split())


def says_little(sentence: str, language: Language) -> bool:
    """A short sentence with under three words of substance: "Well, first, the wait." """
    if len(sentence) > 50:
        return False
    words = WORD.findall(space_words(sentence.lower()))
    content = (word for word in words if word not in language.stopwords and not word.isdigit())
    return sum(len(word.encode()) > 1 and word not in language.vague for word in content) < 3


def is_cut_off(sentence: str) -> bool:
    """Whether it holds only one end of a quotation or a bracket."""
    count = sentence.count
    if count("(") > count(")") or (sentence.endswith(".)") and not count("(")):
        return True
    if sentence.isascii():
        return count('"') % 2 == 1
    if "„" in sentence:
        return count("„") != count("“") + count("”") + count('"')
    doubles = count('"') + count("“") + count("”")
    return doubles % 2 == 1 or count("«") != count("»") or count("「") != count("」")
