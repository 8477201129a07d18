"""An outline as a terminal, a pipe or a Markdown file wants it. Page text stays text in each."""

import os
import re
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self, get_args
from urllib.parse import quote

import msgspec

Style = Literal["terminal", "plain", "markdown", "json"]
STYLES = get_args(Style)
Role = Literal[
    "title", "link", "part", "section", "item", "context", "text", "quote", "code", "note"
]

# Control characters, marks that reorder text on screen, and the halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKUP = re.compile(r"[\\`*_\[\]<>|~$#]|&(?=#?\w+;)|^[-+=]|(?<=\d)[.)](?= |$)")
_WIDEST = 100
_BOLD, _DIM, _CYAN = "1", "2", "1;36"


class Entry(NamedTuple):
    role: Role
    text: str
    note: str = ""  # a page number, a count of votes
    by: str = ""  # who wrote it, or the theme it stands for
    depth: int = 0


def printable(text: str) -> str:
    return _UNSAFE.sub("", " ".join(text.split()))


@dataclass(frozen=True)
class View:
    style: Style
    width: int = _WIDEST
    coloured: bool = False
    source: str | None = None  # named when there are several

    @classmethod
    def for_output(cls, style: Style | None) -> Self:
        is_terminal = sys.stdout.isatty()
        coloured = (
            is_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        )
        coloured &= os.name != "nt" or "WT_SESSION" in os.environ  # Older consoles print the codes.
        width = max(20, min(shutil.get_terminal_size().columns - 1, _WIDEST))
        return cls(style or ("terminal" if is_terminal else "plain"), width, coloured)

    def of(self, source: str | None) -> Self:
        return replace(self, source=source and os.fsencode(source).decode(errors="replace"))

    def heading(self, *, first: bool) -> str | None:
        """What parts one source's output from the last."""
        if self.source is None or self.style == "json":
            return None
        name = printable(self.source)
        if self.style == "markdown":
            return ("" if first else "\n---\n\n") + f"*{_escaped(name)}*\n"
        return ("" if first else "\n") + self._paint(f"==> {name} <==", _DIM)

    def json(self, content: object) -> str:
        if self.source is not None:
            content = {"source": self.source, **msgspec.to_builtins(content)}
        encoded = msgspec.json.encode(content).decode()
        return _UNSAFE.sub(lambda unsafe: f"\\u{ord(unsafe[0]):04x}", encoded)

    def show(self, entries: Iterable[Entry], after: Role | None = None) -> str:
        """`after` is the role of what was last shown, when this continues it."""
        draw = {"terminal": self._terminal, "markdown": _markdown}.get(self.style, _plain)
        lines = []
        for entry in map(_made_safe, entries):
            if text := draw(entry):
                lines += ["", text] if after and self._is_parted(after, entry.role) else [text]
                after = entry.role
        return "\n".join(lines)

    def _is_parted(self, above: Role, below: Role) -> bool:
        if above in ("item", "context") and below in ("item", "context"):
            return self.style == "terminal" and below == "item"
        if self.style == "markdown":
            return True
        return not (above in ("title", "link", "part") and below in ("link", "note"))

    def _terminal(self, entry: Entry) -> str:
        margin = "  " * entry.depth
        if entry.role == "code":
            return textwrap.indent(entry.text, f"{margin}    ")
        first = {"item": "• ", "context": "  ↳ ", "quote": "│ "}.get(entry.role, "")
        rest = first if entry.role == "quote" else " " * len(first)
        by, note = entry.by and f"{entry.by}: ", entry.note and f" ({entry.note})"
        # Marks of no width hold the places of the colours while the text is wrapped.
        text = self._wrap(f"\x01{by}\x02{entry.text}\x03{note}", margin + first, margin + rest)
        colour = {"title": _BOLD, "part": _CYAN, "section": _BOLD}.get(entry.role)
        colour = _DIM if entry.role in ("note", "link", "context") else colour
        lead, by, body, note = re.split("[\x01-\x03]", text)
        return (
            lead
            + self._paint(by, colour or _BOLD)
            + self._paint(body, colour)
            + self._paint(note, _DIM)
        )

    def _wrap(self, text: str, first: str, rest: str) -> str:
        # textwrap counts characters, so one that fills two cells is padded to two.
        if not text.isascii():
            text = "".join(f"\0{c}" if unicodedata.east_asian_width(c) in "WF" else c for c in text)
        lines = textwrap.wrap(
            text, self.width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
        )
        return "\n".join(lines).replace("\0", "")

    def _paint(self, text: str, colour: str | None) -> str:
        return f"\x1b[{colour}m{text}\x1b[0m" if self.coloured and colour and text else text


def _made_safe(entry: Entry) -> Entry:
    text = _UNSAFE.sub("", entry.text) if entry.role == "code" else printable(entry.text)
    return entry._replace(text=text, note=printable(entry.note), by=printable(entry.by))


def _plain(entry: Entry) -> str:
    if entry.role in ("title", "link"):
        return ""
    mark = {"context": "  ", "quote": "> "}.get(entry.role, "")
    return "  " * entry.depth + mark + (entry.by and f"{entry.by}: ") + entry.text


def _markdown(entry: Entry) -> str:
    quoted = "> " * entry.depth
    if entry.role == "code":
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", entry.text))])
        return textwrap.indent(f"{fence}\n{entry.text}\n{fence}", quoted, lambda line: True)
    if entry.role == "link":
        return f"<{quote(entry.text, safe='%/:?#[]@!$&()*+,;=')}>"
    marks = {
        "title": "# ",
        "part": "## ",
        "section": "### ",
        "item": "- ",
        "context": "  - ",
        "quote": "> ",
    }
    by = entry.by and f"**{_escaped(entry.by)}:** "
    note = entry.note and f" *({_escaped(entry.note)})*"
    text = f"*{_escaped(entry.text)}*" if entry.role == "note" else _escaped(entry.text)
    return quoted + marks.get(entry.role, "") + by + text + note


def _escaped(text: str) -> str:
    def escape(mark: re.Match[str]) -> str:
        is_prose = mark[0] in ".)" and not text[: min(mark.start(), 12)].isdecimal()
        return mark[0] if is_prose else f"\\{mark[0]}"

    return _MARKUP.sub(escape, text)
