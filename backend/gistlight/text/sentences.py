"""Where the sentences of a paragraph start and end."""

import re
from collections.abc import Iterator

import sentencex
from icu4py.breakers import SentenceBreaker

from gistlight.text.language import Language
from gistlight.text.scripts import CJK, has_inner_stop

# sentencex merges all that stands between two stray quotes, so ICU looks again at a long piece.
_SUSPECT_LENGTH = 300
# sentencex takes quadratic time in a paragraph's length, so ICU splits the giants.
_GIANT_PARAGRAPH = 20_000
# Text without stops (Thai, a transcript) is cut at spaces into pieces of a sentence's size.
_RUN_ON_LENGTH = 700
_RUN_ON_PIECE = re.compile(r".{1,260}$|.{120,260}?\s|.{1,260}", re.DOTALL)
_ENDS_IN_INITIAL = re.compile(r"(?:\b[A-Z]|\bal|\bvs?|\be\.g|\bi\.e|\bFig|\bDr|\bSt)\.\s*$")
_BEFORE_A_NUMBER = frozenset(["approx", "art", "ca", "ch", "est", "fig", "nr", "pp", "sec", "vol"])
_DOTTED_ORDINALS = ("cs", "da", "de", "fi", "hu", "no", "pl", "tr")
_FIRST_WORD = re.compile(r"\w+(?=[\s,’'])")


def split_sentences(paragraph: str, language: Language) -> list[tuple[int, int]]:
    """Each sentence's start and end, in code points, without the white space around it."""
    spans: list[tuple[int, int]] = []
    position = 0
    for piece in _pieces(paragraph, language.code or "en"):
        if not (sentence := piece.strip()):
            continue
        start = paragraph.index(sentence, position)
        position = start + len(sentence)
        if spans and _continues(paragraph, spans[-1], start, sentence, language):
            start = spans.pop()[0]
        spans.append((start, position))
    return spans


def _pieces(paragraph: str, code: str) -> Iterator[str]:
    use_icu = len(paragraph) > _GIANT_PARAGRAPH or (code in ("zh", "ja") and CJK.search(paragraph))
    for piece in [paragraph] if use_icu else sentencex.segment(code, paragraph):
        if not use_icu and len(piece) <= _SUSPECT_LENGTH:
            yield piece
            continue
        for part in _icu_pieces(piece, code):
            run_on = len(part) > (_SUSPECT_LENGTH if code == "th" else _RUN_ON_LENGTH)
            yield from _RUN_ON_PIECE.findall(part) if run_on else [part]


def _icu_pieces(text: str, code: str) -> Iterator[str]:
    pending = ""
    # A breaker is slow to make, and most long pieces are only long sentences.
    for piece in SentenceBreaker(text, f"{code}@ss=standard") if has_inner_stop(text) else [text]:
        pending += piece
        if len(pending) > _RUN_ON_LENGTH or not _ENDS_IN_INITIAL.search(piece[-8:]):
            yield pending
            pending = ""
    yield pending


def _continues(
    paragraph: str, previous: tuple[int, int], start: int, piece: str, language: Language
) -> bool:
    """Whether the splitter cut inside a sentence."""
    if previous[1] - previous[0] > _RUN_ON_LENGTH:
        return False
    sentence = paragraph[slice(*previous)]
    if _ends_in_abbreviation(sentence, piece, language):
        return True
    if piece[0].islower() and sentence.rstrip(')"”’').endswith(("!", "?")):  # "the panic! macro"
        return not sentence[0].islower()  # Some writers never use capitals.
    if start == previous[1] and piece[0] in ".,;:)":
        return True
    if start == previous[1] and paragraph[start - 1] in ".?!" and piece[0].isascii():
        # No space after the stop: a dotted name (System.Console), unless a sentence plainly starts
        # here or this writer never types that space.
        word = _FIRST_WORD.match(piece)
        if not word or not piece[0].isupper():
            return True
        spaced = ". " in paragraph[max(0, start - 400) : start + 400]
        opens = word[0].lower() in language.stopwords
        return not opens and (spaced or not word[0].istitle() or start - previous[0] < 12)
    return False


def _ends_in_abbreviation(sentence: str, following: str, language: Language) -> bool:
    """For the abbreviations and ordinals that the splitters' lists lack."""
    if sentence[-1] != ".":
        return False
    word = sentence[-12:-1].rpartition(" ")[2]
    if following[0].isdigit():
        return word.lower() in _BEFORE_A_NUMBER
    if len(word) > 3:
        return False
    if following[0].islower():
        return not sentence[0].islower()  # Some writers never use capitals.
    if word.isdigit():
        opens = following.partition(" ")[0].lower() in language.stopwords
        return len(word) < 3 and language.code in _DOTTED_ORDINALS and not opens
    # Hindi has a full stop of its own.
    return language.code == "hi" or (len(sentence) == 2 and word.isupper())
