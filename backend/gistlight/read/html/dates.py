"""A calendar date from the ways in which pages write one."""

import re
from datetime import date

# How each month's name starts in English, German, French, Spanish, Portuguese, Italian and Dutch.
_MONTH_STARTS = (
    "jan ene gen jän|feb fév fev|mar mär maa|apr avr abr|may mai mag mei|jun juin giu"
    "|jul juil lug|aug aoû ago|sep set|oct okt out ott|nov|dec dez déc dic"
)
_MONTHS = {
    start: number
    for number, starts in enumerate(_MONTH_STARTS.split("|"), 1)
    for start in starts.split()
}
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_NAME = r"(?P<month>[^\W\d]{3,10})\.?"
# 03/04/2020 is left out: it is March in some countries and April in others.
_FORMS = [
    re.compile(form)
    for form in (
        rf"{_YEAR}[-/.年년] ?(?P<month>\d\d?)[-/.月월] ?(?P<day>\d\d?)(?!\d)",
        rf"\b(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{_YEAR}",
        rf"\b(?P<day>\d\d?)(?:\.|st|nd|rd|th|er)? (?:de |of )?{_NAME},? (?:de )?{_YEAR}",
        rf"\b{_NAME} (?P<day>\d\d?)(?:st|nd|rd|th)?,? {_YEAR}",
    )
]


def read_date(text: str) -> str | None:
    """The date that a short text tells, as YYYY-MM-DD."""
    for form in _FORMS:
        if match := form.search(text[:200]):
            name = match["month"].lower()
            month = int(name) if name.isdecimal() else _MONTHS.get(name[:4], _MONTHS.get(name[:3]))
            try:
                return date(int(match["year"]), month or 0, int(match["day"])).isoformat()
            except ValueError:
                continue
    return None
