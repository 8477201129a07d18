"""A model's reply, arriving in pieces, as whole sentences without reasoning or markup."""

import re
from collections.abc import Iterable, Iterator

from gistlight.errors import GistlightError
from gistlight.read.source import clean
from gistlight.rewriting.chat import cut_short
from gistlight.text.language import Language
from gistlight.text.scripts import ends_sentence
from gistlight.text.sentences import split_sentences

_OPENS = r"<(?:think|thinking|reasoning|thought)>|\[THINK\]"
_CLOSES = r"</(?:think|thinking|reasoning|thought)>|\[/THINK\]"
# Some chat templates open the reasoning themselves, so the reply holds only its end.
_REASONING = re.compile(rf"(?:{_OPENS}).*?(?:{_CLOSES})|\A.*?(?:{_CLOSES})", re.DOTALL | re.I)
_OPEN_REASONING = re.compile(_OPENS, re.IGNORECASE)
_DECORATION = re.compile(r"^\s*(?:[-*•]|\d{1,2}[.)])\s+|\*\*|</?page>|^\W*summary:\W*", re.I)
_HEADING = re.compile(r"\s*(?:#+ .*|\*\*[^*.]*\*\*\s*|.*[:：]\W*)")
# A splitter needs to see this far past a stop to know that a sentence has ended.
_LOOK_AHEAD = 6
_MOST_CHARACTERS = 20_000


def whole_sentences(pieces: Iterable[str], language: Language) -> Iterator[str]:
    """Each sentence as soon as it has ended, and "" for each piece that ends none."""
    pending, received = "", 0
    try:
        for piece in pieces:
            if (received := received + len(piece)) > _MOST_CHARACTERS:
                raise cut_short()
            pending += clean(piece)
            if ">" in piece or "]" in piece:
                pending = _REASONING.sub("", pending)
            ended: list[str] = []
            if piece and not _OPEN_REASONING.search(pending):
                ended, pending = _take_ended(pending, language)
            yield from ended or [""]
    except GistlightError:
        yield from filter(ends_sentence, _sentences(_OPEN_REASONING.split(pending)[0], language))
        raise
    yield from _sentences(_OPEN_REASONING.split(pending)[0], language)


def _take_ended(text: str, language: Language) -> tuple[list[str], str]:
    start = text.rfind("\n") + 1
    later = [at for at, _ in split_sentences(text[start:], language) if at > 4]
    cut = start + max((at for at in later if start + at + _LOOK_AHEAD <= len(text)), default=0)
    return _sentences(text[:cut], language), text[cut:]


def _sentences(text: str, language: Language) -> list[str]:
    found = []
    for line in text.splitlines():
        line = " ".join(_DECORATION.sub("", _without_heading(line)).split())
        found += [line[start:end] for start, end in split_sentences(line, language)]
    return [each for each in found if any(map(str.isalpha, each)) and not each.endswith(":")]


def _without_heading(line: str) -> str:
    return "" if _HEADING.fullmatch(line) and ". " not in line else line
