"""Character classes that several steps need."""

import re

_CJK = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
_SOUTH_EAST_ASIAN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Burmese, Khmer

CJK = re.compile(f"[{_CJK}]")
# Scripts that put no spaces between words, with their punctuation.
UNSPACED = re.compile(f"[{_CJK}{_SOUTH_EAST_ASIAN}\u3001-\u303f\uff01-\uff60]")

_STOPS = tuple(".!?…。！？．｡؟۔।॥։።။។")
_INNER_STOP = re.compile(f"[{''.join(_STOPS)}](?![,;]).{{4}}")
_CLOSERS = "\"'”’“»«)]）」』】*_ "


def ends_sentence(text: str) -> bool:
    return text.rstrip(_CLOSERS).endswith(_STOPS)


def has_inner_stop(text: str) -> bool:
    return _INNER_STOP.search(text) is not None
