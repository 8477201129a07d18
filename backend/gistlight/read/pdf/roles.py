"""What each paragraph is: prose, a heading, code, or small print that no summary should hold."""

import re
from dataclasses import replace
from itertools import groupby, takewhile

from gistlight.model import BlockKind
from gistlight.read.pdf.columns import CELL_SEPARATOR
from gistlight.read.pdf.lines import Style
from gistlight.read.pdf.paragraphs import BULLET, Paragraph
from gistlight.text.scripts import UNSPACED, ends_sentence

_CAPTION = re.compile(
    r"(?:fig(?:ure|ura)?|tab(?:le|elle|leau|la)?|abb(?:ildung)?|listing|algorithm|рис|таблица|図|图|表)"
    r"\.? ?(?:[A-Z]?\d[\d.-]*?|[IVX]+)(?:[:.] | [|–—-] |\.?$| (?-i:[A-Z]))"
    r"|(?:key ?words|index terms|ccs concepts|acm reference format|e-?mail)\b.{0,25}[:—]"
    r"|©|copyright (?:©|\(c\)|\d{4})|permission to make digital",
    re.IGNORECASE,
)
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){5}.{0,12}$|\| \d{1,4}$")
_SECTION_NUMBER = r"(?:(?:\d{1,2}|[A-Z]|[IVX]{1,4})(?:\.\d{1,2})*\.? (?:\| )?)"
_NUMBERED = re.compile(rf"{_SECTION_NUMBER}[A-ZА-Я]")
_ABSTRACT = re.compile(r"(?:Abstract|ABSTRACT)(?:$|[.:—–-]+ ?| (?=[A-Z]))")
_REFERENCES = re.compile(
    rf"{_SECTION_NUMBER}?(?:references?(?: and notes| list| cited)?|bibliogra\w+|works cited"
    r"|literature cited|literatur(?:verzeichnis)?|références|referencias|referências"
    r"|(?:список )?литератур[аы]|参考文献|참고 ?문헌):?",
    re.IGNORECASE,
)
_CITED = re.compile(r"\b(?:1[89]|20)\d\d[a-z]?\b|https?:|\bdoi\b|^\[\w+\]|, [A-Z]\.|et al\.")
_NUMBERED_REFERENCE = re.compile(r"\[\d{1,3}\] .*\b(?:19|20)\d\d\b")
_LONGEST_HEADING = 200


def classify(paragraphs: list[Paragraph], body: Style) -> list[Paragraph]:
    classified: list[Paragraph] = []
    for _, group in groupby(paragraphs, lambda paragraph: paragraph.page):
        page = list(group)
        prose = [each for each in page if not _is_small(each, body) and len(each.lines) > 1]
        classified += [replace(each, kind=_kind(each, body, prose[-40:])) for each in page]
    if not any(each.kind in ("paragraph", "list_item") for each in classified):
        return paragraphs  # Slides or a form: the fragments are all there is.
    return _with_front_matter(classified)


def _kind(paragraph: Paragraph, body: Style, prose: list[Paragraph]) -> BlockKind:
    text, style = paragraph.text, paragraph.style
    if _CAPTION.match(text) or _CONTENTS_ENTRY.search(text[-30:]):
        return "caption"
    if "=" not in text and _is_heading(paragraph, body):
        return "heading"
    if style.monospaced and not body.monospaced:
        return "code"
    if _is_small(paragraph, body) and _is_footnote(paragraph, prose):
        return "caption"
    if 2 * text.count(CELL_SEPARATOR) > len(paragraph.lines):
        return "caption"  # Without its column heads, a table's row says nothing.
    if sum(map(str.isalpha, text)) < 0.55 * len(text) and text.isascii() | ("=" in text):
        return "caption"  # A formula, or figures.
    if BULLET.match(text):
        return "list_item"
    is_label = len(text) < (15 if UNSPACED.search(text) else 30) or _is_small(paragraph, body)
    is_open = not ends_sentence(text) and not text.endswith(("-", ":"))
    is_label = (is_label and len(paragraph.lines) < 3) or _is_names(text)
    return "caption" if is_label and is_open else "paragraph"


def _is_names(text: str) -> bool:
    """An address, a list of authors or of contents: most words start with a capital or a digit."""
    initials = [word[0] for word in text.split()]
    return sum(x.isupper() or x.isdigit() for x in initials) > 0.6 * len(initials) > 1


def _is_small(paragraph: Paragraph, body: Style) -> bool:
    return paragraph.style.size < 0.93 * body.size


def _is_heading(paragraph: Paragraph, body: Style) -> bool:
    text, style = paragraph.text, paragraph.style
    if (
        len(text) > _LONGEST_HEADING
        or len(paragraph.lines) > 4
        or not re.search(r"[^\W\d]{2}", text)
    ):
        return False
    if style.size > 1.12 * body.size:
        return not text.endswith((".", "。")) or len(text) < 50
    if _REFERENCES.fullmatch(text) or _ABSTRACT.fullmatch(text):
        return True
    if style.size < 0.75 * body.size or style.monospaced or text[0].islower():
        return False
    if style.bold and not body.bold:
        return CELL_SEPARATOR not in text[10:] and (not text.endswith(".") or len(text) < 50)
    is_short = len(paragraph.lines) == 1 and len(text) < 70 and text[-1].isalpha()
    is_marked = _NUMBERED.match(text) or (text.isupper() and len(text) > 6)
    return is_short and bool(is_marked) and CELL_SEPARATOR not in text[10:]


def _is_footnote(paragraph: Paragraph, prose: list[Paragraph]) -> bool:
    """Small type with running text above it and none below. An abstract has some below."""
    first = paragraph.lines[0]
    heights = [
        other.lines[0].baseline
        for other in prose
        if other.lines[0].left < first.right and other.lines[0].right > first.left
    ]
    return bool(heights) and min(heights) > first.baseline and not _ABSTRACT.match(paragraph.text)


def _with_front_matter(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Between a paper's title and its abstract stand the authors and their addresses."""
    for index, paragraph in enumerate(paragraphs[:60]):
        if paragraph.page == 1 and (label := _ABSTRACT.match(paragraph.text)):
            largest = max(each.style.size for each in paragraphs[: index + 1])
            front = [
                each if each.style.size == largest else replace(each, kind="caption")
                for each in paragraphs[:index]
            ]
            abstract = [replace(paragraph, text=label[0].strip(".:—–- "), kind="heading")]
            if rest := paragraph.text[label.end() :]:
                abstract.append(replace(paragraph, text=rest, kind="paragraph"))
            return front + abstract + paragraphs[index + 1 :]
    return paragraphs


def without_references(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """The list runs to the next heading as large as its own, so an appendix stays."""
    kept = []
    list_heading = None
    for index, paragraph in enumerate(paragraphs):
        if paragraph.kind == "heading":
            if _REFERENCES.fullmatch(paragraph.text) and _cites(paragraphs[index + 1 : index + 9]):
                list_heading = paragraph
            elif list_heading and paragraph.style.size > 0.95 * list_heading.style.size:
                list_heading = None
        if not list_heading and not _NUMBERED_REFERENCE.match(paragraph.text):
            kept.append(paragraph)
    return kept or paragraphs


def _cites(entries: list[Paragraph]) -> bool:
    """A manual's chapter on references is prose, with no year or address every few lines."""
    entries = list(takewhile(lambda entry: entry.kind != "heading", entries))
    marks = sum(len(_CITED.findall(entry.text)) for entry in entries)
    return 400 * marks > sum(len(entry.text) for entry in entries)
