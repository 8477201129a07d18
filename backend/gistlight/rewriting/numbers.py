"""The numbers in a sentence, such that "1,500", "1.5 thousand" and "1500" are one."""

import re
import unicodedata
from typing import NamedTuple

_SMALL = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_ORDINALS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth"
_WORDS = {
    **{word: value for value, word in enumerate(f"zero|{_SMALL}|{_TEENS}".split("|"))},
    **{word: 10 * value for value, word in enumerate(_TENS.split("|"), 2)},
    **{word: value for value, word in enumerate(_ORDINALS.split("|"), 1)},
    "a dozen": 12,
    "a decade": 10,
    "a": 1,
    "both": 2,
    "twice": 2,
    "pair": 2,
    "couple": 2,
}
_SCALES = {"hundred": 2, "thousand": 3, "k": 3, "million": 6, "m": 6, "billion": 9, "bn": 9}
_SCALES |= {"trillion": 12, "万": 4, "億": 8, "亿": 8, "만": 4, "억": 8}
# Mostly not counts ("one of them", "at first"), so a claim need not find them in the page.
_LOOSE = {"one", "first", "second", "both", "pair", "couple", "twice", "a decade"}
_DIGITS = r"\d{1,3}(?:[,. ]\d{3})+(?!\d)(?:[.,]\d{1,2}(?!\d))?|\d+(?:[.,]\d+)?"
_NUMBER = re.compile(
    rf"(?:(?P<digits>{_DIGITS})|\b(?P<word>{'|'.join(sorted(_WORDS, key=len, reverse=True))})\b"
    rf"(?:(?<=ty)[- ](?P<unit>{_SMALL})\b)?)"
    rf"(?:[- ]?(?P<scale>{'|'.join(sorted(_SCALES, key=len, reverse=True))})(?![a-z]))?"
)


class Number(NamedTuple):
    value: str
    bare: str  # without its scale: "5 m" may be metres
    is_loose: bool
    start: int
    end: int


def find_numbers(text: str, language: str | None) -> list[Number]:
    """Number words are known in English only. `text` is as `plain` gives it."""
    numbers = []
    for found in _NUMBER.finditer(text):
        if found[0] == "a" or (found["word"] and language != "en"):
            continue
        bare = (
            _figure(found["digits"])
            if found["digits"]
            else _WORDS[found["word"]] + _WORDS.get(found["unit"], 0)
        )
        value = bare * 10 ** _SCALES.get(found["scale"], 0)
        numbers.append(Number(f"{value:.12g}", f"{bare:.12g}", found[0] in _LOOSE, *found.span()))
    return numbers


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def _figure(digits: str) -> float:
    """A mark before exactly three digits groups thousands, whichever mark the language uses."""
    if not digits.startswith("0"):
        digits = re.sub(r"[,. ](?=\d{3}(?!\d))", "", digits)
    whole, _, fraction = digits.replace(" ", "").replace(",", ".").partition(".")
    return float(f"{whole}.{fraction.replace('.', '')}0")
