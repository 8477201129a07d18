"""Whether a claim denies what its sources state, or states what they deny."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from gistlight.rewriting.words import Words, content_words
from gistlight.text.language import Language

_WORDS = {
    "en": r"not(?! only| just)|no|never|none|nobody|nothing|neither|nor|cannot|\w+n['’]t",
    "ar": "لا|لم|لن|ليس|ليست|بدون",
    "cs": r"ne|není|nejsou|nikdy|žádn\w+|nebyl\w?|nebude",
    "da": "ikke|ingen|intet|aldrig|uden",
    "de": r"nicht(?! nur)|nichts|kein\w{0,2}|nie|niemals|niemand|ohne",
    "el": "δεν|μην?|όχι|ποτέ",
    "es": "no|nunca|jamás|ningún|ninguna|nadie|nada|sin|ni",
    "fa": "نه|نیست|نمی|هرگز|بدون",
    "fi": "ei|eivät|en|emme|ilman",
    "fr": r"ne|n(?=['’])|pas|jamais|aucune?|sans|ni",
    "he": "לא|אין|ללא|אינו|אינה",
    "hi": "नहीं|न|बिना",
    "hu": "nem|sem|nincs|soha|nélkül",
    "id": "tidak|bukan|tak|belum|tanpa",
    "it": "non|mai|nessun[oa]?|senza|né",
    "nl": "niet|geen|nooit|niemand|zonder",
    "no": "ikke|ingen|aldri|uten",
    "pl": "nie|nigdy|bez|żaden",
    "pt": "não|nunca|nenhuma?|ninguém|sem|nem",
    "ro": "nu|niciodată|niciun|nicio|fără",
    "ru": "не(?! только)|нет|ни|никогда|без|нельзя",
    "sv": "inte|ingen|inget|inga|aldrig|utan",
    "tr": r"değil\w*|yok\w*|\w+m[ae](?:d[ıi]|z|y[ae]c[ae]k)\w*|\w+m[ıiuü]yor\w*",
    "uk": "не|немає|ні|ніколи|без",
    "vi": "không|chưa|chẳng",
}
_PARTS_OF_WORDS = {
    "ja": "ない|なかっ|ません|ず[、に]",
    "ko": "않|없|못|아니",
    "th": "ไม่",
    "zh": "不(?![仅过同断少])|没|沒|未(?!来)|无法|無法",
}
# These deny without "not", so a clause that holds one agrees with either.
_IMPLIED = re.compile(
    r"\b(?:fail|refus|den[iy]|reject|lack|unable|declin|prevent|avoid|ban(?:s|ned)?\b|stop|non\b"
    r"|impossible|hardly|rarely|few\b|little|yet to|instead|rather than|unless|until|without"
    r"|un(?!i|der)[a-z]+(?:ed|ble|ly|n|ar)\b)"
)
_CLAUSE_END = re.compile(
    r"[,;:()—–，、；：]|\s-+\s|\b(?:but|and|because|although|while|which|who|after|when|if|that)\b"
)


class _Clause(NamedTuple):
    words: Words
    denied: Words | None
    may_deny: bool


def contradicts(claim: str, sources: Sequence[str], language: Language) -> bool:
    theirs = [clause for source in sources for clause in _clauses(source, language)]
    is_plain = not _may_deny(claim, language)
    for clause in _clauses(claim, language):
        most = max((len(clause.words & other.words) for other in theirs), default=0)
        closest = [other for other in theirs if len(clause.words & other.words) == most > 0]
        if clause.denied is not None:
            alike = [other for other in theirs if other.words & clause.denied]
            if (alike or most > 1) and not any(other.may_deny for other in alike + closest):
                return True
        elif (
            is_plain
            and most >= max(2, len(clause.words) / 2)
            and all(clause.words & (x.denied or set()) for x in closest)
        ):
            return True
    return False


def _clauses(sentence: str, language: Language) -> list[_Clause]:
    clauses = []
    for text in _CLAUSE_END.split(sentence.lower()):
        denied = _denied_part(text, language)
        words, denied_words = content_words([text, denied or ""], language)
        clauses.append(
            _Clause(words, None if denied is None else denied_words, _may_deny(text, language))
        )
    return clauses


def _denied_part(clause: str, language: Language) -> str | None:
    """What a clause denies, if anything. In English that follows the negation."""
    found = _pattern(language.code).search(clause)
    if not found or language.code != "en":
        return clause if found else None
    return " ".join(clause[found.end() :].split()[:4])


def _may_deny(text: str, language: Language) -> bool:
    implied = language.code == "en" and _IMPLIED.search(text.lower())
    return bool(implied or _pattern(language.code).search(text.lower()))


@cache
def _pattern(code: str | None) -> re.Pattern[str]:
    words = _WORDS.get(code or "en", "(?!)")
    return re.compile(_PARTS_OF_WORDS.get(code or "", rf"(?<!\w)(?:{words})(?!\w)"))
