"""The fields, in YAML or TOML, with which a Markdown file may open. Only the title is of use."""

import re

# Prose between two rules has lines that are none of: a field, a comment, an item, a nested value.
_FIELD = r"""["']?[\w$@.-][\w$@./ -]{0,60}["']?[:=]"""
_FRONT_MATTER = re.compile(
    rf"\s*(?P<fence>---|(?P<toml>\+\+\+))[ \t]*\n(?:[ \t]*(?:#.*)?\n)*(?={_FIELD})"
    rf"(?P<fields>(?:(?(toml)|(?=[-#\[\]{{}}\s\"']|{_FIELD})).*\n)+?)(?P=fence)[ \t]*$",
    re.MULTILINE,
)
_TITLE = re.compile(r"^title ?[:=](.*)", re.MULTILINE | re.IGNORECASE)
_QUOTED = re.compile(r""" "(?:\\.|[^"\\])*" | '(?:''|[^'])*' """, re.VERBOSE)


def split_front_matter(text: str) -> tuple[str | None, str]:
    """The front matter, if there is any, and the rest."""
    found = _FRONT_MATTER.match(text[:100_000])
    return (found["fields"], text[found.end() :]) if found else (None, text)


def title_in(front_matter: str) -> str | None:
    field = _TITLE.search(front_matter)
    value = field[1].strip() if field else ""
    if quoted := _QUOTED.match(value):
        escape = r'\\(["\\])' if value[0] == '"' else "'(')"
        return re.sub(escape, r"\1", quoted[0][1:-1]).strip() or None
    return None if value.startswith((">", "|")) else value.partition(" #")[0].strip() or None
