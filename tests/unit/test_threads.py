import pytest
from hypothesis import given
from hypothesis import strategies as st

from gistlight.errors import GistlightError
from gistlight.limits import COMMENTS
from gistlight.read.html import read_html
from tests.threads import FOLDERS, check_sample

STORY = (
    "The town council voted on Monday to close the old bridge to cars for a trial of six months, "
    "after engineers found that two of its arches had shifted since the last survey.",
    "Shopkeepers on the east bank fear that the detour will cost them a fifth of their trade, and "
    "they have asked for free parking near the market until the trial ends.",
    "The council will count walkers and cyclists every week, and it has promised to publish the "
    "figures before it decides whether the closure should become permanent.",
)
SAID = (
    "I cross it twice a day and have never felt safe with the lorries so close.",
    "The detour adds twenty minutes to the school run, which nobody has mentioned.",
    "They said the same about the high street, and trade went up in the end.",
    "Has anyone asked what mending the arches would cost in comparison?",
    "A bus lane would have been the obvious compromise here.",
)


def page(after, story=STORY, title="Old bridge to close to cars"):
    text = "".join(f"<p>{paragraph}</p>" for paragraph in story)
    return f"<title>{title}</title><article><h1>{title}</h1>{text}</article>{after}"


def comment(number, text=None, replies="", extra=""):
    text = f"<p>{SAID[number]}</p>" if text is None else text
    return (
        f'<div class="comment"><div class="meta"><span class="author">reader{number}</span> '
        f'<span>4 May 2025, 10:15</span></div><div class="text">{text}</div>{extra}{replies}</div>'
    )


def section(*comments):
    return f'<section id="comments">{"".join(comments)}</section>'


def each(template):
    return "".join(template.format(n=n, text=text) for n, text in enumerate(SAID))


def texts(document):
    return tuple(comment.text for comment in document.comments)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_sample_thread_gives_its_expected_result(folder):
    check_sample(folder)


def test_comments_that_are_all_set_as_quotations_are_their_authors_own():
    quoted = [comment(n, f'<div id="quote-{n}"><p>{text}</p></div>') for n, text in enumerate(SAID)]
    assert texts(read_html(page(section(*quoted)))) == SAID


def test_a_ranking_of_comments_elsewhere_is_no_thread():
    link = '<h2><a href="/c{n}">Top remark {n}</a></h2><div><cite>reader{n}</cite></div>'
    items = each(f"<li><span>{{n}}.</span>{link}</li>")
    assert read_html(page(f'<ol class="comments">{items}</ol>')).comments == ()


@pytest.mark.parametrize(
    "byline",
    [
        '<p>4 May 2025 at 10:15</p><p><b><a href="//r.example">reader{n}</a></b> said,</p>',
        '<p class="author">Comment #{n} - Posted by: reader{n} at May 4, 2025 10:15 AM</p>',
        '<p class="author">Sun, 2025-05-04 10:15 — reader{n}</p>',
        '<p class="author"><a href="/u/{n}">Profile</a></p><p class="by">reader{n}</p>',
    ],
)
def test_an_author_is_found_among_the_labels_of_a_byline(byline):
    items = each(f'<li class="comment">{byline}<p>{{text}}</p></li>')
    comments = read_html(page(f'<ol id="comments">{items}</ol>')).comments
    assert [(c.author, c.text) for c in comments] == [(f"reader{n}", t) for n, t in enumerate(SAID)]


def test_long_comments_neither_leak_into_a_short_article_nor_replace_it():
    essays = [
        comment(n, f"<p>{text * 4}</p><p>{SAID[n - 1] * 3}</p>") for n, text in enumerate(SAID)
    ]
    document = read_html(page(section(*essays), story=STORY[:1]))
    assert (document.kind, document.text, len(document.comments)) == ("article", STORY[0], 5)


def test_comments_within_the_article_element_stay_out_of_its_text():
    html = page("").replace("</article>", section(comment(0), comment(1)) + "</article>")
    document = read_html(html)
    assert document.text.endswith("\n\n".join(STORY))
    assert texts(document) == SAID[:2]


def test_an_article_at_a_forums_address_is_not_replaced_by_its_first_comment():
    items = each("<li><b>reader{n}</b> <time>4 May 2025</time><p>{text}</p></li>")
    document = read_html(page(section(items)), "https://community.example/blog/bridge")
    assert STORY[0] in document.text
    assert texts(document) == SAID


