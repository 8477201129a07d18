"""Comments on plainly written pages, with no dates and few names."""

import pytest

from gistlight.read.html import read_html
from tests.samples import HTML, PARAGRAPHS
from tests.unit.test_threads import SAID, STORY, page, texts

NAMED = '<section id="comments">{}</section>'
LISTED = "<h2>Comments</h2><ul>{}</ul>"
UNSIGNED = [
    ('<div id="comments">{}</div>', "<p>{text}</p>"),
    ('<div id="comments"><h2>Comments</h2>{}</div>', "<p>{text}</p>"),
    (NAMED, '<div class="comment"><p>{text}</p></div>'),
    (NAMED, "<article><p>{text}</p></article>"),
    (LISTED, "<li>{text}</li>"),
]
SIGNED = [
    (LISTED, "<li><strong>{name}</strong><p>{text}</p></li>"),
    (LISTED, "<li><b>{name}:</b> {text}</li>"),
    (LISTED, "<li><span class=author>{name}</span><p>{text}</p></li>"),
    (NAMED, "<article><h4>{name}</h4><p>{text}</p></article>"),
    (NAMED, "<p><b>{name}</b>: {text}</p>"),
    (NAMED, "<p><b>{name}</b> says: {text}</p>"),
    (NAMED, "<div><p><b>{name}</b></p><p>{text}</p></div>"),
    (NAMED, "<div class=comment><b>{name}</b>: {text}</div>"),
    (NAMED, "<div class=comment><span class=author>{name}</span>: {text}</div>"),
    (NAMED, "<div class=comment><span class=author>{name}</span><p>{text}</p></div>"),
    ("<h3>3 Comments</h3>{}", "<div><h4>{name}</h4><p>{text}</p></div>"),
]
NAMES = ("walker", "Night Owl", "east_bank", "cyclist")
NOTICES = (
    "Comments are closed.",
    "You must be logged in to take part.",
    "Your email address will not be published. Required fields are marked.",
    "We welcome debate, but posts that break our guidelines will be removed.",
)
FORM = "<form><textarea></textarea><button>Send</button></form>"


def filled(around, item, said):
    pairs = zip(NAMES, said, strict=False)
    return around.format("".join(item.format(name=name, text=text) for name, text in pairs))


def authors(document):
    return tuple(comment.author for comment in document.comments)


@pytest.mark.parametrize("count", [1, 2, 4])
@pytest.mark.parametrize(("around", "item"), UNSIGNED + SIGNED)
def test_plain_comments_are_read_and_stay_out_of_the_article(around, item, count):
    document = read_html(page(filled(around, item, SAID[:count])))
    assert texts(document) == SAID[:count]
    assert authors(document) == (NAMES[:count] if "{name}" in item else (None,) * count)
    assert document.text == "\n\n".join(STORY)


@pytest.mark.parametrize("more", ["", "\n\nThat is all I know."])
@pytest.mark.parametrize(
    "said",
    [
        "My doctor says cycling is good for the heart.",
        "My doctor says cycling is good",
        "The cost is wrong: the council's own budget says…",
        "The meeting is on 12 May 2025 at 19:30.",
        "Read <a href=/report>the report</a> before you decide.",
        "<b>Warning:</b> the towpath floods in winter.",
    ],
)
def test_a_comments_own_words_give_it_no_author(said, more):
    markup = (said + more).replace("\n\n", "</p><p>")
    item = "<div class=comment><p>{text}</p></div>"
    document = read_html(page(filled(NAMED, item, (markup, *SAID[:3]))))
    for tag in ("<a href=/report>", "</a>", "<b>", "</b>"):
        said = said.replace(tag, "")
    assert texts(document) == (said + more, *SAID[:3])
    assert authors(document) == (None,) * 4


@pytest.mark.parametrize(
    ("around", "opened", "closed"),
    [
        (LISTED, "<li><strong>{}</strong><p>{}</p><ul>", "</ul></li>"),
        (NAMED, "<article><h4>{}</h4><p>{}</p>", "</article>"),
        (NAMED, "<div class=comment><b>{}</b><p>{}</p>", "</div>"),
    ],
)
def test_plain_replies_point_at_their_parents(around, opened, closed):
    first, reply, second = map(opened.format, NAMES[:3], SAID)
    document = read_html(page(around.format(first + reply + closed * 2 + second + closed)))
    assert (texts(document), authors(document)) == (SAID[:3], NAMES[:3])
    assert [comment.parent for comment in document.comments] == [None, 0, None]


