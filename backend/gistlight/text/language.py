"""Which language a text is in, and what we know about that language."""

import re
import tomllib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import gcld3

_FOLDER = Path(__file__).parent / "languages"
_ALIASES = {"iw": "he", "nb": "no", "nn": "no", "in": "id"}
_NOT_LATIN = re.compile("[\u0370-\u1cff\u3040-\ud7af]+")
_SAMPLE_PIECES, _PIECE_LENGTH = 3, 150
# Below this many UTF-8 bytes the detector is often confidently wrong: "The cat sat." is Latin.
_TRUSTED_BYTES = 100


@dataclass(frozen=True, slots=True, eq=False)
class Language:
    """The contents of languages/CODE.toml. A language without a file has empty lists."""

    code: str | None
    stemmer: str | None  # a Snowball algorithm
    stopwords: frozenset[str]  # function words only: long lists remove nouns too
    acronyms: frozenset[str]  # no stopwords when in capitals
    openers: tuple[str, ...]  # first words that point back at the sentence before
    false_openers: tuple[str, ...]  # those that only seem to: "this paper"
    before_nouns: frozenset[str]  # stopwords that a noun phrase follows
    vague: frozenset[str]  # words that name no topic, so are no tag and needless in a query
    endings: tuple[str, ...]  # stripped in place of a stemmer, longest first


def primary_tag(tag: str | None) -> str | None:
    """The "pt" of "pt-BR"; None for anything that is not a language tag."""
    code = (tag or "").strip().replace("_", "-").partition("-")[0].lower()
    if code.isascii() and code.isalpha() and 2 <= len(code) <= 3 and code != "und":
        return _ALIASES.get(code, code)
    return None


@lru_cache(maxsize=256)
def load_language(code: str | None) -> Language:
    path = _FOLDER / f"{'id' if code == 'ms' else code}.toml"  # Malay shares Indonesian's lists.
    lists = tomllib.loads(path.read_text("utf-8")) if path.is_file() else {}
    return Language(
        code,
        lists.get("stemmer"),
        frozenset(lists.get("stopwords", "").split()),
        frozenset(lists.get("acronyms", "").split()),
        _phrases(lists.get("openers", "")),
        _phrases(lists.get("false_openers", "")),
        frozenset(lists.get("before_nouns", "").split()),
        frozenset(lists.get("vague", "").split()),
        tuple(lists.get("endings", "").split()),
    )


def _phrases(listed: str) -> tuple[str, ...]:
    return tuple(filter(None, " ".join(listed.split()).split(", ")))


def detect_language(text: str, hint: str | None = None) -> str | None:
    """The text decides. The hint (a page's `lang`, often wrong) counts where it says too little."""
    sample = _sample(text)
    if _is_plainly_english(sample):
        return "en"
    # Names and code in Latin letters, within a text in another script, confuse the detector.
    if len("".join(_NOT_LATIN.findall(sample)).encode()) * 3 > len(sample):
        sample = " ".join(_NOT_LATIN.findall(sample))
    if not any(map(str.isalpha, sample)):
        return primary_tag(hint)
    found = gcld3.NNetLanguageIdentifier(0, 4 * len(sample)).FindLanguage(sample)
    # "ru-Latn" and its like are what the detector answers for code and names.
    code = primary_tag(found.language) if found.is_reliable and "-" not in found.language else None
    if code and len(sample.encode()) >= _TRUSTED_BYTES:
        return code
    return primary_tag(hint) or ("en" if sample.isascii() and not _fits(code, sample) else code)


def _sample(text: str) -> str:
    """Pieces from all over the text, since its start may be a menu or a foreign abstract."""
    if len(text) <= _SAMPLE_PIECES * _PIECE_LENGTH:
        return text
    starts = range(0, len(text) - _PIECE_LENGTH + 1, len(text) // _SAMPLE_PIECES)
    return " ".join(text[start : start + _PIECE_LENGTH] for start in starts)


def _is_plainly_english(sample: str) -> bool:
    """The commonest case, told in a tenth of the detector's time."""
    words = sample.lower().split()
    found = list(filter(load_language("en").stopwords.__contains__, words))
    return 3 * len(found) > len(words) and len(set(found)) >= 10 and "the" in found


def _fits(code: str | None, sample: str) -> bool:
    """Whether the sample has more of this language's function words than of English."""
    words = set(sample.lower().split())
    return len(words & load_language(code).stopwords) > len(words & load_language("en").stopwords)
