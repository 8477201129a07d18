"""Citation marks such as [3], which belong to no sentence."""

import re

_MARK = r"\[(?:\d{1,3}(?:\s?[,–-]\s?\d{1,3})*|(?:note|nb) \d{1,3}|citation needed)\]"
# After one of these, the mark is a part of the sentence: "as shown in [3]".
_NOT_A_NOUN = "".join(rf"(?<!\b{word})" for word in ("in", "by", "see", "or", "and", "at", "of"))
# Glued to a word or a bracket, the same characters are an index: items[3], rows()[0].
_CITATIONS = re.compile(
    rf"(?<=[.,;:!?。、，”’\"»])(?: ?{_MARK})+(?=\s|$|[^\x00-\x7f])"
    rf"|(?= \[)(?<=\w\w){_NOT_A_NOUN}"
    r" \[\d{1,3}\](?:,? \[\d{1,3}\])*(?=[.,;])"
)


def drop_citations(prose: str) -> str:
    """Remove the marks that show as citations with no markup to go by."""
    return _CITATIONS.sub("", prose) if "[" in prose else prose