@pytest.mark.parametrize("notice", NOTICES)
@pytest.mark.parametrize("count", [0, 2])
def test_a_forms_notice_is_not_a_comment(notice, count):
    around = NAMED.format(f"<h2>Comments</h2>{{}}<p>{notice}</p>{FORM}")
    assert texts(read_html(page(filled(around, "<p>{text}</p>", SAID[:count])))) == SAID[:count]


@pytest.mark.parametrize(
    "markup",
    [
        "<p>Your details are kept for a year.</p><p>You may ask us to erase them.</p>",
        "<div><h4>Discussion</h4><p>You may disagree with others, but please be fair.</p></div>",
        '<div class="comment"><p>No comments yet. Be the first!</p></div>',
        '<div class="comment-policy"><p>Abuse and adverts are deleted without warning.</p></div>',
        "<h3>House rules</h3><ul><li>Stay on the subject.<li>No adverts.<li>No abuse.</ul>",
        "<h3>Leave a reply</h3><p>Abuse and adverts are deleted without warning.</p>",
    ],
)
def test_a_sites_policy_is_not_a_comment(markup):
    assert read_html(page(NAMED.format(markup + FORM))).comments == ()


def test_links_to_comments_on_other_stories_are_not_comments():
    item = "<li>Will the new ferry ever sail? <a href=/ferry#c>{name}</a></li>"
    assert read_html(page(filled(LISTED, item, SAID))).comments == ()


MANUAL = (
    "Anything after a hash sign is ignored, up to the end of the line on which it stands.",
    "Use them to say why a setting has its value, since the next reader will not know.",
)
HIGHLIGHTED = "".join(f'<span class="comment"># {text}</span>\nsize = 1\n' for text in SAID)


@pytest.mark.parametrize(
    "markup",
    [
        "<h2>Comments</h2><p>{}</p><p>{}</p>",
        '<section id="comments"><h2>Comments</h2><p>{}</p><p>{}</p></section>',
        '<h2 id="comments">Comments</h2><p>{}</p><p>{}</p>' + f"<pre>{HIGHLIGHTED}</pre>",
        "<h2>Comments</h2><ul><li><b>Line comments</b>: {}<li><b>Block comments</b>: {}</ul>",
        "<h2>Comments</h2><ul><li><b>Syntax</b>: {}<li><b>Purpose</b>: {}</ul>",
    ],
)
def test_an_articles_own_section_on_comments_stays_in_it(markup):
    document = read_html(page("").replace("</article>", markup.format(*MANUAL) + "</article>"))
    assert document.comments == ()
    assert MANUAL[0] in document.text


def test_signed_remarks_that_close_the_article_element_are_comments():
    markup = filled(*SIGNED[0], SAID[:4])
    assert texts(read_html(page("").replace("</article>", markup + "</article>"))) == SAID[:4]


@pytest.mark.parametrize(("around", "item"), UNSIGNED + SIGNED)
def test_a_plain_comment_may_tell_a_date_or_speak_of_the_site(around, item):
    said = (SAID[0], "The meeting is on 12 May 2025 at 19:30.", "I had to log in twice.", SAID[1])
    assert texts(read_html(page(filled(around, item, said)))) == said


def test_a_long_chain_of_plain_replies_keeps_its_first_comment():
    chain = filled(NAMED, "<article><h4>{name}</h4><p>{text}</p>", SAID)
    assert texts(read_html(page(chain))) == SAID[:4]


def test_a_lone_comment_after_the_article_needs_no_section():
    assert texts(read_html(page(f"<div class=comment><p>{SAID[0]}</p></div>"))) == SAID[:1]


def test_a_blockquote_around_each_whole_post_is_no_quotation():
    posts = "".join(
        f'<li class="comment"><a class="username">reader{n}</a> <time>3 May 2024, 10:1{n}</time>'
        f'<div class="content"><div id="post_message_{n}">'
        f'<blockquote class="postcontent restore">{text}<br><br>{more}</blockquote></div></div>'
        '<blockquote class="postcontent lastedited">Changed once by its writer</blockquote></li>'
        for n, (text, more) in enumerate(zip(PARAGRAPHS[:2], PARAGRAPHS[2:4], strict=True))
    )
    html = HTML.replace("</article>", f'</article><ol id="comments">{posts}</ol>')
    openings = [each.text.partition("\n")[0] for each in read_html(html).comments]
    assert openings == PARAGRAPHS[:2]
