"""Tell an index or a sign-in page from an article. In doubt it is an article."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

import numpy as np

from gistlight.arrays import Floats
from gistlight.model import PageKind
from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.classifier.outline import Outline
from gistlight.read.html.page import Page
from gistlight.text.scripts import ends_sentence

# Lengths are in letters.
_ONE_SENTENCE = 40
_BLURB = 300  # the most that a section or a sign-in form says about itself
_FRONT_PAGE_BLURB = 600
_LONGEST_TEASER = 600
_FEWEST_TEASERS = 4
_FEWEST_LINKS = 10
_BLOCKS_TO_BODY = 25
_FRONT_PAGE_URL = re.compile(r"\w+://[^/]+(?:/index\.\w+|/blog|/news)?/?")
_LISTING_URL = re.compile(r"/(?:(?:category|tags?|topic|author)/[^/]+|page/\d+|search)/?$")
_LISTING_CLASSES = frozenset({"home", "archive", "search-results"})
_SIGN_IN = re.compile(
    r"\b(?:log|sign)[ -]?(?:in|on|up)\b|anmeld|einloggen|connexion|connecter|iniciar ses|entrar"
    r"|accedi|inloggen|вход|войти|ログイン|登录|登入|로그인",
    re.I,
)


def page_kind(page: Page, outline: Outline, article: Sequence[TextBlock]) -> PageKind:
    said = np.zeros(len(page.blocks))  # letters of the article that are not links or headings
    said[[block.index for block in article if block.kind != "heading"]] = 1
    said *= outline.text["length"] * (1 - outline.text["linked"])
    prose = said[[block.index for block in article if _is_prose(block)]].sum()
    if _asks_to_sign_in(page, outline, prose):
        return "login"
    if _lists_teasers(page, outline, said):
        return "index"
    lengths = outline.text["length"]
    only_links = (lengths * outline.text["linked"]).sum() > 0.7 * lengths.sum()
    few_links = outline.text["links"].sum() < (3 if only_links else _FEWEST_LINKS)
    if prose or said.sum() > _BLURB or few_links:
        return "article"
    return "article" if _claims_to_be_article(page) else "index"


def _is_prose(block: TextBlock) -> bool:
    if block.kind == "heading" or 2 * block.link_length > len(block.text) or "©" in block.text:
        return False
    text = block.text
    return len(text) > 120 or ends_sentence(text) or ". " in text or "。" in text


def _asks_to_sign_in(page: Page, outline: Outline, prose: float) -> bool:
    """Many articles have a sign-in form in a corner, so the form alone is not enough."""
    if prose > 2 * _BLURB or page.tree.css_first('input[type="password" i]') is None:
        return False
    titles = [page.title, *(block.text for block in page.blocks if block.node.name == "h1")]
    if any(len(text) < 60 and _SIGN_IN.search(text) for text in titles):
        return not _claims_to_be_article(page)
    return prose < _ONE_SENTENCE and outline.text["links"].sum() < 3 * _FEWEST_LINKS


def _lists_teasers(page: Page, outline: Outline, said: Floats) -> bool:
    """Whether, but for linked titles with a few lines each, there is next to no text."""
    in_teaser = np.zeros(len(said), bool)
    running = [0, *said.cumsum().tolist()]
    runs = _runs_of_titles(outline)
    for titles in runs:
        step = int(median(later - earlier for earlier, later in pairwise(titles)))
        for first, stop in pairwise([*titles, min(titles[-1] + step, len(said))]):
            is_short = running[stop] - running[first] <= _LONGEST_TEASER
            if is_short and not first <= outline.headline < stop:
                in_teaser[first:stop] = True
    teased, own = said[in_teaser].sum(), said[~in_teaser].sum()
    if not runs or own > max(_FRONT_PAGE_BLURB, teased / 2):
        return False
    under_headline = slice(outline.headline + 1, outline.headline + _BLOCKS_TO_BODY)
    has_story = outline.headline >= 0 and (said * ~in_teaser)[under_headline].sum() > _ONE_SENTENCE
    if _is_at_a_listing(page, mostly_teasers=teased >= own or not has_story):
        return True
    all_teasers = own < min(_BLURB, teased / 4) or (own < _ONE_SENTENCE and len(runs[0]) >= 10)
    return all_teasers and not _claims_to_be_article(page)


def _runs_of_titles(outline: Outline) -> list[list[int]]:
    """The indexes of linked titles, in groups of one shape."""
    is_title = (outline.text["linked"] > 0.7) & (outline.text["links"] <= 2)
    is_title &= (outline.text["length"] >= 20) & (outline.text["copies"] <= 2)
    runs: dict[int, list[int]] = defaultdict(list)
    for index in is_title.nonzero()[0].tolist():
        runs[int(outline.paths[0][index])].append(index)
    longest = sorted(runs.values(), key=len, reverse=True)[:8]
    return [run for run in longest if len(run) >= _FEWEST_TEASERS]


def _is_at_a_listing(page: Page, mostly_teasers: bool) -> bool:
    if _LISTING_CLASSES.intersection(page.nodes[0].names.split()):
        return True
    # The extension leaves out the query, by which a front page's address may name an article.
    url = (page.url or "")[:500]
    listing = _LISTING_URL.search(url) or (mostly_teasers and _FRONT_PAGE_URL.fullmatch(url))
    return bool(listing) and not _claims_to_be_article(page)


def _claims_to_be_article(page: Page) -> bool:
    if "single" in page.nodes[0].names.split() or page.meta.get("og:type") == "article":
        return True
    return page.tree.css_first('[itemprop="articleBody"]') is not None
