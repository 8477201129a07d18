"""Read the thread of a site that has no adapter."""

from gistlight.arrays import Floats
from gistlight.read.html.comments.body import Template, learn_template
from gistlight.read.html.comments.choose import choose_thread
from gistlight.read.html.comments.entries import Entry, Found, read_entries
from gistlight.read.html.comments.judge import Grounds
from gistlight.read.html.comments.names import Names
from gistlight.read.html.comments.opening import split_opening
from gistlight.read.html.comments.plain import plain_posts
from gistlight.read.html.comments.setting import Setting
from gistlight.read.html.comments.survey import Survey, dated_blocks
from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node

_SHORTEST_ARTICLE = 200


def read_any_site(page: Page, names: Names, scores: Floats, headline: Node | None) -> Found | None:
    setting = Setting(page, names, headline, scores)
    is_dated = dated_blocks(page)
    if not setting.may_have_thread(is_dated):
        return None
    survey = Survey(page, names, is_dated)
    chosen = choose_thread(survey, setting)
    if chosen is None:
        return _read_plain(survey, setting)
    if chosen.grounds is not Grounds.LABELLED and setting.is_above_article(chosen.posts):
        return None
    template = learn_template(survey, chosen.posts)
    entries = read_entries(survey, chosen.posts, template)
    if _say_nothing(entries):
        return None
    if chosen.grounds is Grounds.LABELLED and not setting.is_forum:
        return Found(entries)
    if chosen.grounds is Grounds.STRUCTURE:
        if not _by_many_people(entries):
            return None
        if setting.article_before(chosen.posts[0]) > _SHORTEST_ARTICLE:
            return Found(entries)
    return split_opening(
        page, scores, headline, entries, template, chosen.grounds is Grounds.LABELLED
    )


def _read_plain(survey: Survey, setting: Setting) -> Found | None:
    """With no bylines to leave out, the whole of each post is its body."""
    posts = plain_posts(survey, setting)
    if not posts:
        return None
    template = Template(carriers=learn_template(survey, posts).carriers)
    return Found(read_entries(survey, posts, template))


def _say_nothing(entries: list[Entry]) -> bool:
    """Whether the posts are one label repeated, or the bare numbers of a list."""
    texts = [entry.lines[0].text for entry in entries if entry.lines]
    if len(texts) > 1 and len(set(texts)) == 1:
        return True
    return all(line.text.rstrip(".)").isdigit() for entry in entries for line in entry.lines)


def _by_many_people(entries: list[Entry]) -> bool:
    """With no name to go by, this tells a discussion from a diary or a log of changes."""
    authors = [entry.author for entry in entries if entry.author]
    enough = max(2, min(8, len(entries) / 4))
    return len(authors) > 0.7 * len(entries) and len(set(authors)) >= enough