def test_an_article_is_not_replaced_by_a_box_of_forum_posts_above_it():
    box = each("<div class=x><p><a href=/u/{n}>member{n}</a> 4 May 2025, 10:15<p>{text}</div>")
    story = [f"{paragraph} That was on day {n}." for n in range(6) for paragraph in STORY]
    html = page("", story).replace("</h1>", f'</h1><aside class="forum-box">{box}</aside>')
    document = read_html(html)
    assert (document.kind, document.comments) == ("article", ())
    assert story[-1] in document.text


def test_an_article_in_a_container_named_for_comments_is_not_a_comment():
    html = page("").replace("<article>", '<article class="post comments-open has-comments">')
    html = html.replace("</h1>", '</h1><p class="author">By the city desk, 4 May 2025</p>')
    document = read_html(html)
    assert STORY[0] in document.text
    assert not document.comments


NOT_COMMENTS = {
    "teasers": each(
        '<article class="card"><h3><a href="/{n}">Another story from the town, part {n}</a></h3>'
        '<span class="author">writer{n}</span> <time>4 May 2025, 10:1{n}</time><p>{text}</p>'
        '<a class="comment-count" href="/{n}#comments">{n} comments</a></article>'
    ),
    "related stories": '<div class="related-posts">{}</div>'.format(
        each('<div class="item"><b>writer{n}</b> <i>4 May 2025, 10:1{n}</i><p>{text}</p></div>')
    ),
    "product cards": each(
        '<li class="product"><h3>Bicycle lamp {n}</h3><p>{text}</p><b class="rating">4.{n}</b>'
        '<p class="delivery-date">Arrives 1{n} May 2025</p><button>Add to basket</button></li>'
    ),
    "testimonials": each(
        '<div class="testimonial"><p>{text}</p><cite class="author">customer{n}</cite></div>'
    ),
    "recent comments elsewhere": '<aside class="recent-comments">{}</aside>'.format(
        "".join(map(comment, range(5)))
    ),
    "embedded posts": each(
        '<blockquote class="twitter-tweet"><p>{text}</p><a href="/user/{n}">@poster{n}</a> '
        "4 May 2025, 10:1{n}</blockquote>"
    ),
    "an empty comment form": section(
        "<h2>0 comments</h2>",
        '<form class="comment-box"><p class="user-note">Please keep it civil, and give your real '
        "name. We read each comment before it appears.</p><textarea></textarea></form>",
    ),
    "pingbacks": section(
        each('<li class="comment pingback"><cite>blog{n}</cite> 4 May 2025<p>{text}</p></li>')
    ),
}


@pytest.mark.parametrize("markup", NOT_COMMENTS.values(), ids=NOT_COMMENTS)
def test_other_repeated_things_are_not_comments(markup):
    assert read_html(page(markup)).comments == ()


@pytest.mark.parametrize(
    ("title", "name"), [("Bridge vote: live", "entry"), ("Bridge vote", "liveblog-entry")]
)
def test_the_entries_of_a_live_report_are_not_comments(title, name):
    entries = each(
        f'<div class="{name}"><time>4 May 2025, 10:1{{n}}</time> '
        '<span class="author">reporter{n}</span><p>{text}</p></div>'
    )
    assert read_html(page(entries, title=title)).comments == ()


def test_one_writers_dated_notes_are_not_comments():
    notes = each("<div class=note><p><b>keeper</b> 4 May 2025, 10:1{n}</p><p>{text}</p></div>")
    assert read_html(page(notes)).comments == ()


@pytest.mark.parametrize(
    "template",
    [
        "<div class=x><p><b>reader{n}</b> 4 May 2025, 10:1{n}</p><p>{text}</p></div>",
        "<div class=x><div>reader{n}</div><div>{n} hours ago</div><div>{text}</div></div>",
        "<p>{text}</p><p class=posted>Posted by: reader{n} at May 4, 2025 10:1{n} AM</p>",
        "<h4>reader{n} schrieb am 04.05.2025, 10:1{n}</h4><p>{text}</p>",
        "<li><span>reader{n}</span> <span>2025年5月4日 10:1{n}</span><p>{text}</p></li>",
        "<div class=x><p>reader{n}<p>May 4, 2025<div>{text}</div><button>Reply</button></div>",
        "<div class=answer><p>{text}<p>By <a href=/u/{n}>reader{n}</a> on May 4, 2025</div>",
        "<div itemprop=comment><b itemprop=author>reader{n}</b><p itemprop=text>{text}</div>",
        "<div data-testid=comment><p><b>reader{n}</b> May 4</p><pre>{text}</pre></div>",
        "<p class=comment><b>reader{n}</b>: {text}</p>",
    ],
)
def test_comments_are_found_in_markup_of_no_known_site(template):
    document = read_html(page(f"<div>{each(template)}</div>"))
    assert texts(document) == SAID
    assert [c.author for c in document.comments] == [f"reader{n}" for n in range(5)]


