"""A look at nesting before parsing, since the parser's time is quadratic in depth."""

import re
from collections import Counter

from gistlight.limits import HTML_DEPTH
from gistlight.read.html.tags import VOID

# However so few tags are nested, they parse in under a second. The tree's depth is checked later.
_HARMLESS_TAGS = 12_000
_TAGS = re.compile(
    rb"<(?:!--.*?(?:-->|\Z)|(script|style|textarea)\b.*?(?:</\1|\Z)|(/?)([a-z][^\s/<>]*))", re.S
)
_NEVER_NESTED = {name.encode() for name in VOID | {"html", "head", "body"}}
# An open element with one of these names is ended by the next with the same name.
_END_IS_OPTIONAL = set(b"a dd dt li option p td th tr".split())


def check_nesting(markup: bytes) -> None:
    """Refuse markup whose tags open far more levels than they close."""
    if markup.count(b"<") <= _HARMLESS_TAGS:
        return
    stack: list[bytes] = []
    open_count: Counter[bytes] = Counter()
    for _, slash, name in _TAGS.findall(markup.lower()):
        if slash:
            while open_count[name]:
                innermost = stack.pop()
                open_count[innermost] -= 1
                if innermost == name:
                    break
        elif name and name not in _NEVER_NESTED:
            if name in _END_IS_OPTIONAL and name in stack[-2:]:
                continue
            stack.append(name)
            open_count[name] += 1
            if len(stack) > _HARMLESS_TAGS:
                raise HTML_DEPTH.error()
