"""From the classifier's scores to the blocks of the article."""

import re

import numpy as np

from gistlight.arrays import Bools, Floats
from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.classifier.outline import Outline
from gistlight.read.html.classifier.wording import KINDS
from gistlight.read.html.other_stories import other_stories
from gistlight.read.html.page import Page
from gistlight.read.html.standfirst import find_standfirst

THRESHOLD = 0.4  # chosen by cross-validation
# If no block scores this much, the bar is lowered to suit: a page's best text is still its text.
_SURE = 0.8
_LEAST_FOR_CODE = 0.05  # many labelled pages leave their code out
_LEAST_ABOVE_HEADLINE = 0.7
_SHORTEST_REPEAT = 60  # shorter lines, such as "Pros" and "Cons", repeat on purpose
_LONGEST_REFRAIN = 200  # as does a lone line, such as a parameter's meaning in a manual
_LABEL = re.compile(
    r"\W*(?:advertisement|advertising|sponsored|anzeige|werbung|publicité|publicidade?|pubblicità"
    r"|reklama|реклама|広告|广告|copy(?: code)?|share(?: this)?"
    r"|(?:story|article) continues.{0,24})\W*",
    re.I,
)
_CONSENT = re.compile(r"cookie.{0,300}?(?:consent|accept|privacy|einwillig|zustimm|acept)", re.I)
_SIGNPOST = re.compile(
    r"\W*(?:read (?:more|also|next)|also read|related|don.t miss|lesen sie|mehr zum thema"
    r"|auch (?:lesen|interessant)|(?:à )?lire aussi|le[ae] (?:también|más)|.e puede interesar"
    r"|leia (?:também|mais)|leggi anche|lees ook|czytaj|читайте|baca juga)\b[^:.]{0,15}:",
    re.I,
)


def choose_article(page: Page, outline: Outline, scores: Floats) -> list[TextBlock]:
    chosen = scores > THRESHOLD * min(1.0, float(scores.max()) / _SURE)
    for story in list(other_stories(page, outline, chosen)):
        chosen[story.first_block : story.stop_block] = False
    _start_below_headline(page, outline, scores, chosen)
    _drop_consent_notice(page, outline, chosen)
    chosen |= _code_within(outline, scores, chosen)
    chosen[find_standfirst(page.blocks, outline, scores, chosen)] = True
    blocks = (page.blocks[index] for index in np.flatnonzero(chosen).tolist())
    return _without_repeats([block for block in blocks if not _is_furniture(block)])


def _start_below_headline(page: Page, outline: Outline, scores: Floats, chosen: Bools) -> None:
    """The headline is the document's title, and what stands above it must be beyond doubt."""
    at = outline.headline
    if at >= 0 and chosen[at + 1 :].any():
        chosen[:at] &= scores[:at] > _LEAST_ABOVE_HEADLINE * scores[at + 1 :].max()
        chosen[at] &= page.blocks[at].kind != "heading"


def _drop_consent_notice(page: Page, outline: Outline, chosen: Bools) -> None:
    """One with no telling name. It stands apart from the headline, unlike a story about cookies."""
    if outline.headline < 0:
        return
    later = chosen[outline.headline + 1 :] & (outline.text["length"][outline.headline + 1 :] > 80)
    if not later.any():
        return
    opening = outline.headline + 1 + int(later.argmax())
    story = page.nodes[int(np.flatnonzero(outline.around(outline.headline, opening + 1))[-1])]
    for at in np.flatnonzero(chosen).tolist():
        apart = at < outline.headline or at >= story.stop_block
        if apart and _CONSENT.search(page.blocks[at].text[:1000]):
            chosen[at] = False


def _code_within(outline: Outline, scores: Floats, chosen: Bools) -> Bools:
    so_far = chosen.cumsum()
    code = (outline.text["kind"] == KINDS["code"]) & ~outline.hidden[outline.holder]
    within: Bools = code & (so_far > 0) & (so_far < so_far[-1]) & (scores > _LEAST_FOR_CODE)
    return within


def _is_furniture(block: TextBlock) -> bool:
    """An advertisement's label, a pointer to another story, or text that no reader is shown."""
    if block.node.attrs.get("hidden", "until-found") != "until-found" and block.node.name == "p":
        return True
    if block.node.name == "noscript" and len(block.text) < 250 and "JavaScript" in block.text:
        return True
    if block.link_length and len(block.text) < 250 and _SIGNPOST.match(block.text):
        return True
    return len(block.text) < 45 and block.kind == "paragraph" and bool(_LABEL.fullmatch(block.text))


def _without_repeats(blocks: list[TextBlock]) -> list[TextBlock]:
    """A paragraph that the page holds twice, for two screen sizes say, counts once."""
    first_seen: dict[str, int] = {}
    gaps = [at - first_seen.setdefault(block.text, at) for at, block in enumerate(blocks)]
    kept = []
    for at, (block, gap) in enumerate(zip(blocks, gaps, strict=True)):
        in_copied_run = gap in (*gaps[at - 1 : at], *gaps[at + 1 : at + 2])
        is_doubled = gap and (gap == 1 or in_copied_run or len(block.text) > _LONGEST_REFRAIN)
        if not is_doubled or len(block.text) < _SHORTEST_REPEAT or block.kind in ("code", "table"):
            kept.append(block)
    return kept
