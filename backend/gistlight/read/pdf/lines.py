"""A page's text as lines with a place and a typeface."""

import ctypes
import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from gistlight.read.source import clean

# PDFium reports a hyphen that ends a line as U+FFFE or U+0002, with no line break after it.
_LINE = re.compile(r"[^\s\ufffe\x02](?:[^\r\n\ufffe\x02]*[^\s\ufffe\x02])?[\ufffe\x02]?")
_NOTE_MARK = re.compile(r"(?:(?<=[^\W\d][.,;:”’)])|(?<=[a-z]{4}))\d{1,3}(?:[,–-]\d{1,3})*(?!\w)")
_BOLD = re.compile(r"bold|black|heavy|demi|-medi|bx|TB$|-B$|\.B$", re.IGNORECASE)
_MONOSPACED = re.compile(
    r"mono|courier|consol|menlo|NimbusMon|(?:cm|sf|tx|t1x)\w?tt", re.IGNORECASE
)
_LIGATURE = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\u2e80-\u2fd5]+")
_WIDE_GAP = 1.4  # in type sizes: wider than a stretched space, as between columns or cells


class Style(NamedTuple):
    size: float
    bold: bool
    monospaced: bool


@dataclass(frozen=True, slots=True)
class Line:
    """A run of text with no wide gap in it. Places are in points, and `baseline` grows upwards."""

    text: str
    page: int
    left: float
    right: float
    baseline: float
    style: Style


def read_lines(text: pypdfium2.PdfTextPage, page_number: int) -> list[Line]:
    """In the order they are drawn. The caller holds PDFium's lock."""
    return _PageText(text, page_number).lines()


class _PageText:
    """Positions are indexes into `units`, the page's text in UTF-16 code units."""

    def __init__(self, text: pypdfium2.PdfTextPage, number: int) -> None:
        self._handle = text.raw
        self._number = number
        count = text.count_chars()
        buffer = (ctypes.c_ushort * (2 * count + 1))()
        written = pdfium.FPDFText_GetText(self._handle, 0, count, buffer)
        self._units = "".join(map(chr, buffer[: max(written - 1, 0)]))
        self._font = ctypes.create_string_buffer(128)
        self._styles: dict[bytes, Style] = {}
        self._matrix = pdfium.FS_MATRIX()
        self._numbers = [ctypes.c_double() for _ in range(4)]

    def lines(self) -> list[Line]:
        """Only those that run the way most text does: the rest are stamps and axis labels."""
        by_angle: dict[int, list[Line]] = {}
        for match in _LINE.finditer(self._units):
            angle = self._angle(match.start())
            for start, end in self._runs(*match.span(), angle):
                if (line := self._line(start, end, angle)).text:
                    by_angle.setdefault(angle, []).append(line)
        return max(by_angle.values(), key=lambda run: sum(len(x.text) for x in run), default=[])

    def _line(self, start: int, end: int, angle: int) -> Line:
        samples = [self._solid(start + (end - 1 - start) * part // 4) for part in (2, 1, 3, 0, 4)]
        styles = [self._style(position) for position in samples]
        sizes = [style.size for style in styles]
        size = max(sizes, key=sizes.count)
        usual = samples[sizes.index(size)]
        left, right = sorted(self._place(position, angle)[0] for position in samples[3:])
        return Line(
            self._text(start, end, size),
            self._number,
            left,
            right + size / 2,
            self._place(usual, angle)[1],
            Style(size, all(s.bold for s in styles), all(s.monospaced for s in styles)),
        )

    def _text(self, start: int, end: int, size: float) -> str:
        def unless_raised(mark: re.Match[str]) -> str:
            return "" if self._style(start + mark.start()).size < 0.85 * size else mark[0]

        text = _NOTE_MARK.sub(unless_raised, self._units[start:end])
        text = text.replace("\ufffe", "-").replace("\x02", "-")
        if not text.isascii():
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
            text = re.sub("\xad$", "-", text).replace("\xad", "")
            text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        return " ".join(clean(text).split())

    def _runs(self, start: int, end: int, angle: int) -> Iterator[tuple[int, int]]:
        """PDFium joins whatever is drawn in a row, so cut at the wide gaps."""
        gaps = self._gaps(start, end) if angle == 0 else []
        for space in re.finditer(r" +", self._units[start:end]) if gaps else ():
            offset = end - len(space.string)
            if gaps and self._place(offset + space.end(), 0)[0] > gaps[0]:
                yield start, offset + space.start()
                start = offset + space.end()
                del gaps[0]
        yield start, end

    def _gaps(self, start: int, end: int) -> list[float]:
        """The middle of each wide gap."""
        first = self._character(start)
        count = pdfium.FPDFText_CountRects(self._handle, first, end - start)
        if count < 2:
            return []
        extents = []
        for index in range(count):
            pdfium.FPDFText_GetRect(self._handle, index, *self._numbers)
            extents.append((self._numbers[0].value, self._numbers[2].value))
        wide = _WIDE_GAP * self._style(self._solid((start + end) // 2)).size
        return [(a + b) / 2 for (_, a), (b, _) in pairwise(extents) if b - a > wide]

    def _solid(self, position: int) -> int:
        """Spaces may be PDFium's own, with no font or place, so step back to a real character."""
        while self._units[position].isspace():
            position -= 1
        return position

    def _character(self, position: int) -> int:
        return int(pdfium.FPDFText_GetCharIndexFromTextIndex(self._handle, position))

    def _angle(self, position: int) -> int:
        pdfium.FPDFText_GetMatrix(self._handle, self._character(position), self._matrix)
        radians = math.atan2(self._matrix.b, self._matrix.a)
        return round(math.degrees(radians) / 15) * 15 if math.isfinite(radians) else 0

    def _place(self, position: int, angle: int) -> tuple[float, float]:
        """Along and across the direction of writing."""
        x, y = self._numbers[:2]
        pdfium.FPDFText_GetCharOrigin(self._handle, self._character(position), x, y)
        if not angle:
            return _bounded(x.value), _bounded(y.value)
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        return _bounded(x.value * cos + y.value * sin), _bounded(y.value * cos - x.value * sin)

    def _style(self, position: int) -> Style:
        """Each run of text that the file draws has one style, so it is asked for once."""
        character = self._character(position)
        run = bytes(pdfium.FPDFText_GetTextObject(self._handle, character))
        if run not in self._styles:
            self._styles[run] = self._style_of(character)
        return self._styles[run]

    def _style_of(self, character: int) -> Style:
        pdfium.FPDFText_GetMatrix(self._handle, character, self._matrix)
        scale = math.hypot(self._matrix.c, self._matrix.d)
        size = _bounded(abs(pdfium.FPDFText_GetFontSize(self._handle, character)) * scale)
        self._font.value = b""
        pdfium.FPDFText_GetFontInfo(self._handle, character, self._font, len(self._font), None)
        return _font_style(self._font.value, max(round(size, 1), 0.1))


def _bounded(number: float) -> float:
    return number if abs(number) < 1e6 else 0.0  # A damaged file can give infinity or NaN.


@lru_cache(maxsize=1024)
def _font_style(font: bytes, size: float) -> Style:
    name = font.decode("latin-1").rpartition("+")[2]
    return Style(size, bool(_BOLD.search(name)), bool(_MONOSPACED.search(name)))
