"""Runs of four tokens, by which a page's text is matched with its labelled text."""

import re

SHINGLE_LENGTH = 4
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff"
_TOKEN = re.compile(rf"[{_UNSPACED}]|[^\W{_UNSPACED}]+")


def tokens(text: str) -> list[str]:
    """Runs of word characters, or single characters in scripts written without spaces."""
    return _TOKEN.findall(text)


def shingles(words: list[str]) -> list[tuple[str, ...]]:
    """A text that is too short for one is a shingle by itself."""
    if 0 < len(words) < SHINGLE_LENGTH:
        return [tuple(words)]
    return list(zip(*(words[start:] for start in range(SHINGLE_LENGTH)), strict=False))