def test_a_comment_keeps_its_own_dates_names_and_links():
    said = (
        "The meeting is on 12 May 2025 at 19:30.",
        '<a class="user-mention" href="/user/1">@reader1</a> see you there',
        '<a href="https://town.example/agenda">https://town.example/agenda</a>',
    )
    first = comment(0, "".join(f"<p>{line}</p>" for line in said))
    document = read_html(page(section(first, comment(1), comment(2))))
    assert document.comments[0].text.split("\n\n") == [
        said[0],
        "@reader1 see you there",
        "https://town.example/agenda",
    ]


def test_a_line_that_the_site_adds_to_every_comment_is_dropped():
    comments = (comment(n, f"<p>{SAID[n]}</p><p>Was this helpful? {n} of 9</p>") for n in range(5))
    assert texts(read_html(page(section(*comments)))) == SAID


@pytest.mark.parametrize(
    ("shown", "votes"),
    [("12", 12), ("−3", -3), ("1,204 points", 1204), ("1.2k", 1200), ("Vote", None)],
)
def test_votes_are_read_as_sites_write_them(shown, votes):
    voted = comment(0, extra=f'<span class="vote-count">{shown}</span>')
    assert read_html(page(section(voted, comment(1)))).comments[0].votes == votes


@pytest.mark.parametrize(
    "markup",
    [
        comment(0, replies=comment(1, replies=comment(2)) + comment(3)) + comment(4),
        f'{comment(0)}<div class="replies">{comment(1)}<div class="replies">{comment(2)}</div>'
        f"{comment(3)}</div>{comment(4)}",
        "".join(
            comment(n).replace('"comment"', f'"comment depth-{depth}"')
            for n, depth in enumerate([1, 2, 3, 2, 1])
        ),
    ],
    ids=["nested", "in a list after their parent", "by declared depth"],
)
def test_replies_point_at_their_parents(markup):
    assert [c.parent for c in read_html(page(section(markup))).comments] == [None, 0, 1, 0, None]


def test_a_frames_replies_point_past_the_pages_own_comments():
    frame = section(comment(2, replies=comment(3)), comment(4))
    document = read_html(page(section(comment(0), comment(1))), frames=[frame, "", "<p>Loading"])
    assert texts(document) == SAID
    assert [c.parent for c in document.comments] == [None, None, None, 2, None]


def test_a_pages_copy_of_its_frames_comments_is_not_counted_twice():
    frame = section(*map(comment, range(5)))
    assert texts(read_html(page(section(comment(0), comment(1))), frames=[frame])) == SAID


def test_a_chain_of_replies_deeper_than_pythons_stack_is_read():
    opened = (comment(n, f"<p>Reply {n} of a long quarrel.</p>")[:-6] for n in range(1200))
    parents = [c.parent for c in read_html(page(section(*opened))).comments]
    assert parents == [None, *range(1199)]


def test_the_most_comments_are_read_and_one_more_is_refused():
    many = [f"<p class=comment>Remark {n} on the bridge." for n in range(COMMENTS.most)]
    assert len(read_html(page(section(*many))).comments) == COMMENTS.most
    with pytest.raises(GistlightError, match="20,000 comments") as error:
        read_html(page(section(*many, many[0])))
    assert error.value.status == 413


PIECES = [
    *(
        f'<{tag} class="{name}">'
        for tag in ("div", "span", "li", "dt")
        for name in ("comment", "author", "text", "date", "sig")
    ),
    *[
        "</div>",
        "</span>",
        "</li>",
        "<dd>",
        "<br>",
        "<blockquote>",
        "<pre>",
        "<h1>",
        "<a href=/u/1>",
    ],
    *["4 May 2025, 10:15", "reader says:", ">", "Reply", *SAID[:3], comment(0), comment(1)],
]


@given(st.lists(st.sampled_from(PIECES), max_size=60), st.sampled_from([None, "https://x/forum/1"]))
def test_any_jumble_gives_comments_with_text_and_earlier_parents(pieces, url):
    for index, found in enumerate(read_html(section(*pieces), url).comments):
        assert found.text.strip()
        assert found.parent is None or 0 <= found.parent < index


def test_an_invisible_last_word_does_no_harm():
    last = '<span class="comment author">\u200b</span>'
    assert texts(read_html(page(section(comment(0), comment(1), last)))) == SAID[:2]
