"""Faithful sentences made wrong in one way each, to see how many the support check catches."""

import re

_NAME = re.compile(r"\b[A-Z][a-z]{2,}\b")
_NUMBER = re.compile(r"\b\d+\b")
_AUXILIARY = re.compile(r"\b(?:is|are|was|were|has|have|had|will|would|could|should)\b")
_NEGATION = re.compile(r" not\b| never\b|(?<!wo)(?<!ca)n['’]t\b")


def names_in(text):
    """Words that have a capital in mid-sentence, and are never written without one."""
    found = re.findall(r"(?<=[a-z,] )[A-Z][a-z]{2,}\b", text)
    words = set(re.findall(r"\w+", text))
    return sorted({name for name in found if name.lower() not in words})


def _replaced(sentence, spots, choices, random):
    if not spots or not choices:
        return None
    spot = random.choice(spots)
    return sentence[: spot.start()] + random.choice(choices) + sentence[spot.end() :]


def changed_number(sentence, page, other_page, random):
    """A nearby value, whether or not the page has it somewhere."""
    if not (spots := list(_NUMBER.finditer(sentence))):
        return None
    spot = random.choice(spots)
    value = int(spot[0])
    wrong = {value + 1, value + 3, value + 10, value * 2, abs(value - 2)} - {value}
    return _replaced(sentence, [spot], list(map(str, sorted(wrong))), random)


def moved_number(sentence, page, other_page, random):
    others = sorted(set(_NUMBER.findall(page)) - set(_NUMBER.findall(sentence)))
    return _replaced(sentence, list(_NUMBER.finditer(sentence)), others, random)


def _with_name(sentence, page, names, random):
    known = names_in(page)
    spots = [spot for spot in _NAME.finditer(sentence) if spot[0] in known]
    return _replaced(sentence, spots, [name for name in names if name not in sentence], random)


def foreign_name(sentence, page, other_page, random):
    return _with_name(sentence, page, [x for x in names_in(other_page) if x not in page], random)


def moved_name(sentence, page, other_page, random):
    return _with_name(sentence, page, names_in(page), random)


def added_negation(sentence, page, other_page, random):
    verb = None if _NEGATION.search(sentence) else _AUXILIARY.search(sentence)
    return verb and f"{sentence[: verb.end()]} not{sentence[verb.end() :]}"


def removed_negation(sentence, page, other_page, random):
    return _NEGATION.sub("", sentence, count=1) if _NEGATION.search(sentence) else None


def other_subject(sentence, page, other_page, random):
    """A sentence of another article, with nothing that looks like a name or a number."""
    sentences = re.findall(r"(?<=\. )[A-Z][a-z ,]{50,200}\.", other_page)
    return random.choice(sentences) if sentences else None


PLANTS = {
    "A number changed": changed_number,
    "A name from another article": foreign_name,
    "A number from elsewhere in the article": moved_number,
    "A name from elsewhere in the article": moved_name,
    "A negation added": added_negation,
    "A negation removed": removed_negation,
    "A sentence of another article": other_subject,
}
